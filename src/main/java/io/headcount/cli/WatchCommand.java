package io.headcount.cli;

import io.headcount.analysis.count.Count;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.Operators;
import io.headcount.runtime.Terminal;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.StateFolder;
import io.headcount.runtime.engine.UserJars;
import io.headcount.runtime.files.FilePaths;
import io.headcount.steps.Step;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountUpdate;
import io.headcount.watch.job.WatchPipeline;
import io.headcount.watch.kafka.Topic;
import io.headcount.watch.output.CountProblems;
import io.headcount.watch.output.JobFollower;
import io.headcount.watch.output.PrintSink;
import io.headcount.watch.output.ProblemSink;
import io.headcount.watch.output.Relay;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.jspecify.annotations.Nullable;

/** Keeps the counts right while rows keep coming. */
final class WatchCommand implements Command {
  private final Settings given;
  private final WatchPlaces places;

  WatchCommand(Settings given) {
    this.given = given;
    this.places = new WatchPlaces(given);
  }

  @Override
  public String redact(String message) {
    return places.redact(message);
  }

  @Override
  public void run(Terminal terminal) throws Exception {
    UserJars jars = UserJars.of(given.all(Setting.JAR));
    List<Step> steps = new UserSteps(given).steps(jars.loader());
    ReadOptions reading = Reading.options(given, true);
    WatchSettings settings =
        WatchSettings.of(
            reading,
            steps.stream().map(Step::name).toList(),
            ZoneId.systemDefault(),
            Engine.isLocal());
    checkChoices(settings);
    boolean explains = given.has(Setting.EXPLAIN);
    DepartmentFile lookup = Reading.departments(given).orElse(null);
    Map<String, String> departments = lookup == null ? null : lookup.load(reading.breakdown());
    Configuration user = FlinkOptions.of(given);
    // A cluster's client need not be able to reach the brokers.
    boolean runsHere = Engine.isLocal() && !explains;
    WatchPlaces.Opened opened = places.open(runsHere, given.text(Setting.DEPARTMENTS).orElse(null));

    Optional<Path> localState =
        Optional.ofNullable(places.state)
            .filter(path -> runsHere)
            .flatMap(path -> FilePaths.local(FilePaths.resolve(path)));
    try (StateFolder folder = localState.isPresent() ? new StateFolder(localState.get()) : null;
        Engine engine = Engine.forStreaming(user, places.state, folder)) {
      jars.shipWith(engine.env());
      boolean relayed = !Engine.isLocal() && !engine.isDetached();
      WatchPipeline job =
          WatchPipeline.of(engine.env(), opened.feeds(), steps, departments, settings);
      writeCounts(job.counts(), opened.counts(), settings, relayed);
      writeProblems(CountProblems.in(job.problems()), opened.problems(), relayed);
      if (explains) {
        terminal.out().print(engine.explain(jars.loader()));
        return;
      }
      JobClient running = engine.env().executeAsync("headcount watch");
      if (folder != null) {
        folder.saveOnExit(running);
      }
      if (!engine.isDetached()) {
        new JobFollower(terminal).follow(running, relayed);
      }
    }
  }

  private void checkChoices(WatchSettings settings) {
    if (given
        .word(Setting.DUPLICATES, Duplicates.class)
        .filter(Set.of(Duplicates.REFUSE, Duplicates.EACH)::contains)
        .isPresent()) {
      throw new UsageError("For watch, --duplicates is latest or replace.");
    }
    if (given.has(Setting.SNAPSHOTS)
        && (!settings.isSnapshots() || Topic.isMeantBy(places.employees))) {
      throw new UsageError(
          "watch takes only --snapshots names, on a folder: nothing else shows where a snapshot ends.");
    }
    if (Stream.of(Role.values())
        .map(role -> given.all(role.sheet))
        .anyMatch(sheets -> sheets.size() > 1 || sheets.contains("*"))) {
      throw new UsageError(
          "watch knows a row by its file and its line, so it reads one sheet of each.");
    }
    if (given.all(Setting.PER).stream().anyMatch(per -> per.matches("(?:age|tenure):.*"))) {
      throw new UsageError("watch takes no bands or cohorts. Use count or trend.");
    }
    if (new UserSteps(given).changesOrder()) {
      throw new UsageError(
          "watch keeps the rows in their order, so --transform takes neither rebalance nor parallelism=N.");
    }
  }

  private static void writeCounts(
      DataStream<CountUpdate> counts,
      @Nullable Topic topic,
      WatchSettings settings,
      boolean relayed) {
    if (topic == null) {
      Operators.endIn(
          relayed ? Relay.ofCounts(counts) : counts,
          relayed ? new DiscardingSink<>() : new PrintSink(),
          "print-counts",
          "Print counts");
    } else {
      ReadOptions options = settings.reading();
      Count count = new Count(options.today(), options.breakdown());
      topic.write(counts, count.columns());
    }
  }

  private void writeProblems(
      DataStream<ProblemLine> problems, @Nullable Topic topic, boolean relayed) {
    String file = places.problems;
    if (topic != null) {
      Operators.endIn(
          problems, topic.problemSink(), "write-problems-to-kafka", "Write problems to Kafka");
    } else {
      Operators.endIn(
          relayed && file == null ? Relay.ofProblems(problems) : problems,
          new ProblemSink(file == null ? null : FilePaths.resolve(file).getPath()),
          "report-problems",
          "Write problems");
    }
  }
}
