package io.headcount.watch.job;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.read.schema.Role;
import io.headcount.runtime.Operators;
import io.headcount.runtime.SplitOffReports;
import io.headcount.steps.Step;
import io.headcount.watch.Mark;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.capture.ClearTables;
import io.headcount.watch.capture.TrackKey;
import io.headcount.watch.capture.UnmatchedDeletions;
import io.headcount.watch.count.CountChange;
import io.headcount.watch.count.CountGroups;
import io.headcount.watch.count.CountUpdate;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.Feed;
import io.headcount.watch.feed.Route;
import io.headcount.watch.feed.Transforms;
import io.headcount.watch.person.Fact;
import io.headcount.watch.person.PersonFormat;
import io.headcount.watch.person.TrackPerson;
import io.headcount.watch.person.UnmatchedList;
import io.headcount.watch.snapshot.HoldShortSnapshots;
import io.headcount.watch.snapshot.TakeSnapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/**
 * The wiring of the job that never ends. Both inputs are keyed by id, so a retire id that comes
 * late is one state read; from broadcast state it would be a scan of every department.
 *
 * <pre>
 * each input -> route -+------------------------------+-> track each person -> +1, -1 -> count
 *      |               +-> by Kafka key, or snapshot -+
 *      +-> marks -> clear tables -^
 * </pre>
 *
 * <p>Savepoints find their operators by uid, so no uid here may change.
 */
public record WatchPipeline(DataStream<CountUpdate> counts, DataStream<ProblemLine> problems) {

  /**
   * Adds the job to an environment.
   *
   * @param departments as {@link DepartmentFile#load} gives them, if they are looked up
   */
  public static WatchPipeline of(
      StreamExecutionEnvironment env,
      Map<Role, Feed> feeds,
      List<Step> steps,
      @Nullable Map<String, String> departments,
      WatchSettings settings) {
    List<DataStream<ProblemLine>> problems = new ArrayList<>();
    List<DataStream<Fact>> facts = new ArrayList<>();
    List<DataStream<Tuple2<String, Arrival>>> toHold = new ArrayList<>();
    feeds.forEach(
        (role, feed) -> {
          boolean isRoster = role == Role.ROSTER;
          String input = isRoster ? "roster" : "retired";
          SingleOutputStreamOperator<Arrival> read = read(env, input, feed, role, settings);
          SingleOutputStreamOperator<Arrival> checked = feed.checked(read, input);
          SingleOutputStreamOperator<Fact> direct =
              Operators.named(
                  Transforms.apply(checked, isRoster ? steps : List.of())
                      .process(new Route(settings, isRoster ? departments : null))
                      .returns(Fact.TYPE),
                  "route-" + input,
                  "Route " + input);
          problems.add(
              read.getSideOutput(WatchProblem.TAG).union(direct.getSideOutput(WatchProblem.TAG)));
          DataStream<Fact> ofInput =
              feed.hasKeys()
                  ? direct.union(
                      trackKeys(
                          direct, checked.getSideOutput(Mark.ASIDE), input, settings, problems))
                  : direct;
          facts.add(ofInput);
          if (isRoster && !feed.hasKeys()) {
            toHold.add(direct.getSideOutput(Route.DETOUR));
          } else if (!isRoster && settings.isSnapshots()) {
            toHold.add(byPerson(ofInput));
          }
        });
    if (!toHold.isEmpty()) {
      facts.add(takeSnapshots(union(toHold), settings, problems));
    }

    Map<String, String> meaning = StateSettings.of(settings, feeds, departments);
    SingleOutputStreamOperator<CountChange> changes =
        Operators.named(
            union(facts)
                .keyBy(Fact::key, Types.STRING)
                .process(new TrackPerson(settings, meaning))
                .returns(CountChange.TYPE),
            "track-each-person",
            "Track each person");
    problems.add(changes.getSideOutput(WatchProblem.TAG));
    if (feeds.containsKey(Role.RETIRED)) {
      problems.add(
          Operators.named(
                  changes
                      .getSideOutput(UnmatchedList.VERDICTS)
                      .flatMap(new UnmatchedList(), WatchProblem.TAG.getTypeInfo()),
                  "match-retired-list",
                  "Match retired list")
              .setParallelism(1));
    }
    return new WatchPipeline(
        Operators.named(
            changes
                .keyBy(CountChange::counter, Types.INT)
                .process(new CountGroups(meaning, settings.breakdown()))
                .returns(CountUpdate.TYPE),
            "count-departments",
            "Count departments"),
        union(problems));
  }

