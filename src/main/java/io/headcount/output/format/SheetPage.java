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

  private static final String INK = "1F3A5F";
  private static final String SHADE = "E8EDF3";
  private static final int FIGURE_WIDTH = 12;
  private static final int WIDEST_TEXT = 48;
  private static final int UPRIGHT_COLUMNS = 6;
  private static final int LINE_HEIGHT = 16;
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Worksheet sheet;
  private final List<Integer> widths = new ArrayList<>(List.of(2 * FIGURE_WIDTH));
  private final Map<Integer, String> notes = new LinkedHashMap<>();
  private int row;

  SheetPage(Worksheet sheet) {
    this.sheet = sheet;
  }

  /** A workbook would read _x0041_ as a letter. */
  static void write(Worksheet sheet, int row, int column, String text) {
    sheet.inlineString(
        row, column, text.contains("_x") ? ESCAPE.matcher(text).replaceAll("_x005F_") : text);
  }

  void title(String title, String days) {
    text(title).bold().fontSize(16).fontColor(INK).set();
    text(days).fontSize(12).set();
  }

  void note(String sentence) {
    notes.put(row++, sentence);
  }

  /**
   * A column with nothing in it is left out. A gap keeps {@code total} out of a sum or a sort of
   * the rows.
   */
  void table(
      String heading,
      List<Column> columns,
      List<List<@Nullable String>> rows,
      @Nullable List<@Nullable String> total) {
    row++;
    if (!heading.isEmpty()) {
      text(heading).bold().fontSize(12).fontColor(INK).set();
    }
    List<List<@Nullable String>> all =
        Stream.concat(rows.stream(), Stream.ofNullable(total)).toList();
    int at = 0;
    for (int of = 0; of < columns.size(); of++) {
      int own = of;
      if (all.stream().allMatch(cells -> cells.get(own) == null)) {
        continue;
      }
      Column column = columns.get(of);
      write(sheet, row, at, Text.printable(column.heading()));
      sheet
          .style(row, at)
          .bold()
          .fontSize(11)
          .fontColor("FFFFFF")
          .fillColor(INK)
          .wrapText(true)
          .verticalAlignment("bottom")
          .horizontalAlignment(column.numeric() ? "right" : "left")
          .set();
      Stream.of(column.heading().split(" ", -1)).forEach(widen(at));
      for (int line = 0; line < rows.size(); line++) {
        cell(row + 1 + line, at, column, rows.get(line).get(of)).set();
      }
      if (total != null) {
        cell(row + 2 + rows.size(), at, column, total.get(of))
            .bold()
            .fontSize(11)
            .fillColor(SHADE)
            .borderStyle(BorderSide.TOP, BorderStyle.THIN)
            .set();
      }
      at++;
    }
    fit(
        row,
        columns.stream()
            .filter(Column::numeric)
            .mapToInt(column -> column.heading().length())
            .max()
            .orElse(0),
        FIGURE_WIDTH);
    row += rows.size() + (total == null ? 1 : 3);
  }

  void finish() throws IOException {
    int across = Math.max(widths.size(), UPRIGHT_COLUMNS);
    widths.addAll(Collections.nCopies(across - widths.size(), FIGURE_WIDTH));
    for (int at = 0; at < across; at++) {
      sheet.width(at, widths.get(at));
    }
    int letters = widths.stream().limit(UPRIGHT_COLUMNS).mapToInt(Integer::intValue).sum();
    notes.forEach(
        (line, sentence) -> {
          write(sheet, line, 0, Text.printable(sentence));
          sheet
              .range(line, 0, line, UPRIGHT_COLUMNS - 1)
              .style()
              .merge()
              .wrapText(true)
              .verticalAlignment("top")
              .italic()
              .fontSize(11)
              .set();
          fit(line, sentence.length(), letters);
        });
    sheet.hideGridLines();
    sheet.pageOrientation(across > UPRIGHT_COLUMNS ? "landscape" : "portrait");
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
    sheet.finish();
  }

  /** Not every spreadsheet makes room for wrapped text itself. */
  private void fit(int line, int letters, int width) {
    sheet.rowHeight(line, Math.min(Worksheet.MAX_ROW_HEIGHT, LINE_HEIGHT * (1 + letters / width)));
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
    return sheet
        .style(line, at)
        .format(
            switch (column.kind()) {
              // Fewer places would round it twice, and so differ from the report.
              case RATE -> "0.00%";
              case HUNDREDTHS -> "#,##0.00";
              case WHOLE_NUMBER -> "#,##0";
              case TEXT, DECIMAL -> "General";
            });
  }

  private Consumer<String> widen(int at) {
    if (at == widths.size()) {
      widths.add(FIGURE_WIDTH);
    }
    return text ->
        widths.set(at, Math.max(widths.get(at), Math.min(WIDEST_TEXT, text.length() + 3)));
  }
}
