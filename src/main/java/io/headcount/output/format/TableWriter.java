package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Notes;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Totals;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns for a terminal, with numbers to the right. A table that is wider than the screen
 * is cut into panels, each of which repeats the leading text columns.
 */
final class TableWriter implements ResultWriter<ResultRow> {

  /** A longer result is aligned by its first rows, so that it need not be held whole. */
  private static final int ROWS_MEASURED = 100_000;

  private static final String GAP = "  ";
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\x{3000}-\\x{303F}\\x{30FC}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}]");

  private final List<Column> columns;
  private final Writer out;
  private final int screenWidth;
  private final boolean isForPeople;
  private final int[] widths;
  private final List<Integer> allColumns;
  private final List<List<String>> held = new ArrayList<>();
  private int rows;

  /** A {@code screenWidth} of 0 means that a program reads the table, and not a person. */
  TableWriter(List<Column> columns, int screenWidth, Writer out) throws IOException {
    this.isForPeople = screenWidth > 0;
    this.screenWidth = isForPeople ? screenWidth : Integer.MAX_VALUE;
    this.columns = columns;
    this.out = out;
    this.widths = new int[columns.size()];
    this.allColumns = IntStream.range(0, widths.length).boxed().toList();
    add(columns.stream().map(isForPeople ? Column::heading : Column::name).toList());
  }

  @Override
  public void row(ResultRow row) throws IOException {
    List<@Nullable String> cells = new ArrayList<>(row.cells());
    boolean isTotal =
        !row.group().isEmpty() && isTotalMark(row.group().get(row.group().size() - 1));
    for (int at = 0; isForPeople && at < cells.size(); at++) {
      String cell = cells.get(at);
      if (cell != null && columns.get(at).kind() == Column.Kind.RATE) {
        cells.set(at, new BigDecimal(cell).movePointRight(2).toPlainString() + "%");
      } else if (isTotalMark(cell) && row.group().contains(cell)) {
        cells.set(at, isTotal ? "Total" : "");
        isTotal = false;
      }
    }
    add(cells);
  }

  @Override
  public void total(ResultRow row) throws IOException {
    row(row);
  }

  private static boolean isTotalMark(@Nullable String cell) {
    return Groups.ALL.equals(cell) || Totals.APART.mark().equals(cell);
  }

  @Override
  public void finish(Notes notes) throws IOException {
    writeHeld();
    out.flush();
  }

  private void add(List<? extends @Nullable String> cells) throws IOException {
    List<String> shown =
        cells.stream().map(cell -> Text.printable(Objects.toString(cell, ""))).toList();
    held.add(shown);
    if (++rows <= ROWS_MEASURED) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(shown.get(column))));
    } else {
      writeHeld();
    }
  }

  private void writeHeld() throws IOException {
    List<List<Integer>> panels = rows > ROWS_MEASURED ? List.of(allColumns) : panels();
    for (List<Integer> panel : panels) {
      out.append(panel.equals(panels.get(0)) ? "" : "\n");
      for (List<String> cells : held) {
        StringJoiner line = new StringJoiner(GAP);
        for (int column : panel) {
          String cell = cells.get(column);
          String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
          line.add(columns.get(column).numeric() ? padding + cell : cell + padding);
        }
        out.append(line.toString().stripTrailing()).append('\n');
      }
    }
    held.clear();
  }

  private List<List<Integer>> panels() {
    List<Integer> leading =
        allColumns.stream().takeWhile(column -> !columns.get(column).numeric()).toList();
    List<List<Integer>> panels = new ArrayList<>(List.of(new ArrayList<>(leading)));
    for (int column = leading.size(); column < widths.length; column++) {
      List<Integer> last = panels.get(panels.size() - 1);
      int used = last.stream().mapToInt(shown -> widths[shown] + GAP.length()).sum();
      if (last.size() > leading.size() && used + widths[column] > screenWidth) {
        panels.add(new ArrayList<>(leading));
      }
      panels.get(panels.size() - 1).add(column);
    }
    return panels;
  }

  /** East Asian letters take two cells of a terminal, and combining marks none. */
  private static int width(String text) {
    return (int)
        (text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count()
            + WIDE.matcher(text).results().count());
  }
}
