package io.headcount.watch.capture;

import static io.headcount.watch.Mark.Kind.CHANGE;
import static io.headcount.watch.Mark.Kind.IN_SNAPSHOT;
import static io.headcount.watch.Mark.Kind.OLDER_STATE;
import static io.headcount.watch.Mark.Kind.SNAPSHOT_BEGINS;
import static io.headcount.watch.Mark.Kind.SNAPSHOT_ENDS;
import static io.headcount.watch.Mark.Kind.TRUNCATED;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.watch.Mark;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds, for each captured table, the place before which no row stands: its last truncation, or the
 * start of its last whole snapshot. That place only moves forward as marks come, in any order, so
 * no partition has to wait for another.
 */
public final class ClearTables extends KeyedProcessFunction<String, Mark, Mark> {

  private static final Logger LOG = LoggerFactory.getLogger(ClearTables.class);

  private static final Comparator<Mark> IN_ORDER =
      Comparator.comparingLong((Mark mark) -> mark.place().nanos())
          .thenComparing(mark -> mark.place().stamp(), Stamp.ORDER);

  private transient ListState<Mark> stored;

  /** By table, the last problem that was reported, so that it is not repeated. */
  private transient MapState<Integer, String> reported;

  @Override
  public void open(OpenContext context) {
    RuntimeContext runtime = getRuntimeContext();
    stored = runtime.getListState(new ListStateDescriptor<>("marks", Mark.TYPE));
    reported = runtime.getMapState(new MapStateDescriptor<>("reported", Types.INT, Types.STRING));
  }

  @Override
  public void processElement(Mark mark, Context context, Collector<Mark> out) throws Exception {
    List<Mark> marks = new ArrayList<>(ofTable(mark.place().table(), all()));
    if (marks.stream().anyMatch(known -> makesNeedless(known, mark))) {
      return;
    }
    Optional<Mark> before = clearing(marks);
    marks.add(mark);
    stored.add(mark);
    Optional<Mark> now = clearing(marks);
    if (now.isPresent() && before.map(last -> IN_ORDER.compare(last, now.get()) < 0).orElse(true)) {
      LOG.info(
          "Removing a table's rows from before the {} at {}",
          now.get().kind() == TRUNCATED ? "truncation" : "snapshot",
          now.get().place().stamp());
      out.collect(now.get());
      if (has(marks, OLDER_STATE) && marks.stream().noneMatch(Mark::hasKey)) {
        String why =
            "any rows with no key that release 2.0 stored still count. To remove them, start afresh";
        Stamp where = now.get().place().stamp();
        context.output(WatchProblem.TAG, WatchProblem.DELETION_MAY_FALL_SHORT.at(where, why));
      }
    }
    UnmatchedDeletions.awaitOtherPartitions(context.timerService());
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Mark> out)
      throws Exception {
    List<Mark> all = all();
    for (int table : all.stream().map(mark -> mark.place().table()).distinct().toList()) {
      ProblemLine problem = aboutLastSnapshot(ofTable(table, all), all).orElse(null);
      if (problem != null && isNews(problem, reported.get(table))) {
        reported.put(table, problem.cells().toString());
        context.output(WatchProblem.TAG, problem);
      }
    }
  }

  /** Rows that a snapshot has removed stay removed, even if it would now be judged otherwise. */
  private static boolean isNews(ProblemLine problem, @Nullable String last) {
    return Stream.of(problem, takenAsWhole(new Stamp(0, problem.file(), problem.line())))
        .noneMatch(line -> line.cells().toString().equals(last));
  }

  private List<Mark> all() throws Exception {
    List<Mark> marks = new ArrayList<>();
    stored.get().forEach(marks::add);
    return marks;
  }

  private static List<Mark> ofTable(int table, List<Mark> all) {
    return all.stream()
        .filter(mark -> mark.place().table() == table || mark.place().table() == Place.ANY_TABLE)
        .toList();
  }

