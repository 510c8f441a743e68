package io.headcount.output.format;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.headcount.analysis.Column;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.text.Text;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which no text is a formula to a spreadsheet or a command to a terminal. */
public final class SafeCsv implements Flushable {

  private static final Pattern FORMULA = Pattern.compile("(?s)\\s*[=+\\-@＝＋－＠].*");

  /** Where the list separator is a semicolon, a spreadsheet starts a new cell after one. */
  private static final Pattern FORMULA_AFTER_SEMICOLON =
      Pattern.compile("([;\\n])(?=[ \"]*[=+\\-@])");

  /** The columns of {@link ProblemLine#cells}. */
  public static final List<Column> PROBLEM_COLUMNS =
      List.of(
          Column.text("problem"),
          Column.text("file"),
          Column.number("line"),
          Column.text("id"),
          Column.text("dept"),
          Column.text("detail"));

  private final List<Column> columns;
  private final CsvWriter csv;

  public SafeCsv(List<Column> columns, Writer out) {
    this.columns = columns;
    this.csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
  }

  public void header() {
    csv.writeRecord(columns.stream().map(column -> asText(column.name())).toList());
  }

  public void row(List<@Nullable String> cells) {
    List<String> safe = new ArrayList<>();
    for (int column = 0; column < cells.size(); column++) {
      String cell = Objects.toString(cells.get(column), "");
      safe.add(columns.get(column).numeric() ? cell : asText(cell));
    }
    csv.writeRecord(safe);
  }

  /** A fast check that spares nearly every cell the regular expressions. */
  private static boolean isPlain(String cell) {
    for (int at = 0; at < cell.length(); at++) {
      char next = cell.charAt(at);
      if (next == ';' || Text.isControl(next)) {
        return false;
      }
    }
    return cell.isEmpty() || cell.charAt(0) == '/' || Character.isLetterOrDigit(cell.charAt(0));
  }

  @Override
  public void flush() throws IOException {
    csv.flush();
  }

  /** A text as it stands in a cell. */
  public static String asText(String cell) {
    if (isPlain(cell)) {
      return cell;
    }
    String printable =
        FORMULA_AFTER_SEMICOLON.matcher(Text.printable(cell, "\n")).replaceAll("$1'");
    return FORMULA.matcher(printable).matches() ? "'" + printable : printable;
  }
}
