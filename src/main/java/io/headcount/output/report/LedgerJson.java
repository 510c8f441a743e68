package io.headcount.output.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.ToLongFunction;

/** The ledger as the page's scripts read it. */
final class LedgerJson {

  private record Count(String name, ToLongFunction<Sums> of) {}

  /** Sums are written as arrays, to keep the file small: these counts, and then working time. */
  private static final List<Count> COUNTS =
      List.of(
          new Count("opening", Sums::opening),
          new Count("hired", Sums::hired),
          new Count("movedIn", Sums::movedIn),
          new Count("left", Sums::left),
          new Count("movedOut", Sums::movedOut),
          new Count("voluntary", Sums::voluntary),
          new Count("leftOnLastDay", Sums::leftOnLastDay),
          new Count("people", sums -> sums.base().people()),
          new Count("yearLeft", sums -> sums.year().left()),
          new Count("yearVoluntary", sums -> sums.year().voluntary()),
          new Count("yearPeople", sums -> sums.year().average().people()));

  private LedgerJson() {}

  /** Safe within a script element, which only a {@code <} could end. */
  static String of(Ledger ledger) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("fullTime", ledger.breakdown().unit());
      writeTexts(json, "counts", COUNTS.stream().map(Count::name).toList());
      json.writeArrayFieldStart("dimensions");
      for (Ledger.Dimension dimension : ledger.dimensions()) {
        write(json, dimension);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("periods");
      for (int at = 0; at < ledger.periods().size(); at++) {
        write(json, ledger.periods().get(at), ledger.in(at));
      }
      json.writeEndArray();
      json.writeArrayFieldStart("groups");
      for (Ledger.Group group : ledger.groups()) {
        write(json, group);
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replace("<", "\\u003c");
  }

  private static void write(JsonGenerator json, Ledger.Dimension dimension) throws IOException {
    json.writeStartObject();
    json.writeStringField("key", dimension.key());
    json.writeStringField("label", dimension.label());
    json.writeNumberField("at", dimension.at());
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Ledger.Period period, Sums all) throws IOException {
    json.writeStartObject();
    json.writeStringField("label", period.label());
    json.writeStringField("year", period.year());
    json.writeStringField("lastDay", Headline.inWords(period.lastDay()));
    json.writeBooleanField("scheduled", period.scheduled());
    json.writeNumberField("counts", all.base().counts());
    json.writeNumberField("yearCounts", all.year().average().counts());
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Ledger.Group group) throws IOException {
    json.writeStartObject();
    writeTexts(json, "values", group.values());
    if (group.counted() != null) {
      json.writeFieldName("counted");
      write(json, group.counted());
    }
    json.writeArrayFieldStart("periods");
    for (TrendRow row : group.periods()) {
      write(json, Sums.of(row, group.breakdown()));
    }
    json.writeEndArray();
    json.writeArrayFieldStart("transfers");
    for (int at = 0; at < group.periods().size(); at++) {
      for (Transfers some : group.periods().get(at).transfers()) {
        json.writeArray(new long[] {at, some.changed(), some.in(), some.out()}, 0, 4);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Sums sums) throws IOException {
    json.writeStartArray();
    for (Count count : COUNTS) {
      json.writeNumber(count.of().applyAsLong(sums));
    }
    json.writeNumber(sums.workingTime().stripTrailingZeros().toPlainString());
    json.writeEndArray();
  }

  private static void writeTexts(JsonGenerator json, String name, List<String> texts)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }
}
