package io.headcount.read.rows;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.FileStatus;
import io.headcount.diagnostics.Statuses;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.roles.StatusColumn;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.history.NoShows;
import io.headcount.rules.history.Rehires;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a roster. */
public final class RosterReader extends RowReader<Row> {

  /**
   * A status cell: its reading if that is sure, and how to count it in the summary of each file.
   */
  private record StatusCell(
      Optional<Status> status, boolean isNotYet, boolean saysVacant, Memo<Runnable> counters) {}

  private final StatusCell listed = uncounted(Status.GONE);
  private final StatusCell unstated = uncounted(Status.UNSTATED);

  private final DetailReader details;
  private final OrderingReader ordering;
  private final FilteredLeavers filtered;
  private final int primary;
  private final DateColumn start;
  private final DateColumn rehire;
  private final List<DateColumn> ends;
  private final boolean hasEnds;
  private final RowTests leftWhen;
  private final RowTests only;
  private final @Nullable StatusColumn status;
  private final Memo<StatusCell> statuses = new Memo<>(cell -> readStatus(cell, false));
  private final Memo<StatusCell> listedStatuses = new Memo<>(cell -> readStatus(cell, true));
  private final Memo<Optional<Boolean>> secondJobs = new Memo<>(this::isSecondJob);
  private final Memo<Set<String>> markedIds = new Memo<>(once -> markedIds());
  private final Predicate<Cells> isSetAsideLeaver;
  private final List<Doubt> tableDoubts;
  private final List<Doubt> doubts = new ArrayList<>();

  public RosterReader(TableSource table, Span span, TaskReport report) {
    super(table, report);
    this.only = new RowTests(table, Setting.ONLY, report);
    this.details = new DetailReader(table, span, only, report);
    this.ordering = new OrderingReader(table);
    this.filtered = new FilteredLeavers(layout, only);
    this.primary = layout.column(Field.PRIMARY);
    this.start = new DateColumn(table, layout.column(Field.START), false);
    this.rehire = new DateColumn(table, layout.column(Field.REHIRE), false);
    this.hasEnds = layout.column(Field.END) != Layout.MISSING;
    this.ends =
        (hasEnds ? layout.all(Field.END) : List.of(Layout.MISSING))
            .stream().map(column -> new DateColumn(table, column, true)).toList();
    this.leftWhen = new RowTests(table, Setting.LEFT_WHEN, report);
    this.status = layout.status();
    this.isSetAsideLeaver = layout.setAside().saysLeft(table.options());
    this.tableDoubts = table.doubts();
  }

  /** Reads a primary-job flag, and returns nothing if it is neither yes nor no. */
  private Optional<Boolean> isSecondJob(String flag) {
    // PeopleSoft writes P for primary, S for secondary and N for "not applicable".
    if (flag.matches("[SN]") && !isPrimaryEver("Y") && isPrimaryEver("P")) {
      return flag.equals("S") ? Optional.of(true) : Optional.empty();
    }
    if (StatusWords.isMark(flag) && marksMainJobs()) {
      return Optional.of(false);
    }
    if (flag.isEmpty()) {
      // Among concurrent jobs the flag only ranks, so a job that has it comes before one that has
      // none.
      return Optional.of(CountRules.duplicates(table.options().settings()) == Duplicates.JOBS);
    }
    Set<Words> meaning = Words.of(flag);
    if (meaning.contains(Words.NO) || meaning.contains(Words.SECOND_JOB)) {
      return meaning.contains(Words.YES) ? Optional.empty() : Optional.of(true);
    }
    return meaning.contains(Words.YES) || meaning.contains(Words.MAIN_JOB)
        ? Optional.of(false)
        : Optional.empty();
  }

  /** Whether the column has a mark for each main job, and nothing for the others. */
  private boolean marksMainJobs() {
    Predicate<Cells> isMarked = row -> StatusWords.isMark(row.text(primary));
    return !layout
            .profile()
            .hasRow("no mark in " + primary, isMarked.negate().and(row -> !row.isEmpty(primary)))
        && layout.profile().hasRow("a mark in " + primary, isMarked);
  }

