package io.headcount.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the rows of one id: which are repeats, which conflict, and which hold in turn. The
 * outcome depends on the rows and their positions, never on the order of adding them.
 */
public final class History {

  /** What rows must agree in to be repeats. */
  private record Claim(
      String id,
      String group,
      int start,
      int end,
      boolean gone,
      boolean wanted,
      boolean secondJob,
      long workingTime,
      @Nullable Event event,
      int snapshot) {}

  /** The first of equal rows stands for them all, but is as late in the input as the last. */
  private record Version(Claim claim, Row row, long lastPosition) {}

  /** On one snapshot, a row that has started beats one that has not. */
  private static final Comparator<Version> BY_START =
      Comparator.<Version>comparingInt(version -> version.claim().snapshot())
          .thenComparing(
              version ->
                  version.claim().snapshot() == Days.ALWAYS
                      || version.claim().start() <= version.claim().snapshot())
          .thenComparingInt(version -> version.claim().start());

  /** A row from an archive stands for its equals only if no other does, since it may not count. */
  private static final Comparator<Row> FIRST =
      Comparator.comparing(Row::isArchived).thenComparingLong(Row::position);

  private final Duplicates duplicates;
  private final Snapshots snapshots;
  private final Timeline timeline;
  private final Map<Claim, Version> versions = new HashMap<>();
  private final Map<Row, Row> conflicts = new LinkedHashMap<>();

  /** {@code settled} is told of every row that is added, once. */
  public History(Duplicates duplicates, Snapshots snapshots, BiConsumer<Row, SettledRow> settled) {
    this.duplicates = duplicates;
    this.snapshots = snapshots;
    this.timeline = new Timeline(snapshots, settled);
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
      keepOnlyLast(false);
      keepOnlyLast(true);
    }
    List<Version> inTime = inTime();
    if (inTime.stream().anyMatch(version -> version.row().details().isEvent())) {
      inTime = withEventsFilledIn(inTime);
    }
    List<Version> holding = new ArrayList<>();
    for (int from = 0, to = 0; from < inTime.size(); from = to) {
      while (to < inTime.size()
          && inTime.get(to).claim().snapshot() == inTime.get(from).claim().snapshot()) {
        to++;
      }
      holding.addAll(holdingAmong(inTime.subList(from, to)));
    }
    timeline.inTurn(
        holding.stream().map(Version::row).toList(),
        versions.values().stream().map(Version::row).filter(Row::secondJob).toList());
    return conflicts;
  }

  /** Of rows with one start, only the last in the input can hold. Returns those, in time. */
  private static List<Version> lastOfEachStart(List<Version> inInputOrder) {
    SortedMap<Integer, Version> byStart = new TreeMap<>();
    inInputOrder.forEach(version -> byStart.put(version.row().start(), version));
    return new ArrayList<>(byStart.values());
  }

  /**
   * Whether the later of two conflicting rows is known. In an input that has no order, only their
   * starts can tell, and {@code replace} does not go by those.
   */
  public static boolean canChoose(Row row, Row other, Duplicates duplicates) {
    return (row.start() != other.start() && duplicates != Duplicates.REPLACE)
        || (Positions.isOrdered(row.position()) && Positions.isOrdered(other.position()));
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

  private void add(Row row, long lastPosition) {
    Claim claim =
        new Claim(
            row.id(),
            Groups.key(row.group()),
            row.start(),
            row.end(),
            row.status() == Status.GONE,
            row.wanted(),
            row.secondJob(),
            row.details().workingTime(),
            row.details().event(),
            snapshots.isEmpty() ? Days.ALWAYS : row.details().snapshot());
    Version known = versions.putIfAbsent(claim, new Version(claim, row, lastPosition));
    if (known != null) {
      Row first = FIRST.compare(row, known.row()) < 0 ? row : known.row();
      Row repeat = first.equals(row) ? known.row() : row;
      versions.put(claim, new Version(claim, first, Math.max(lastPosition, known.lastPosition())));
      if (conflicts.isEmpty() && lookLikeSnapshots(repeat, first)) {
        conflicts.put(repeat, first);
      }
      timeline.setAside(repeat, SettledRow.Kind.REPEAT);
    }
  }

  /** Of the main jobs or of the second jobs. One line can give several rows, as by a rehire. */
  private void keepOnlyLast(boolean secondJobs) {
    List<Version> all =
        versions.values().stream()
            .filter(version -> version.claim().secondJob() == secondJobs)
            .toList();
    Optional<Version> last = all.stream().max(Comparator.comparingLong(Version::lastPosition));
    for (Version version : all) {
      if (version.lastPosition() < last.orElseThrow().lastPosition()) {
        versions.remove(version.claim());
        timeline.setAside(version.row(), SettledRow.Kind.SUPERSEDED);
        if (Replacement.isByChance(version.lastPosition(), last.orElseThrow().lastPosition())) {
          conflicts.put(version.row(), last.orElseThrow().row());
        }
      }
    }
  }

  private List<Version> inTime() {
    return versions.values().stream()
        .filter(version -> !version.row().secondJob())
        // A tie that will be refused has no winner, so the order of rows must not decide what else
        // is asked.
        .sorted(
            BY_START
                .thenComparingLong(
                    version -> duplicates == Duplicates.REFUSE ? 0 : version.lastPosition())
                .thenComparing(version -> version.claim().toString()))
        .toList();
  }

  /** Events of one day may turn out to say the same. */
  private List<Version> withEventsFilledIn(List<Version> inTime) {
    inTime.forEach(version -> versions.remove(version.claim()));
    List<Row> filled = Events.filledIn(inTime.stream().map(Version::row).toList());
    IntStream.range(0, filled.size())
        .forEach(at -> add(filled.get(at), inTime.get(at).lastPosition()));
    return inTime();
  }

  /** Takes all of a person's rows, or those of one snapshot, of which only one can hold. */
  private List<Version> holdingAmong(List<Version> inTime) {
    if (inTime.size() == 1) {
      return inTime;
    }
    conflicts.putAll(
        Conflicts.among(
            inTime.stream()
                .map(Version::row)
                .sorted(Comparator.comparingInt(Row::start))
                .toList()));
    List<Version> holding =
        snapshots.isEmpty() ? lastOfEachStart(inTime) : List.of(inTime.get(inTime.size() - 1));
    Set<Claim> kept = holding.stream().map(Version::claim).collect(Collectors.toSet());
    inTime.stream()
        .filter(version -> !kept.contains(version.claim()))
        .forEach(lost -> timeline.setAside(lost.row(), SettledRow.Kind.SUPERSEDED));
    return holding;
  }
}
