package io.headcount.output.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.headcount.question.Transfers;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.measure.Measure;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ledger as the page's scripts read it. */
final class ReportDataJson {

  private ReportDataJson() {}

  /** Safe within a script element, which only a {@code <} could end. */
  static String of(ReportData ledger) {
    // To keep the file small, sums are arrays: the parts that are ever known, and then the
    // measures.

    List<Sums.Part> parts =
        Sums.PARTS.stream()
            .filter(
                part ->
                    ledger.groups().isEmpty()
                        || ledger.groups().stream()
                            .flatMap(
                                group ->
                                    Stream.concat(
                                        Stream.ofNullable(group.counted()),
                                        group.periods().stream()))
                            .anyMatch(sums -> sums.get(part) != null))
            .toList();
    List<String> measured = new ArrayList<>();
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeArrayFieldStart("measures");
      for (Measure measure : ledger.measures()) {
        for (Basis basis : Basis.values()) {
          json.writeStartObject();
          json.writeStringField("key", basis.columnName(measure.name()));
          json.writeNumberField("unit", measure.unit());
          json.writeBooleanField("isMean", basis == Basis.AVERAGE);
          json.writeEndObject();
          measured.add(basis.columnName(measure.name()));
        }
      }
      json.writeEndArray();
      json.writeNumberField("planDepth", ledger.planDepth());
      json.writeArrayFieldStart("parts");
      for (Sums.Part part : parts) {
        json.writeArray(
            new String[] {part.name().toLowerCase(Locale.ROOT), part.rule.name()}, 0, 2);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("dimensions");
      for (ReportData.Dimension dimension : ledger.dimensions()) {
        write(json, dimension);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("periods");
      for (Period period : ledger.periods()) {
        write(json, period);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("groups");
      for (ReportData.Group group : ledger.groups()) {
        write(
            json,
            group,
            sums ->
                Stream.concat(
                        parts.stream().map(sums::get),
                        measured.stream().map(key -> sums.measured(key).sum()))
                    .toList());
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replace("<", "\\u003c");
  }

  private static void write(JsonGenerator json, ReportData.Dimension dimension) throws IOException {
    json.writeStartObject();
    json.writeStringField("key", dimension.key());
    json.writeStringField("label", dimension.label());
    json.writeNumberField("at", dimension.at());
    writeTexts(json, "order", dimension.order());
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Period period) throws IOException {
    json.writeStartObject();
    json.writeStringField("label", period.label());
    json.writeStringField("year", period.year());
    json.writeStringField("note", period.note());
    json.writeStringField("firstDay", period.firstDay());
    json.writeStringField("lastDay", period.lastDay());
    json.writeStringField("day", period.day());
    json.writeBooleanField("startsLate", period.startsLate());
    json.writeBooleanField("endsEarly", period.endsEarly());
    json.writeBooleanField("scheduled", period.scheduled());
    json.writeEndObject();
  }

  private static void write(
      JsonGenerator json,
      ReportData.Group group,
      Function<Sums, List<@Nullable BigDecimal>> numbers)
      throws IOException {
    json.writeStartObject();
    writeTexts(json, "values", group.values());
    if (group.counted() != null) {
      json.writeFieldName("counted");
      writeNumbers(json, numbers.apply(group.counted()));
    }
    json.writeArrayFieldStart("periods");
    for (Sums sums : group.periods()) {
      writeNumbers(json, numbers.apply(sums));
    }
    json.writeEndArray();
    json.writeArrayFieldStart("transfers");
    for (int at = 0; at < group.periods().size(); at++) {
      for (Transfers some : group.transfers().get(at)) {
        json.writeArray(new long[] {at, some.changed(), some.in(), some.out()}, 0, 4);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeNumbers(JsonGenerator json, List<@Nullable BigDecimal> numbers)
      throws IOException {
    json.writeStartArray();
    for (BigDecimal number : numbers) {
      json.writeRawValue(number == null ? "null" : number.stripTrailingZeros().toPlainString());
    }
    json.writeEndArray();
  }

  private static void writeTexts(JsonGenerator json, String name, List<String> texts)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }
}
