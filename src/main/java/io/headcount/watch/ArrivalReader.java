package io.headcount.watch;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.rows.RowReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Layout;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.Doubts;
import io.headcount.rules.Groups;
import io.headcount.rules.Ids;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.RetireRow;
import io.headcount.rules.Row;
import io.headcount.rules.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns a table's rows into entries and problems, by the same row rules as a count. */
public final class ArrivalReader {

  private static final String DELETED = "__deleted";

  private final TableSource table;
  private final WatchSettings settings;
  private final TaskReport report = new TaskReport(true);
  private final RowReader<?> reader;
  private final int deleted;
  private final List<Object> read = new ArrayList<>();

  public ArrivalReader(TableSource table, WatchSettings settings) {
    this.table = table;
    this.settings = settings;
    this.reader =
        RowReader.of(
            table, new Span(Days.of(table.options().today()), Span.ANY_DAY.last()), report);
    this.deleted = table.layout().header().names().indexOf(DELETED);
  }

  /** Whether a change feed has marked these values as a row that was deleted. */
  public static boolean saysDeleted(Map<String, String> values) {
    return Boolean.parseBoolean(values.get(DELETED));
  }

  /**
   * Comes before any row is read.
   *
   * @throws Refusal if the header raises a question
   */
  public void checkColumns() {
    if (!table.layout().faults().isEmpty()) {
      throw asked(table.layout().faults());
    }
  }

  /** Returns false if the cells are no row at all, such as a totals row. */
  public boolean read(
      Cells cells, Stamp stamp, Consumer<Arrival> out, Consumer<ProblemLine> problems) {
    return read(cells, stamp, out, problems, kind -> {});
  }

  /** The same, for a caller that acts on each problem's kind. */
  public boolean read(
      Cells cells,
      Stamp stamp,
      Consumer<Arrival> out,
      Consumer<ProblemLine> problems,
      Consumer<ProblemKind> kinds) {
    if (deleted >= 0 && Boolean.parseBoolean(cells.text(deleted))) {
      out.accept(deletion(cells, stamp));
      return true;
    }
    read.clear();
    boolean isRow = reader.read(cells, 0, read::add);
    for (Object one : read) {
      if (one instanceof RetireRow line) {
        out.accept(Arrival.of(Entry.of(line, stamp)));
      } else if (one instanceof Row row && !isInDoubt(row)) {
        out.accept(arrival(Entry.of(row, stamp), cells));
      }
    }
    report.sendWaiting(
        tally -> {
          for (Problem problem : tally.remarks().problems()) {
            problems.accept(
                problem.line(
                    table.name(), cells.line(), problem.detail() + remedy(problem.kind())));
            kinds.accept(problem.kind());
          }
        });
    return isRow;
  }

  /**
   * The deletion of this row's id, which needs no other cell.
   *
   * @throws Refusal if it has no sure id
   */
  public Arrival deletion(Cells cells, Stamp stamp) {
    Layout layout = table.layout();
    List<Doubt> aboutId =
        layout.faults().stream()
            .filter(
                question ->
                    question.kind() == ProblemKind.WHICH_ID
                        || question.kind() == ProblemKind.WHICH_RETIRED_ID)
            .toList();
    if (!aboutId.isEmpty()) {
      throw asked(aboutId);
    }
    if (layout.id() == Layout.MISSING || layout.idParts().stream().anyMatch(cells::isEmpty)) {
      throw new Refusal("a deletion has neither a key nor an id, so it removes nothing");
    }
    return arrival(
        Entry.deletion(
            layout.role(),
            layout.idParts().stream().map(cells::idText).collect(joining(Ids.BETWEEN_PARTS)),
            stamp),
        cells);
  }

  private Arrival arrival(Entry entry, Cells cells) {
    return settings.transforms().isEmpty()
        ? Arrival.of(entry)
        : new Arrival(entry, FeedClue.NONE, Days.ALWAYS, 0, table.layout().header().byName(cells));
  }

  /** State keeps no doubts, so a row is judged by itself and on the day that it comes. */
  private boolean isInDoubt(Row row) {
    if (row.doubts().isEmpty()) {
      return false;
    }
    List<Doubt> raised = Doubts.aboutLoneRow(row, settings.rulesAt(System.currentTimeMillis()));
    raised.forEach(
        doubt -> report.report(Problem.of(doubt, 0, row.id(), Groups.department(row.group()))));
    return !raised.isEmpty();
  }

  private static Refusal asked(List<Doubt> questions) {
    return new Refusal(
        questions.stream()
            .map(
                question ->
                    question.kind().label()
                        + ": "
                        + question.detail()
                        + ". "
                        + question.kind().advice())
            .distinct()
            .collect(joining(" ")));
  }

  private static String remedy(ProblemKind kind) {
    return kind.weight() == ProblemKind.Weight.QUESTION
        ? ". The row is left out. " + kind.advice()
        : "";
  }
}
