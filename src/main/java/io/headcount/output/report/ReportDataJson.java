package io.headcount.output.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.headcount.question.Measured;
import io.headcount.question.Transfers;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.measure.Measure;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@link ReportData} as the JSON that the page's scripts read. To keep the file small, a
 * {@link Sums} is an array: the parts that are ever known, and then the measures. A measure is a
 * text, so that a script gets every digit: its sum, and after a slash the divisor of a mean.
 */
final class ReportDataJson {

  /** A measure on one basis. The page's scripts read the components by name. */
  record MeasureColumn(String key, String column, String kind, String unit, boolean isAverage) {}

  private final JsonGenerator json;
  private final List<Sums.Part> parts;
  private final List<MeasureColumn> measures = new ArrayList<>();

  private ReportDataJson(ReportData data, JsonGenerator json) {
    this.json = json;
    this.parts = Sums.PARTS.stream().filter(part -> isKnown(part, data.groups())).toList();
    for (Measure measure : data.measures()) {
      for (Basis basis : Basis.values()) {
        if (measure.isTakenOn(basis)) {
          measures.add(
              new MeasureColumn(
                  Statistic.keyOf(measure, basis, data.measures()),
                  basis.columnName(measure.name()),
                  measure.kind().name(),
                  measure.unit().toPlainString(),
                  basis == Basis.AVERAGE));
        }
      }
    }
  }

  /** The text is safe within a script element, which only a {@code <} could end. */
  static String of(ReportData data) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      new ReportDataJson(data, json).writeAll(data);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return text.toString().replace("<", "\\u003c");
  }

  private static boolean isKnown(Sums.Part part, List<ReportData.Group> groups) {
    return groups.isEmpty()
        || groups.stream()
            .flatMap(one -> Stream.concat(Stream.ofNullable(one.counted()), one.periods().stream()))
            .anyMatch(sums -> sums.get(part) != null);
  }

  private void writeAll(ReportData data) throws IOException, ReflectiveOperationException {
    json.writeStartObject();
    field("measures", measures);
    field("planDepth", data.planDepth());
    field("parts", parts);
    field("dimensions", data.dimensions());
    field("periods", data.periods());
    field("groups", data.groups());
    json.writeEndObject();
  }

  private void field(String name, Object value) throws IOException, ReflectiveOperationException {
    json.writeFieldName(name);
    write(value);
  }

  /** Does without Jackson's ObjectMapper, which is slow to start. */
  private void write(Object value) throws IOException, ReflectiveOperationException {
    if (value instanceof Sums sums) {
      writeSums(sums);
    } else if (value instanceof ReportData.Group group) {
      writeGroup(group);
    } else if (value instanceof Sums.Part part) {
      write(List.of(part.name().toLowerCase(Locale.ROOT), part.rule.name()));
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(item);
      }
      json.writeEndArray();
    } else if (value instanceof Record) {
      json.writeStartObject();
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        field(component.getName(), component.getAccessor().invoke(value));
      }
      json.writeEndObject();
    } else {
      json.writeObject(value);
    }
  }

  private void writeGroup(ReportData.Group group) throws IOException, ReflectiveOperationException {
    json.writeStartObject();
    field("values", group.values());
    if (group.counted() != null) {
      field("counted", group.counted());
    }
    field("periods", group.periods());
    json.writeArrayFieldStart("transfers");
    for (int at = 0; at < group.periods().size(); at++) {
      for (Transfers some : group.transfers().get(at)) {
        json.writeArray(new long[] {at, some.changed(), some.in(), some.out()}, 0, 4);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writeSums(Sums sums) throws IOException {
    json.writeStartArray();
    for (Sums.Part part : parts) {
      writeNumber(sums.get(part));
    }
    for (MeasureColumn measure : measures) {
      json.writeString(sums.measured(measure.column()).map(ReportDataJson::textOf).orElse("0"));
    }
    json.writeEndArray();
  }

  private static String textOf(Measured measured) {
    String sum = measured.sum().stripTrailingZeros().toPlainString();
    return measured.kind() == MeasureKind.SUM
        ? sum
        : sum + "/" + measured.divisor().toPlainString();
  }

  private void writeNumber(@Nullable BigDecimal number) throws IOException {
    json.writeRawValue(number == null ? "null" : number.stripTrailingZeros().toPlainString());
  }
}
