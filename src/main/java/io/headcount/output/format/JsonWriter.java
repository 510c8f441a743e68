package io.headcount.output.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import io.headcount.analysis.Column;
import io.headcount.diagnostics.Notes;
import io.headcount.question.ResultRow;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Writes a result as a JSON array, with one object on each line. */
public final class JsonWriter implements ResultWriter<ResultRow> {

  private static final JsonFactory JSON = new JsonFactory();

  private final List<Column> columns;
  private final JsonGenerator json;

  JsonWriter(List<Column> columns, Writer out) throws IOException {
    this.columns = columns;
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.NONE)
            .withArrayEmptySeparator("");
    DefaultPrettyPrinter printer = new DefaultPrettyPrinter(separators).withObjectIndenter(null);
    printer.indentArraysWith(new DefaultIndenter("  ", "\n"));
    this.json = generator(out).setPrettyPrinter(printer);
    json.writeStartArray();
  }

  @Override
  public void row(ResultRow row) throws IOException {
    write(columns, row.cells(), json);
  }

  /** Returns one row as a JSON object. */
  public static String object(List<Column> columns, List<@Nullable String> cells) {
    return text(json -> write(columns, cells, json));
  }

  public static String array(List<String> values) {
    return text(json -> json.writeArray(values.toArray(String[]::new), 0, values.size()));
  }

  private static String text(IOConsumer<JsonGenerator> content) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = generator(text)) {
      content.accept(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static JsonGenerator generator(Writer out) throws IOException {
    return JSON.createGenerator(out).setCharacterEscapes(new ControlEscapes());
  }

  private static void write(List<Column> columns, List<@Nullable String> cells, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    for (int column = 0; column < columns.size(); column++) {
      String cell = cells.get(column);
      json.writeFieldName(columns.get(column).name());
      if (columns.get(column).holdsNumber(cell)) {
        json.writeNumber(cell);
      } else {
        json.writeString(cell);
      }
    }
    json.writeEndObject();
  }

  @Override
  public void finish(Notes notes) throws IOException {
    json.writeEndArray();
    json.writeRaw('\n');
    json.flush();
  }

  /** Escapes all control characters, where JSON itself escapes only those below the space. */
  private static final class ControlEscapes extends CharacterEscapes {
    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[0x7F] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return Text.isControl(c) ? new SerializedString(Text.printable(Character.toString(c))) : null;
    }
  }
}
