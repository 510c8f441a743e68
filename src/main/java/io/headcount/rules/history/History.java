package io.headcount.rules.history;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Replacement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the rows of one id: which are repeats, which conflict, and which hold in turn. The
 * outcome depends on the rows and their positions, never on the order of adding them.
 */
public final class History {

  /** Rows with equal claims are repeats of each other. */
  private record Claim(
      String id,
      String group,
      int start,
      int end,
      boolean isOut,
      boolean wanted,
      boolean secondJob,
      Amounts amounts,
      @Nullable Event event,
      int snapshot,
      RowOrdering place) {

    /** On one snapshot, a row that has started beats one that has not. */
    int compareStarts(Claim other) {
      if (snapshot != other.snapshot) {
        return Integer.compare(snapshot, other.snapshot);
      } else if (hasStarted() != other.hasStarted()) {
        return hasStarted() ? 1 : -1;
      }
      return start != other.start
          ? Integer.compare(start, other.start)
          : Long.compare(place.sequence(), other.place.sequence());
    }

    private boolean hasStarted() {
      return snapshot == Days.ALWAYS || start <= snapshot;
    }
  }

  /** The first of equal rows stands for them all, but is as late in the input as the last. */
  private record Distinct(Claim claim, Row row, long lastPosition) {}

  /** Chooses which of equal rows to keep. An archived row comes last, since it may not count. */
  private static final Comparator<Row> KEPT_FIRST =
      Comparator.comparing(Row::isArchived).thenComparingLong(Row::position);

  private final Duplicates duplicates;
  private final EndDateRule endDate;
  private final Snapshots snapshots;
  private final Timeline timeline;
  private final Map<Claim, Distinct> distinct = new HashMap<>();
  private final Map<Row, Row> conflicts = new LinkedHashMap<>();
  private boolean hasEvents;

  /**
   * Begins a history with no rows.
   *
   * @param days those on which the rows will be judged. A second job learns of the main jobs of
   *     only these days, so that many jobs do not each hold a list of all the others.
   * @param out receives each added row once, and each further part that a row is cut into
   */
  public History(
      Duplicates duplicates,
      EndDateRule endDate,
      MaxGap maxGap,
      Snapshots snapshots,
      Span days,
      BiConsumer<Row, SettledRow> out) {
    this.duplicates = duplicates;
    this.endDate = endDate;
    this.snapshots = snapshots;
    this.timeline = new Timeline(snapshots, endDate, maxGap, days, out);
  }

  /** Whether a row must be settled even if it is its person's only one. */
  public static boolean isNeededFor(Row row) {
    return row.secondJob() || row.details().ordering().version() != null;
  }

  /** Settles a repeat at once, so that memory grows only with rows that differ. */
  public void add(Row row) {
    if (duplicates == Duplicates.EACH) {
      timeline.alone(row);
    } else {
      add(row, row.position());
    }
  }

  /**
   * Settles the remaining rows. Call it once, after the last {@link #add}.
   *
   * @return each row that conflicts, with one that it conflicts with
   */
  public Map<Row, Row> settle() {
    if (Replacement.applies(duplicates == Duplicates.REPLACE, !snapshots.isEmpty())) {
      group(row -> row.job().isEmpty() ? Boolean.toString(row.secondJob()) : row.job())
          .values()
          .forEach(this::keepOnlyLast);
    }

    boolean hasJobs = distinct.values().stream().anyMatch(one -> !one.row().job().isEmpty());
    if ((hasJobs || duplicates == Duplicates.JOBS) && !snapshots.isEmpty()) {
      group(row -> String.valueOf(row.details().snapshot())).values().forEach(this::chooseMainJob);
    }
    List<Row> secondJobs = new ArrayList<>();
    for (Distinct one : distinct.values()) {
      if (standsBeside(one.row())) {
        secondJobs.add(one.row());
      }
    }
    distinct.values().removeIf(one -> standsBeside(one.row()));
    boolean byNumber = hasJobs && snapshots.isEmpty();
    Map<String, String> numbers =
        byNumber ? JobNumbers.firstOfEach(rows(sorted()), conflicts::put) : Map.of();
    List<List<Row>> jobs = new ArrayList<>();
    Collection<List<Distinct>> byJob =
        numbers.isEmpty() && !distinct.isEmpty()
            ? List.of(sorted())
            : group(row -> numbers.getOrDefault(row.job(), "")).values();
    for (List<Distinct> job : byJob) {
      List<Row> rows = holdingInOneJob(job);
      jobs.addAll(mayOverlap() ? Overlaps.asJobs(rows, endDate, conflicts::put) : List.of(rows));
    }
    if (endDate == EndDateRule.LAST_DAY) {
      jobs.replaceAll(rows -> Events.leavingOnLastDay(rows, this::supersede));
    }
    if (jobs.size() < 2) {
      timeline.inTurn(
          jobs.isEmpty() ? List.of() : each(jobs.get(0), row -> row.asMainJob(true)), secondJobs);
    } else {
      Jobs merged = new Jobs(jobs, endDate, timeline);
      merged.superseded.forEach(this::supersede);
      secondJobs.addAll(merged.second);
      timeline.inTurn(merged.main, secondJobs);
    }
    return conflicts;
  }

