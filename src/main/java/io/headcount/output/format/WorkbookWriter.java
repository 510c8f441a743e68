package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Notes;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.ResultRow;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * A workbook with the counts, the summary and the problems on sheets of their own. It opens on a
 * {@link FrontSheet}, which is the last sheet because programs read the first one.
 */
public final class WorkbookWriter implements ResultWriter<ResultRow> {

  /** Problems are held in memory until their sheet's turn comes, so their number is limited. */
  private static final int MAX_PROBLEMS = 100_000;

  private static final int FRONT_SHEET = 3;
  private static final int ROWS_PER_FLUSH = 1000;

  /**
   * A sheet can become an Excel table only while all of it is in memory. A larger one is written as
   * it comes, and gets a plain filter.
   */
  private static final int MOST_CELLS_IN_TABLE = 500_000;

  /** The same under --split-by, whose workbooks are all open at once. */
  private static final int MOST_CELLS_IN_SPLIT_TABLE = 5000;

  private static final int FILTER_BUTTON_WIDTH = 4;
  private static final Map<Column.Kind, String> NUMBER_FORMATS =
      Map.of(Column.Kind.RATE, "0.00%", Column.Kind.HUNDREDTHS, "0.00");

  /** A spreadsheet has no earlier date, and gets the first two months of 1900 wrong. */
  private static final Pattern DATE =
      Pattern.compile("(?!1900)(?:19|[2-9]\\d)\\d\\d-\\d\\d-\\d\\d");

  /**
   * A number that a spreadsheet keeps as it is. 007 is a code, and 1.234 may be over a thousand.
   */
  private static final Pattern NUMBER =
      Pattern.compile("(?=.{1,15}$)-?(?:0(?:\\.\\d+)?|[1-9]\\d*(?:\\.(?!\\d{3}$)\\d+)?)");

  private static final List<Column> PROBLEM_COLUMNS = SafeCsv.PROBLEM_COLUMNS.subList(0, 3);

  private final Workbook workbook;
  private final Sheet counts;
  private final List<ProblemLine> problems = new ArrayList<>();
  private final @Nullable FrontSheet front;
  private final int mostCellsInTable;
  private long problemsLeftOut;

  public WorkbookWriter(
      String name,
      List<Column> columns,
      OutputPlan.@Nullable Cover cover,
      boolean isSplit,
      OutputStream out)
      throws IOException {
    this.mostCellsInTable = isSplit ? MOST_CELLS_IN_SPLIT_TABLE : MOST_CELLS_IN_TABLE;
    this.front = cover == null ? null : new FrontSheet(cover, columns);
    this.workbook = new Workbook(out, "headcount", null);
    this.counts = new Sheet(name, columns, 32);
  }

  @Override
  public void row(ResultRow row) throws IOException {
    counts.add(row.cells());
    total(row);
  }

  @Override
  public void total(ResultRow row) {
    if (front != null) {
      front.add(row);
    }
  }

  @Override
  public void problem(ProblemLine problem) {
    if (problems.size() < MAX_PROBLEMS) {
      problems.add(problem);
    } else {
      problemsLeftOut++;
    }
  }

  @Override
  public void finish(Notes notes) throws IOException {
    counts.finish();
    Sheet facts = new Sheet("Summary", List.of(Column.text("item"), Column.text("value")), 22);
    facts.sheet.width(1, 120);
    for (Summary.Line line : notes.lines()) {
      facts.add(List.of(line.label(), line.text()));
    }
    if (problemsLeftOut > 0) {
      String more = Text.number(problemsLeftOut) + " more problems; ";
      facts.add(List.of("Not listed", more + Setting.PROBLEMS + " FILE lists them all"));
    }
    facts.finish();
    Sheet faults = new Sheet("Problems", PROBLEM_COLUMNS, 32);
    for (ProblemLine problem : problems) {
      faults.add(problem.cells().subList(0, PROBLEM_COLUMNS.size()));
    }
    faults.finish();
    if (front != null) {
      Worksheet sheet = workbook.newWorksheet("Overview");
      workbook.setActiveTab(FRONT_SHEET);
      front.write(notes, new SheetPage(sheet));
    }
    workbook.finish();
  }

  private final class Sheet {
    final Worksheet sheet;
    private final List<Column> columns;
    private int rows = 1;

    Sheet(String name, List<Column> columns, int textWidth) {
      this.sheet = workbook.newWorksheet(name);
      this.columns = columns;
      sheet.freezePane(0, 1);
      sheet.setFitToPage(true);
      sheet.fitToHeight((short) 0);
      for (int column = 0; column < columns.size(); column++) {
        String heading = columns.get(column).name();
        int cellWidth = columns.get(column).numeric() ? 10 : textWidth;
        sheet.width(column, Math.max(heading.length() + FILTER_BUTTON_WIDTH, cellWidth));
        SheetPage.write(sheet, 0, column, Text.printable(heading));
        sheet.style(0, column).bold().set();
      }
    }

    void finish() throws IOException {
      String[] headings =
          columns.stream()
              .map(column -> SheetPage.escaped(Text.printable(column.name())))
              .toArray(String[]::new);
      // Excel calls a table damaged if two of its headings differ only in case, or if it has no
      // row.
      if (isLarge() || Stream.of(headings).map(Text::fold).distinct().count() < headings.length) {
        sheet.setAutoFilter(0, 0, rows - 1, columns.size() - 1);
      } else {
        sheet
            .range(0, 0, Math.max(1, rows - 1), columns.size() - 1)
            .createTable(headings)
            .setName(sheet.getName())
            .setDisplayName(sheet.getName());
      }
      sheet.finish();
    }

    private boolean isLarge() {
      return (long) rows * columns.size() > mostCellsInTable;
    }

    private Optional<LocalDate> dateIn(String cell) {
      try {
        return DATE.matcher(cell).matches() ? Optional.of(LocalDate.parse(cell)) : Optional.empty();
      } catch (DateTimeParseException noSuchDay) {
        return Optional.empty();
      }
    }

    private void write(int column, String cell) {
      Column.Kind kind = columns.get(column).kind();
      boolean isAsRead = kind == Column.Kind.AS_READ;
      Optional<LocalDate> date =
          isAsRead || kind == Column.Kind.DATE ? dateIn(cell) : Optional.empty();
      if (date.isPresent()) {
        sheet.value(rows, column, date.get());
        sheet.style(rows, column).format("yyyy-mm-dd").set();
      } else if (columns.get(column).holdsNumber(cell)
          || (isAsRead && NUMBER.matcher(cell).matches())) {
        sheet.value(rows, column, new BigDecimal(cell));
        String format = NUMBER_FORMATS.get(kind);
        if (format != null) {
          sheet.style(rows, column).format(format).set();
        }
      } else if (!cell.isEmpty()) {
        SheetPage.write(sheet, rows, column, Text.printable(cell, "\n"));
      }
    }

    void add(List<@Nullable String> cells) throws IOException {
      if (rows == Worksheet.MAX_ROWS) {
        throw new Refusal(
            "The result has more rows than a sheet can hold. Write it to a .csv file.");
      }
      for (int column = 0; column < cells.size(); column++) {
        String cell = cells.get(column);
        if (cell != null) {
          write(column, cell);
        }
      }
      if (++rows % ROWS_PER_FLUSH == 0 && isLarge()) {
        sheet.flush();
      }
    }
  }
}
