package io.headcount.watch.feed;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.rows.RowReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Row;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchSettings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a table's rows into entries and problems, by the same row rules as a count. */
public final class ArrivalReader {

  static final String LEFT_OUT = " The row is left out, and replaces no earlier one.";

  private static final String DELETED = "__deleted";
  private static final Set<ProblemKind> ABOUT_ID =
      Set.of(ProblemKind.WHICH_ID, ProblemKind.WHICH_RETIRED_ID);

  private final TableSource table;
  private final WatchSettings settings;
  private final TaskReport report = new TaskReport(true);
  private final RowReader<?> reader;

  /** Reads a retired list's line again for future days only, if its past is in doubt. */
  private final @Nullable RowReader<?> fromNowOn;

  private final int deletedColumn;
  private final List<Object> read = new ArrayList<>();

  public ArrivalReader(TableSource table, WatchSettings settings) {
    this.table = table;
    this.settings = settings;
    boolean isRoster = table.layout().role() == Role.ROSTER;
    Span toCome = settings.rulesFromNowOn().span();
    this.reader = RowReader.of(table, isRoster ? toCome : Span.ANY_DAY, report);
    this.fromNowOn = isRoster ? null : RowReader.of(table, toCome, report);
    this.deletedColumn = table.layout().header().names().indexOf(DELETED);
  }

  /** Whether a change feed has marked these values as a row that was deleted. */
  public static boolean saysDeleted(Map<String, String> values) {
    return Boolean.parseBoolean(values.get(DELETED));
  }

  public Layout layout() {
    return table.layout();
  }

  /** Throws a {@link Refusal} if the header raises a question. Call it before reading rows. */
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

  /** Reads a row like the other {@code read}, and also tells {@code kinds} each problem's kind. */
  public boolean read(
      Cells cells,
      Stamp stamp,
      Consumer<Arrival> out,
      Consumer<ProblemLine> problems,
      Consumer<ProblemKind> kinds) {
    if (deletedColumn >= 0 && Boolean.parseBoolean(cells.text(deletedColumn))) {
      out.accept(deletion(cells, stamp));
      return true;
    }
    read.clear();
    boolean isRow = reader.read(cells, 0, read::add);
    List<Problem> found = takeProblems();
    List<Doubt> aboutThePast = List.of();
    if (fromNowOn != null && read.isEmpty() && !found.isEmpty()) {
      aboutThePast = found.stream().map(one -> Doubt.of(one.kind(), one.detail(), "")).toList();
      fromNowOn.read(cells, 0, read::add);
      found = takeProblems();
    }
    for (Object one : read) {
      if (one instanceof RetireRow line) {
        Entry entry = Entry.of(line, stamp);
        out.accept(
            Arrival.of(
                aboutThePast.isEmpty() ? entry : entry.with(entry.row().with(aboutThePast))));
      } else if (one instanceof Row row) {
        out.accept(arrival(Entry.of(withoutAnswers(row), stamp), cells));
      }
    }
    for (Problem problem : found) {
      problems.accept(
          problem.line(table.name(), cells.line(), problem.detail() + remedy(problem.kind())));
      kinds.accept(problem.kind());
    }
    return isRow;
  }

  private List<Problem> takeProblems() {
    List<Problem> found = new ArrayList<>(0);
    report.sendWaiting(tally -> found.addAll(tally.remarks().problems()));
    return found;
  }

  /** Deletes the row's id, which needs no other cell. Throws a {@link Refusal} with no sure id. */
  public Arrival deletion(Cells cells, Stamp stamp) {
    Layout layout = table.layout();
    List<Doubt> aboutId =
        layout.faults().stream().filter(fault -> ABOUT_ID.contains(fault.kind())).toList();
    if (!aboutId.isEmpty()) {
      throw asked(aboutId);
    }
    if (layout.id() == Layout.MISSING || layout.idParts().stream().anyMatch(cells::isEmpty)) {
      throw new Refusal("a deletion has neither a key nor an id, so it removes nothing");
    }
    String id = layout.idParts().stream().map(cells::idText).collect(joining(Ids.BETWEEN_PARTS));
    return arrival(Entry.deletion(layout.role(), id, stamp), cells);
  }

  private Arrival arrival(Entry entry, Cells cells) {
    return settings.transforms().isEmpty()
        ? Arrival.of(entry)
        : Arrival.of(entry).showing(table.layout().header().byName(cells));
  }

  /** Drops the answers from a row's doubts: they may quote other rows, and would be stored. */
  private static Row withoutAnswers(Row row) {
    return row.doubts().isEmpty()
        ? row
        : row.with(
            row.doubts().stream()
                .map(doubt -> new Doubt(doubt.kind(), doubt.detail(), "", doubt.other()))
                .toList());
  }

  private static Refusal asked(List<Doubt> questions) {
    Set<String> texts = new LinkedHashSet<>();
    for (Doubt question : questions) {
      texts.add(
          question.kind().label() + ": " + question.detail() + ". " + question.kind().advice());
    }
    return new Refusal(String.join(" ", texts));
  }

  private static String remedy(ProblemKind kind) {
    return kind.weight() == ProblemKind.Weight.QUESTION ? "." + LEFT_OUT + " " + kind.advice() : "";
  }
}