  /**
   * Whether the later of two conflicting rows is known. In an input that has no order, only their
   * starts can tell, and {@code replace} does not go by those.
   */
  public static boolean canChoose(Row row, Row other, Duplicates duplicates) {
    return (row.start() != other.start() && duplicates != Duplicates.REPLACE)
        || !Replacement.isByChance(row.position(), other.position());
  }

  /** True if an id comes again, with no new start, on a list of another day. */
  public static boolean lookLikeSnapshots(Row row, Row other) {
    int day = row.details().snapshot();
    int otherDay = other.details().snapshot();
    return day != otherDay
        && day != Days.ALWAYS
        && otherDay != Days.ALWAYS
        && row.start() == other.start();
  }

  public static boolean mayBeTwoPeople(Row row, Row other) {
    return row.details()
        .ordering()
        .mayBeAnotherPerson(other.details().ordering(), row.start() == other.start());
  }

  private void add(Row row, long lastPosition) {
    hasEvents |= row.details().isEvent();
    Claim claim =
        new Claim(
            row.id(),
            Groups.key(row.group()),
            row.start(),
            row.end(),
            row.status().isOut(),
            row.wanted(),
            row.secondJob(),
            row.details().amounts(),
            row.details().event(),
            snapshots.isEmpty() ? Days.ALWAYS : row.details().snapshot(),
            row.details().ordering().place());
    Distinct known = distinct.putIfAbsent(claim, new Distinct(claim, row, lastPosition));
    if (known != null) {
      Row first = KEPT_FIRST.compare(row, known.row()) < 0 ? row : known.row();
      Row repeat = first.equals(row) ? known.row() : row;
      distinct.put(claim, new Distinct(claim, first, Math.max(lastPosition, known.lastPosition())));
      if (conflicts.isEmpty()
          && (lookLikeSnapshots(repeat, first) || mayBeTwoPeople(repeat, first))) {
        conflicts.put(repeat, first);
      }
      timeline.setAside(repeat, SettledRow.Kind.REPEAT);
    }
  }

  private List<Distinct> sorted() {
    List<Distinct> all = new ArrayList<>(distinct.values());
    all.sort(this::inTime);
    return all;
  }

  /** Groups the distinct rows by a key, each group in order of time. */
  private SortedMap<String, List<Distinct>> group(Function<Row, String> key) {
    SortedMap<String, List<Distinct>> groups = new TreeMap<>();
    for (Distinct one : sorted()) {
      groups.computeIfAbsent(key.apply(one.row()), first -> new ArrayList<>()).add(one);
    }
    return groups;
  }

  /** A tie that will be refused has no winner, so the order of rows has no say in it. */
  private int inTime(Distinct one, Distinct other) {
    int order = one.claim().compareStarts(other.claim());
    if (order == 0 && duplicates != Duplicates.REFUSE) {
      order = Long.compare(one.lastPosition(), other.lastPosition());
    }
    return order != 0 ? order : one.claim().toString().compareTo(other.claim().toString());
  }

  /** Whether rows that overlap all hold, as concurrent jobs. */
  private boolean mayOverlap() {
    return duplicates == Duplicates.JOBS && snapshots.isEmpty();
  }

  /** A second job that is known only by its flag has no history of its own. */
  private boolean standsBeside(Row row) {
    return row.secondJob() && !mayOverlap() && (row.job().isEmpty() || !snapshots.isEmpty());
  }

  /** Keeps every row of the last input line, since a line with a rehire date gives two. */
  private void keepOnlyLast(List<Distinct> all) {
    Distinct last = Collections.max(all, Comparator.comparingLong(Distinct::lastPosition));
    for (Distinct one : all) {
      if (one.lastPosition() < last.lastPosition()) {
        distinct.remove(one.claim());
        supersede(one.row());
        if (Replacement.isByChance(one.lastPosition(), last.lastPosition())) {
          conflicts.put(one.row(), last.row());
        }
      }
    }
  }