  /** A blank says no only beside a mark of the same person, since an only job may have none. */
  private Set<String> markedIds() {
    return marksMainJobs()
        ? layout
            .profile()
            .rowsBy(
                "ids with a mark in " + primary,
                row -> row.isEmpty(primary) ? null : row.text(layout.id()))
            .keySet()
        : Set.of();
  }

  private boolean isPrimaryEver(String flag) {
    return layout.profile().hasRow(flag + " in " + primary, row -> row.text(primary).equals(flag));
  }

  @Override
  void read(Cells cells, String id, long position, Consumer<? super Row> out) {
    String group = details.group(cells);
    DateColumn.Day first = start.of(cells);
    DateColumn.Day last = earliestEnd(first.day(), cells);
    DateColumn.Day again = rehire.of(cells);
    StatusCell stated = status(cells);
    boolean wanted = only.allPass(cells);

    if (wanted && status != null) {
      stated.counters().of(details.fileOf(group)).run();
    }
    boolean secondJob = isSecondJob(cells);

    Stint stint = stint(first.day(), last.day(), stated);
    Rehires split = Rehires.of(stint, again.day()).orElse(null);
    if (split != null || stint.end() < stint.start() || ordering.isOfVersions()) {
      Stream.of(first, last, again).forEach(DateColumn.Day::sure);
    }
    stint = (split == null ? stint : split.latest()).checked();

    doubts.clear();
    addDoubts(first, last, stint);
    if (stated.status().isEmpty()) {
      doubts.add(unclearStatus(cells, stint));
    }
    addRivals(cells, stint, doubts);
    if (!wanted) {
      filtered.addDoubt(cells, stint, doubts);
    } else if (isSetAsideLeaver.test(cells)) {
      report.count(Figure.SET_ASIDE_LEAVERS);
    }
    RowDetails more =
        ordering.withOrdering(details.details(cells, stint, wanted, group, doubts), cells);
    if (more.isEvent() && stint.lacksItsEnd()) {
      report.count(Figure.LEAVING_EVENTS);
    }
    // Snapshots and versions have their own rows for the time before a rehire.
    if (split != null && !details.isSnapshots() && !ordering.isOfVersions()) {
      report.count(Figure.EARLIER_STINTS);
      Stint earlier = split.earlier();
      out.accept(
          new Row(
              id, group, earlier, wanted, secondJob, hasEnds, false, more, tableDoubts, position));
    }
    List<Doubt> own = doubts.isEmpty() ? List.of() : List.copyOf(doubts);
    out.accept(new Row(id, group, stint, wanted, secondJob, hasEnds, false, more, own, position));
  }

  /** Whoever has not started, or never did, has no end that could matter. */
  private static Stint stint(int start, int end, StatusCell stated) {
    Status status = stated.status().orElse(Status.UNSTATED);
    if (start == Days.NOT_YET || (start == Days.ALWAYS && stated.isNotYet())) {
      return Stint.of(Days.NOT_YET, Days.FOREVER, status);
    }
    return status == Status.NEVER ? NoShows.stint(start, end) : Stint.of(start, end, status);
  }

  private void addDoubts(DateColumn.Day first, DateColumn.Day last, Stint stint) {
    if (!tableDoubts.isEmpty() || !first.others().isEmpty() || !last.others().isEmpty()) {
      doubts.addAll(tableDoubts);
      for (Doubt other : first.others()) {
        doubts.add(other.readAs(stint.startingOn(other.other().start())));
      }
      last.others().forEach(other -> doubts.add(other.readAs(stint.endingOn(other.other().end()))));
    }
  }