  private static SingleOutputStreamOperator<Arrival> read(
      StreamExecutionEnvironment env, String input, Feed feed, Role role, WatchSettings settings) {
    DataStream<Either<Arrival, ProblemLine>> mixed =
        Operators.named(
            env.fromSource(
                feed.source(role, settings),
                WatermarkStrategy.noWatermarks(),
                input,
                Arrival.OR_PROBLEM),
            "watch-" + input + "-" + feed.kind(),
            "Watch " + input + " " + feed.kind());
    return Operators.named(
        mixed
            .process(new SplitOffReports<Arrival, ProblemLine>(WatchProblem.TAG, problem -> 0L))
            .returns(Arrival.TYPE),
        "check-" + input,
        "Check " + input);
  }

  private static DataStream<Fact> trackKeys(
      SingleOutputStreamOperator<Fact> routed,
      DataStream<Mark> marks,
      String input,
      WatchSettings settings,
      List<DataStream<ProblemLine>> problems) {
    SingleOutputStreamOperator<Mark> clearings =
        Operators.named(
            marks.keyBy(mark -> "", Types.STRING).process(new ClearTables()).returns(Mark.TYPE),
            "clear-" + input + "-tables",
            "Clear " + input + " tables");
    SingleOutputStreamOperator<Fact> facts =
        Operators.named(
            routed
                .getSideOutput(Route.DETOUR)
                .keyBy(arrival -> arrival.f0, Types.STRING)
                .connect(clearings.broadcast(TrackKey.CLEARINGS))
                .process(new TrackKey(settings), Fact.TYPE),
            "track-" + input + "-keys",
            "Track " + input + " keys");
    DataStream<ProblemLine> unmatched =
        Operators.named(
            facts
                .getSideOutput(UnmatchedDeletions.OUTCOMES)
                .keyBy(outcome -> outcome.f0 + ":" + outcome.f1, Types.STRING)
                .process(new UnmatchedDeletions())
                .returns(WatchProblem.TAG.getTypeInfo()),
            "match-" + input + "-deletions",
            "Match " + input + " deletions");
    problems.add(
        unmatched.union(
            clearings.getSideOutput(WatchProblem.TAG), facts.getSideOutput(WatchProblem.TAG)));
    return facts;
  }

  private static DataStream<Tuple2<String, Arrival>> byPerson(DataStream<Fact> retired) {
    return Operators.named(
        retired.map(
            fact ->
                Tuple2.of(fact.key(), Arrival.of(PersonFormat.read(fact.news()).entries().get(0))),
            Route.KEYED),
        "copy-retire-ids",
        "Copy retire ids");
  }

  private static DataStream<Fact> takeSnapshots(
      DataStream<Tuple2<String, Arrival>> arrivals,
      WatchSettings settings,
      List<DataStream<ProblemLine>> problems) {
    SingleOutputStreamOperator<Tuple2<String, Arrival>> passed =
        Operators.named(
            arrivals
                .keyBy(arrival -> "", Types.STRING)
                .process(new HoldShortSnapshots(settings))
                .returns(Route.KEYED),
            "hold-short-snapshots",
            "Hold short snapshots");
    SingleOutputStreamOperator<Fact> facts =
        Operators.named(
            passed
                .keyBy(arrival -> arrival.f0, Types.STRING)
                .process(new TakeSnapshots(settings))
                .returns(Fact.TYPE),
            "take-snapshots",
            "Take snapshots");
    problems.add(
        passed.getSideOutput(WatchProblem.TAG).union(facts.getSideOutput(WatchProblem.TAG)));
    return facts;
  }

  private static <T> DataStream<T> union(List<DataStream<T>> streams) {
    return streams.stream().reduce((some, more) -> some.union(more)).orElseThrow();
  }
}