  private void chooseMainJob(List<Distinct> onOneSnapshot) {
    int day = onOneSnapshot.get(0).row().details().snapshot();
    Comparator<Row> openFirst =
        Comparator.comparing(row -> row.status().isOut() || row.end() < day || row.start() > day);
    Row main = Collections.min(rows(onOneSnapshot), openFirst.thenComparing(Jobs.MAIN_FIRST));
    for (Distinct one : onOneSnapshot) {
      Row row = one.row();
      if (!row.job().isEmpty() || duplicates == Duplicates.JOBS) {
        Row marked =
            row.asMainJob(row.job().isEmpty() ? row.equals(main) : row.job().equals(main.job()));
        distinct.put(one.claim(), new Distinct(one.claim(), marked, one.lastPosition()));
      }
    }
  }

  private List<Row> holdingInOneJob(List<Distinct> inTime) {
    boolean isLog = hasEvents && inTime.stream().anyMatch(one -> one.row().details().isEvent());
    List<Row> rows = rows(isLog ? withEventsFilledIn(inTime) : inTime);
    if (snapshots.isEmpty()) {
      Conflicts.ofTwoPeople(rows, conflicts::put);
    }
    List<Row> plain = new ArrayList<>();
    List<Row> versions = new ArrayList<>();
    for (Row row : rows) {
      (row.details().ordering().version() == null ? plain : versions).add(row);
    }
    plain = NoShows.voiding(plain);
    versions = Versions.inTurn(versions, this::supersede, conflicts::putIfAbsent);
    if (plain.isEmpty()) {
      return versions;
    }
    plain.addAll(versions);
    if (snapshots.isEmpty()) {
      return holdingAmong(plain);
    }
    plain.sort(Comparator.comparingInt(row -> row.details().snapshot()));
    List<Row> holding = new ArrayList<>(plain.size());
    for (int from = 0, to = 1; to <= plain.size(); to++) {
      if (to == plain.size()
          || plain.get(to).details().snapshot() != plain.get(from).details().snapshot()) {
        holding.addAll(holdingAmong(plain.subList(from, to)));
        from = to;
      }
    }
    return holding;
  }

  /** Adds the events again once they are filled in, since some may then prove to be repeats. */
  private List<Distinct> withEventsFilledIn(List<Distinct> inTime) {
    distinct.clear();
    List<Row> filled = Events.filledIn(rows(inTime), endDate);
    for (int at = 0; at < filled.size(); at++) {
      add(filled.get(at), inTime.get(at).lastPosition());
    }
    return sorted();
  }

  /**
   * Picks the rows that hold: of a job's rows the last for each start, and of a snapshot's rows
   * only the last. A no-show, or a row that loses by its sequence number, is not a conflict.
   */
  private List<Row> holdingAmong(List<Row> inTime) {
    if (inTime.size() == 1) {
      return inTime;
    }
    SortedMap<Integer, Row> lastByStart = new TreeMap<>();
    inTime.forEach(row -> lastByStart.put(row.start(), row));
    List<Row> competing = new ArrayList<>();
    for (Row row : inTime) {
      long highest = requireNonNull(lastByStart.get(row.start())).details().ordering().sequence();
      if (row.status() != Status.NEVER && row.details().ordering().sequence() == highest) {
        competing.add(row);
      }
    }
    competing.sort(Comparator.comparingInt(Row::start));
    Row last = inTime.get(inTime.size() - 1);
    List<Row> holding = snapshots.isEmpty() ? List.copyOf(lastByStart.values()) : List.of(last);
    if (mayOverlap()) {
      Stream<Row> all = Stream.concat(competing.stream(), holding.stream()).distinct();
      holding = all.sorted(Comparator.comparingInt(Row::start)).toList();
    } else {
      Conflicts.among(competing).forEach(conflicts::putIfAbsent);
    }
    Set<Row> kept = Set.copyOf(holding);
    inTime.stream().filter(row -> !kept.contains(row)).forEach(this::supersede);
    return holding;
  }

  private void supersede(Row row) {
    timeline.setAside(row, SettledRow.Kind.SUPERSEDED);
  }

  private static List<Row> rows(List<Distinct> some) {
    return each(some, Distinct::row);
  }

  /** Maps a list with no stream, which would cost more than the work for a person's few rows. */
  private static <T> List<Row> each(List<T> some, Function<T, Row> row) {
    List<Row> rows = new ArrayList<>(some.size());
    some.forEach(one -> rows.add(row.apply(one)));
    return rows;
  }
}
