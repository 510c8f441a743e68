package io.headcount.watch.job;

import static org.apache.flink.api.common.eventtime.WatermarkStrategy.noWatermarks;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.schema.Role;
import io.headcount.runtime.Operators;
import io.headcount.runtime.SplitOffReports;
import io.headcount.steps.Step;
import io.headcount.watch.Entry;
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
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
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

  private static final TypeInformation<ProblemLine> PROBLEM = WatchProblem.TAG.getTypeInfo();

  /**
   * Adds the job to an environment.
   *
   * @param lookup null unless departments are looked up
   */
  public static WatchPipeline of(
      StreamExecutionEnvironment env,
      Map<Role, Feed> feeds,
      List<Step> steps,
      @Nullable DepartmentFile lookup,
      WatchSettings settings)
      throws IOException {
    Map<String, String> departments = lookup == null ? null : lookup.load(settings.breakdown());
    List<DataStream<ProblemLine>> problems = new ArrayList<>();
    List<DataStream<Fact>> facts = new ArrayList<>();
    List<DataStream<Tuple2<String, Arrival>>> toHold = new ArrayList<>();
    for (Map.Entry<Role, Feed> source : feeds.entrySet()) {
      Feed feed = source.getValue();
      boolean isRoster = source.getKey() == Role.ROSTER;
      String input = isRoster ? "roster" : "retired";
      SingleOutputStreamOperator<Arrival> read = read(env, input, feed, source.getKey(), settings);
      SingleOutputStreamOperator<Arrival> checked = feed.checked(read, input);
      DataStream<Arrival> transformed = Transforms.apply(checked, isRoster ? steps : List.of());
      Route route = new Route(settings, isRoster ? departments : null);
      SingleOutputStreamOperator<Fact> direct =
          named(transformed.process(route).returns(Fact.TYPE), "route-" + input);
      problems.add(problemsOf(read).union(problemsOf(direct)));
      DataStream<Fact> ofInput = direct;
      if (feed.hasKeys()) {
        DataStream<Mark> marks = checked.getSideOutput(Mark.ASIDE);
        ofInput = direct.union(trackKeys(direct, marks, input, settings, problems));
      }
      facts.add(ofInput);
      if (isRoster && !feed.hasKeys()) {
        toHold.add(direct.getSideOutput(Route.DETOUR));
      } else if (!isRoster && settings.isSnapshots()) {
        toHold.add(named(ofInput.map(WatchPipeline::byPerson, Route.KEYED), "copy-retire-ids"));
      }
    }
    if (!toHold.isEmpty()) {
      facts.add(takeSnapshots(union(toHold), settings, problems));
    }

    // The state's checksum is of one column's departments, and not of the other ways to name them.
    Map<String, String> listed =
        lookup == null
            ? null
            : lookup
                .lookingIn(Objects.toString(lookup.key(), "column 1"))
                .load(settings.breakdown());
    Map<String, String> stateSettings = StateSettings.of(settings, feeds, listed);
    SingleOutputStreamOperator<CountChange> changes =
        union(facts)
            .keyBy(Fact::key, Types.STRING)
            .process(new TrackPerson(settings, stateSettings));
    named(changes.returns(CountChange.TYPE), "track-each-person");
    problems.add(problemsOf(changes));
    if (feeds.containsKey(Role.RETIRED)) {
      SingleOutputStreamOperator<ProblemLine> unmatched =
          changes.getSideOutput(UnmatchedList.VERDICTS).flatMap(new UnmatchedList(), PROBLEM);
      problems.add(named(unmatched, "match-retired-list").setParallelism(1));
    }
    CountGroups count = new CountGroups(stateSettings, settings.breakdown());
    SingleOutputStreamOperator<CountUpdate> counts =
        changes.keyBy(CountChange::counter, Types.INT).process(count).returns(CountUpdate.TYPE);
    return new WatchPipeline(named(counts, "count-departments"), union(problems));
  }

  private static SingleOutputStreamOperator<Arrival> read(
      StreamExecutionEnvironment env, String input, Feed feed, Role role, WatchSettings settings) {
    SingleOutputStreamOperator<Either<Arrival, ProblemLine>> mixed =
        env.fromSource(feed.source(role, settings), noWatermarks(), input, Arrival.OR_PROBLEM);
    named(mixed, "watch-" + input + "-" + feed.kind());
    SplitOffReports<Arrival, ProblemLine> split =
        new SplitOffReports<>(WatchProblem.TAG, problem -> 0L);
    return named(mixed.process(split).returns(Arrival.TYPE), "check-" + input);
  }

  private static DataStream<Fact> trackKeys(
      SingleOutputStreamOperator<Fact> routed,
      DataStream<Mark> marks,
      String input,
      WatchSettings settings,
      List<DataStream<ProblemLine>> problems) {
    SingleOutputStreamOperator<Mark> clearings =
        marks.keyBy(mark -> "", Types.STRING).process(new ClearTables());
    named(clearings.returns(Mark.TYPE), "clear-" + input + "-tables");
    SingleOutputStreamOperator<Fact> facts =
        routed
            .getSideOutput(Route.DETOUR)
            .keyBy(arrival -> arrival.f0, Types.STRING)
            .connect(clearings.broadcast(TrackKey.CLEARINGS))
            .process(new TrackKey(settings), Fact.TYPE);
    named(facts, "track-" + input + "-keys");
    SingleOutputStreamOperator<ProblemLine> unmatched =
        facts
            .getSideOutput(UnmatchedDeletions.OUTCOMES)
            .keyBy(outcome -> outcome.f0 + ":" + outcome.f1, Types.STRING)
            .process(new UnmatchedDeletions());
    named(unmatched.returns(PROBLEM), "match-" + input + "-deletions");
    problems.add(unmatched.union(problemsOf(clearings), problemsOf(facts)));
    return facts;
  }

  private static Tuple2<String, Arrival> byPerson(Fact retired) throws IOException {
    Entry entry = PersonFormat.read(retired.news()).entries().get(0);
    return Tuple2.of(retired.key(), Arrival.of(entry));
  }

  private static DataStream<Fact> takeSnapshots(
      DataStream<Tuple2<String, Arrival>> arrivals,
      WatchSettings settings,
      List<DataStream<ProblemLine>> problems) {
    SingleOutputStreamOperator<Tuple2<String, Arrival>> passed =
        arrivals.keyBy(arrival -> "", Types.STRING).process(new HoldShortSnapshots(settings));
    named(passed.returns(Route.KEYED), "hold-short-snapshots");
    SingleOutputStreamOperator<Fact> facts =
        passed.keyBy(arrival -> arrival.f0, Types.STRING).process(new TakeSnapshots(settings));
    named(facts.returns(Fact.TYPE), "take-snapshots");
    problems.add(problemsOf(passed).union(problemsOf(facts)));
    return facts;
  }

  /** Sets the operator's uid, and shows a uid like "take-snapshots" as "Take snapshots". */
  private static <T> SingleOutputStreamOperator<T> named(
      SingleOutputStreamOperator<T> operator, String uid) {
    String name = Character.toUpperCase(uid.charAt(0)) + uid.substring(1).replace('-', ' ');
    return Operators.named(operator, uid, name);
  }

  private static DataStream<ProblemLine> problemsOf(SingleOutputStreamOperator<?> operator) {
    return operator.getSideOutput(WatchProblem.TAG);
  }

  private static <T> DataStream<T> union(List<DataStream<T>> streams) {
    return streams.stream().reduce((some, more) -> some.union(more)).orElseThrow();
  }
}
