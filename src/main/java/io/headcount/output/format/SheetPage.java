package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** A sheet that is laid out from the top down, to be read and printed. */
final class SheetPage {

  private static final String DARK_BLUE = "FF1F3A5F";
  private static final String LIGHT_BLUE = "FFE8EDF3";
  private static final int FIGURE_WIDTH = 12;
  private static final int WIDEST_TEXT = 48;
  private static final int PORTRAIT_COLUMNS = 6;
  private static final int LINE_HEIGHT = 16;
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Worksheet sheet;
  private final List<Integer> widths = new ArrayList<>(List.of(2 * FIGURE_WIDTH));
  private final Map<Integer, String> notes = new LinkedHashMap<>();
  private int row;

  SheetPage(Worksheet sheet) {
    this.sheet = sheet;
  }

  /** Writes text, escaping sequences such as _x0041_, which a workbook reads as a character. */
  static void write(Worksheet sheet, int row, int column, String text) {
    sheet.inlineString(row, column, escaped(text));
  }

  static String escaped(String text) {
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll("_x005F_") : text;
  }

  void title(String title, String days) {
    text(title).bold().fontSize(16).fontColor(DARK_BLUE).set();
    text(days).fontSize(12).set();
  }

  void note(String sentence) {
    notes.put(row++, sentence);
  }

  /** Leaves out empty columns. A blank row keeps {@code total} out of a reader's sum or sort. */
  void table(
      String heading,
      List<Column> columns,
      List<List<@Nullable String>> rows,
      @Nullable List<@Nullable String> total) {
    row++;
    if (!heading.isEmpty()) {
      text(heading).bold().fontSize(12).fontColor(DARK_BLUE).set();
    }
    List<List<@Nullable String>> all =
        Stream.concat(rows.stream(), Stream.ofNullable(total)).toList();
    int at = 0;
    for (int index = 0; index < columns.size(); index++) {
      int source = index;
      if (all.stream().allMatch(cells -> cells.get(source) == null)) {
        continue;
      }
      Column column = columns.get(source);
      write(sheet, row, at, Text.printable(column.heading()));
      StyleSetter header = sheet.style(row, at).bold().fontSize(11).wrapText(true);
      header.fontColor("FFFFFFFF").fillColor(DARK_BLUE).verticalAlignment("bottom");
      header.horizontalAlignment(column.numeric() ? "right" : "left").set();
      Stream.of(column.heading().split(" ", -1)).forEach(widen(at));
      for (int line = 0; line < rows.size(); line++) {
        cell(row + 1 + line, at, column, rows.get(line).get(source)).set();
      }
      if (total != null) {
        StyleSetter sum = cell(row + 2 + rows.size(), at, column, total.get(source)).bold();
        sum.fontSize(11).fillColor(LIGHT_BLUE).borderStyle(BorderSide.TOP, BorderStyle.THIN).set();
      }
      at++;
    }
    Stream<String> headings = columns.stream().filter(Column::numeric).map(Column::heading);
    fitHeight(row, headings.mapToInt(String::length).max().orElse(0), FIGURE_WIDTH);
    row += rows.size() + (total == null ? 1 : 3);
  }

  void finish() throws IOException {
    int across = Math.max(widths.size(), PORTRAIT_COLUMNS);
    widths.addAll(Collections.nCopies(across - widths.size(), FIGURE_WIDTH));
    for (int at = 0; at < across; at++) {
      sheet.width(at, widths.get(at));
    }
    int characters = widths.stream().limit(PORTRAIT_COLUMNS).mapToInt(Integer::intValue).sum();
    notes.forEach(
        (line, sentence) -> {
          write(sheet, line, 0, Text.printable(sentence));
          StyleSetter style = sheet.range(line, 0, line, PORTRAIT_COLUMNS - 1).style().merge();
          style.wrapText(true).verticalAlignment("top").italic().fontSize(11).set();
          fitHeight(line, sentence.length(), characters);
        });
    sheet.hideGridLines();
    sheet.pageOrientation(across > PORTRAIT_COLUMNS ? "landscape" : "portrait");
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
    sheet.finish();
  }

  /** Not every spreadsheet makes room for wrapped text itself. */
  private void fitHeight(int line, int characters, int width) {
    sheet.rowHeight(
        line, Math.min(Worksheet.MAX_ROW_HEIGHT, LINE_HEIGHT * (1 + characters / width)));
  }

  private StyleSetter text(String words) {
    write(sheet, row, 0, Text.printable(words));
    return sheet.style(row++, 0);
  }

  private StyleSetter cell(int line, int at, Column column, @Nullable String cell) {
    if (cell != null && column.holdsNumber(cell)) {
      sheet.value(line, at, new BigDecimal(cell));
    } else if (cell != null) {
      write(sheet, line, at, Text.printable(cell));
      widen(at).accept(cell);
    }
    String format =
        switch (column.kind()) {
          // With fewer places a rate would be rounded twice, and could differ from the report.
          case RATE -> "0.00%";
          case HUNDREDTHS -> "#,##0.00";
          case WHOLE_NUMBER -> "#,##0";
          case TEXT, DATE, AS_READ, DECIMAL -> "General";
        };
    return sheet.style(line, at).format(format);
  }

  private Consumer<String> widen(int at) {
    if (at == widths.size()) {
      widths.add(FIGURE_WIDTH);
    }
    return text ->
        widths.set(at, Math.max(widths.get(at), Math.min(WIDEST_TEXT, text.length() + 3)));
  }
}