  private DateColumn.Day earliestEnd(int start, Cells cells) {
    DateColumn.Day earliest = ends.get(0).after(start, cells);
    for (int i = 1; i < ends.size(); i++) {
      DateColumn.Day end = ends.get(i).after(start, cells);
      earliest =
          new DateColumn.Day(
              Math.min(earliest.day(), end.day()),
              Stream.concat(earliest.others().stream(), end.others().stream()).toList());
    }
    return earliest;
  }

  private StatusCell status(Cells cells) {
    boolean isListed = leftWhen.anyPasses(cells);
    if (status == null) {
      return isListed ? listed : unstated;
    }
    StatusCell stated = (isListed ? listedStatuses : statuses).of(cells.text(status.column()));
    if (stated.saysVacant() && !vacancies.hasPerson(cells)) {
      throw new BadRow(
          ProblemKind.VACANCY, Text.inColumn(cells.text(status.column()), status.name()));
    }
    return stated;
  }

  private static StatusCell uncounted(Status status) {
    return new StatusCell(Optional.of(status), false, false, new Memo<>(file -> () -> {}));
  }

  private StatusCell readStatus(String cell, boolean isListed) {
    StatusColumn column = requireNonNull(status);
    Optional<Status> read =
        isListed
            ? Optional.of(Status.GONE)
            : mayBeABreak(cell)
                ? Optional.of(Status.UNSTATED).filter(any -> column.unknownIsClear())
                : column.read(cell);
    boolean isNotYet = !isListed && !column.isEvents() && column.isNotYet(cell);
    Statuses.Meaning meaning =
        isNotYet
            ? Statuses.Meaning.PRESENT_FROM_THE_START_DATE
            : read.map(Statuses.Meaning::of).orElse(Statuses.Meaning.UNCLEAR);
    return new StatusCell(
        read,
        isNotYet,
        read.orElse(Status.UNSTATED) == Status.UNSTATED
            && vacancies.wordIn(cell).equals(Optional.of(Words.VACANT)),
        new Memo<>(
            file -> report.counterOf(new FileStatus(file, new Statuses.Value(cell, meaning)))));
  }

  /** "Inactive" may mean on leave, if the rows with an end date use another word for gone. */
  private boolean mayBeABreak(String cell) {
    StatusColumn column = requireNonNull(status);
    Predicate<String> isVague = word -> column.words().of(word).contains(Words.GONE_OR_AWAY);
    if (!hasEnds || !isVague.test(cell)) {
      return false;
    }
    int end = layout.column(Field.END);
    PossibleDates dates = new PossibleDates(table.options().dates().withSerials(true));
    Predicate<Cells> isDated = row -> dates.of(row.text(end)).isPresent();
    int at = column.column();
    String key = " beside " + end + " in " + at;
    Predicate<Cells> saysGone = row -> column.read(row.text(at)).equals(Optional.of(Status.GONE));
    Profile profile = layout.profile();
    return !profile.hasRow("a vague word" + key, isDated.and(row -> isVague.test(row.text(at))))
        && profile.hasRow("a gone word" + key, isDated.and(saysGone));
  }

  private Doubt unclearStatus(Cells cells, Stint stint) {
    int column = requireNonNull(status).column();
    String cell = cells.text(column);
    return new Doubt(
        ProblemKind.UNCLEAR_STATUS,
        Text.inColumn(cell, status.name()),
        layout.header().condition(column, "=", cell),
        stint.asGone(today));
  }

  private boolean isSecondJob(Cells cells) {
    if (primary == Layout.MISSING) {
      return false;
    }
    if (cells.isEmpty(primary)
        && layout.id() != Layout.MISSING
        && markedIds.of("").contains(cells.text(layout.id()))) {
      return true;
    }
    Optional<Boolean> isSecond = secondJobs.of(cells.text(primary));
    if (isSecond.isEmpty()) {
      String detail = Text.inColumn(cells.text(primary), layout.header().name(primary));
      throw new BadRow(ProblemKind.UNCLEAR_PRIMARY, detail);
    }
    return isSecond.get();
  }
}