  /** Of the changes in one run of the connector, only the first needs to be stored. */
  private static boolean makesNeedless(Mark known, Mark mark) {
    return known.kind() == mark.kind()
        && (mark.kind() == OLDER_STATE
            || (mark.kind() == CHANGE && known.run().equals(mark.run()) && known.isBefore(mark)));
  }

  /**
   * The last truncation or start of a whole snapshot. An interrupted snapshot counts too once a
   * retry has ended, since its earlier start only clears fewer rows.
   */
  private static Optional<Mark> clearing(List<Mark> marks) {
    for (Mark mark : marks.stream().sorted(IN_ORDER.reversed()).toList()) {
      if (mark.kind() == TRUNCATED
          || (mark.kind() == SNAPSHOT_BEGINS
              && hasEnded(mark, marks)
              && SnapshotScope.whyNotWhole(mark, marks).isEmpty())) {
        return Optional.of(mark);
      }
    }
    return Optional.empty();
  }

  private static boolean hasEnded(Mark start, List<Mark> marks) {
    return marks.stream()
        .filter(end -> end.kind() == SNAPSHOT_ENDS && end.run().equals(start.run()))
        .anyMatch(end -> !end.isBefore(start));
  }

  /** No record says that a snapshot is of the whole table, so any but the first is reported. */
  private static Optional<ProblemLine> aboutLastSnapshot(List<Mark> marks, List<Mark> ofTopic) {
    Mark last = marks.stream().filter(Mark::isOfSnapshot).max(IN_ORDER).orElse(null);
    if (last == null
        || marks.stream().anyMatch(mark -> mark.kind() == TRUNCATED && last.isBefore(mark))) {
      return Optional.empty();
    }
    Mark first = firstOfSnapshot(last, marks);
    Stamp where = first.place().stamp();
    if (!has(marks, OLDER_STATE) && marks.stream().noneMatch(mark -> mark.isBefore(first))) {
      return ofTopic.stream().anyMatch(mark -> mark.isBefore(first))
          ? removesNothing(where, "they are from another table or connector")
          : Optional.empty();
    }
    if (first.kind() != SNAPSHOT_BEGINS) {
      return removesNothing(
          where,
          "no record marks its start, as when it is from MongoDB, has one row, or is flattened or compacted. If rows were deleted unseen, capture the table to a new topic, and start afresh");
    }
    Optional<String> doubt = SnapshotScope.whyNotWhole(first, marks);
    if (doubt.isPresent()) {
      return removesNothing(where, doubt.get());
    }
    if (!hasEnded(first, marks)) {
      return removesNothing(where, "no record has marked its end so far");
    }
    return Optional.of(takenAsWhole(where));
  }

  private static ProblemLine takenAsWhole(Stamp where) {
    String detail =
        "earlier rows that it lacks no longer count. If it was of a part of the table, take a whole one";
    return WatchProblem.SNAPSHOT_TAKEN_AS_WHOLE.at(where, detail);
  }

  /** The earliest known mark of the snapshot that {@code last} belongs to. */
  private static Mark firstOfSnapshot(Mark last, List<Mark> marks) {
    List<Mark> earlier = new ArrayList<>(marks);
    earlier.removeIf(mark -> mark.kind() == OLDER_STATE || IN_ORDER.compare(mark, last) >= 0);
    earlier.sort(IN_ORDER.reversed());
    Mark first = last;
    for (Mark mark : earlier) {
      if (first.kind() == SNAPSHOT_BEGINS
          || !mark.run().equals(last.run())
          || (mark.kind() != IN_SNAPSHOT && mark.kind() != SNAPSHOT_BEGINS)) {
        break;
      }
      first = mark;
    }
    return first;
  }

  private static Optional<ProblemLine> removesNothing(Stamp where, String why) {
    String detail = "earlier rows that it lacks still count: " + why;
    return Optional.of(WatchProblem.SNAPSHOT_REMOVES_NOTHING.at(where, detail));
  }

  private static boolean has(List<Mark> marks, Mark.Kind kind) {
    return marks.stream().anyMatch(mark -> mark.kind() == kind);
  }
}
