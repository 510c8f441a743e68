package io.headcount.read.rows;

import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Rival;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.Vacancies;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.function.Consumer;

/**
 * Applies the rules that the roster and the retired list share, whatever format their cells came
 * from. Every row is either put out, reported and counted as left out, or no row at all.
 *
 * @param <R> a row that has been read
 */
public abstract sealed class RowReader<R> permits RosterReader, RetireReader {

  final TableSource table;
  final Layout layout;
  final TaskReport report;
  final int today;
  final Vacancies vacancies;

  private final RowShape shape;
  private List<Rival.Check> rivals;
  private List<Rival.Check> uncheckedRivals;

  RowReader(TableSource table, TaskReport report) {
    this.table = table;
    this.layout = table.layout();
    this.report = report;
    this.today = Days.of(table.options().knownOn());
    this.vacancies = new Vacancies(layout.header());
    this.shape = new RowShape(table, vacancies, report);
    this.rivals = checks(layout.rivals());
    this.uncheckedRivals = checks(layout.uncheckedRivals());
  }

  /** {@code span} holds the days on which a row's dates matter. */
  public static RowReader<?> of(TableSource table, Span span, TaskReport report) {
    return table.layout().role() == Role.ROSTER
        ? new RosterReader(table, span, report)
        : new RetireReader(table, span, report);
  }

  /** Returns false if the cells are no row at all, such as a totals row. */
  public final boolean read(Cells cells, long position, Consumer<? super R> out) {
    boolean roster = layout.role() == Role.ROSTER;
    String id = null;
    try {
      id = shape.id(cells);
      if (id == null) {
        return false;
      }
      read(cells, id, position, out);
    } catch (BadRow bad) {
      Figure skipped = bad.fault().kind() == ProblemKind.VACANCY ? Figure.VACANT : Figure.SKIPPED;
      report.count(roster ? skipped : Figure.RETIRE_ROWS_SKIPPED);
      String shownId = id == null || layout.idParts().isEmpty() ? "" : id;
      report.report(Problem.of(bad.fault(), position, shownId, ""));
    }
    report.count(roster ? Figure.ROWS_READ : Figure.RETIRE_ROWS_READ);
    return true;
  }

  /** Reads a row with a known id. If it throws {@link BadRow}, it has put nothing out. */
  abstract void read(Cells cells, String id, long position, Consumer<? super R> out);

  /** Adds the second readings that the columns with no role give a row. */
  final void addRivals(Cells cells, Stint row, List<Doubt> doubts) {
    for (int i = 0; i < uncheckedRivals.size(); i++) {
      if (uncheckedRivals.get(i).of(cells, row) != null) {
        Layout checked = layout.withRivalsChecked();
        for (Rival unchecked : layout.uncheckedRivals()) {
          if (unchecked instanceof Rival.NewWords late) {
            late.requireNoRivalIn(checked);
          }
        }
        rivals = checks(checked.rivals());
        uncheckedRivals = List.of();
      }
    }
    for (int i = 0; i < rivals.size(); i++) {
      Doubt doubt = rivals.get(i).of(cells, row);
      if (doubt != null) {
        doubts.add(doubt);
      }
    }
  }

  private List<Rival.Check> checks(List<Rival> all) {
    return all.stream().map(this::check).toList();
  }

  /** Hides the cell if the column is cut into bands, since it may then be a date of birth. */
  private Rival.Check check(Rival rival) {
    Rival.Check check = rival.begin(layout.header(), layout.options());
    int split = layout.all(Field.PER).indexOf(rival.column());
    if (split < 0 || !layout.options().breakdown().splits().get(split).isCut()) {
      return check;
    }
    String detail = Text.hiddenInColumn(layout.header().name(rival.column()));
    return (cells, row) -> {
      Doubt doubt = check.of(cells, row);
      return doubt == null ? null : new Doubt(doubt.kind(), detail, doubt.answer(), doubt.other());
    };
  }
}
