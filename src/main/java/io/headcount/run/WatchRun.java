package io.headcount.run;

import io.headcount.analysis.count.Count;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.discovery.PeopleTables;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.input.Reading;
import io.headcount.run.options.FlinkOptions;
import io.headcount.run.options.UserSteps;
import io.headcount.run.options.Viewer;
import io.headcount.run.options.WatchPlaces;
import io.headcount.runtime.Operators;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.engine.StateFolder;
import io.headcount.runtime.engine.UserJars;
import io.headcount.runtime.files.FilePaths;
import io.headcount.steps.Step;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountUpdate;
import io.headcount.watch.job.WatchPipeline;
import io.headcount.watch.kafka.Topic;
import io.headcount.watch.output.Console;
import io.headcount.watch.output.CountProblems;
import io.headcount.watch.output.JobFollower;
import io.headcount.watch.output.PrintSink;
import io.headcount.watch.output.ProblemSink;
import io.headcount.watch.output.Relay;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the counts right while rows keep coming. It never ends, so its viewer gets them line by
 * line.
 */
final class WatchRun extends Run {
  private final WatchPlaces places;

  WatchRun(Settings settings) {
    super(settings);
    this.places = new WatchPlaces(settings);
  }

  @Override
  public String redact(String message) {
    return places.redact(message);
  }

  @Override
  Outcome execute(Engine engine, Viewer viewer) throws Exception {
    try (UserJars jars = UserJars.of(settings.all(Setting.JAR))) {
      List<Step> steps = new UserSteps(settings).steps(jars.loader());
      ReadOptions reading = Reading.options(settings, today, true);
      List<String> names = steps.stream().map(Step::name).toList();
      WatchSettings watch =
          WatchSettings.of(reading, names, ZoneId.systemDefault(), engine.isLocal());
      checkChoices(watch);
      DepartmentFile lookup = DepartmentFile.in(settings).orElse(null);

      Configuration user = FlinkOptions.of(settings);
      // A cluster's client need not be able to reach the brokers.
      boolean runsHere = engine.isLocal() && !settings.has(Setting.EXPLAIN);
      WatchPlaces.Opened opened =
          places.open(runsHere, settings.text(Setting.DEPARTMENTS).orElse(null));
      Optional<Path> localState =
          Optional.ofNullable(places.state)
              .filter(path -> runsHere)
              .flatMap(path -> FilePaths.local(FilePaths.resolve(path)));
      try (StateFolder folder = localState.isPresent() ? new StateFolder(localState.get()) : null;
          Console console = Console.of(engine.isLocal() ? viewer::show : null);
          FlinkJob job = engine.forStreaming(user, places.state, folder)) {
        jars.shipWith(job.env());
        boolean relayed = !job.isLocal() && !job.isDetached();
        WatchPipeline pipeline = WatchPipeline.of(job.env(), opened.feeds(), steps, lookup, watch);
        writeCounts(pipeline.counts(), opened.counts(), watch, console, relayed);
        writeProblems(CountProblems.in(pipeline.problems()), opened.problems(), console, relayed);
        if (settings.has(Setting.EXPLAIN)) {
          return new Outcome.Done(job.explain(jars.loader()));
        }
        JobClient running = job.env().executeAsync("headcount watch");
        if (folder != null) {
          folder.saveOnExit(running);
        }
        if (!job.isDetached()) {
          new JobFollower(viewer::show).follow(running, relayed);
        }
        return new Outcome.Done("");
      }
    }
  }

  private void checkChoices(WatchSettings watch) {
    UsageError.require(
        settings.word(Setting.DUPLICATES, Duplicates.class).stream()
            .allMatch(Set.of(Duplicates.LATEST, Duplicates.REPLACE, Duplicates.JOBS)::contains),
        "For watch, --duplicates is latest, replace or jobs.");
    UsageError.require(
        !settings.has(Setting.EXPORTED),
        "watch judges each row on the day that it is, so it takes no --exported.");
    UsageError.require(
        !settings.has(Setting.SNAPSHOTS)
            || (watch.isSnapshots() && !Topic.isMeantBy(places.employees)),
        "watch takes only --snapshots names, on a folder: nothing else shows where a snapshot ends.");
    UsageError.require(
        Stream.of(Role.values())
            .map(role -> settings.all(role.sheet))
            .noneMatch(
                sheets ->
                    sheets.size() > 1
                        || sheets.stream().anyMatch(PeopleTables.ALL_SHEETS::contains)),
        "watch knows a row by its file and its line, so it reads one sheet of each.");
    UsageError.require(
        settings.all(Setting.PER).stream().noneMatch(per -> per.matches("(?:age|tenure):.*")),
        "watch takes no bands or cohorts. Use count or trend.");
    UsageError.require(
        !new UserSteps(settings).changesOrder(),
        "watch keeps the rows in their order, so --transform takes neither rebalance nor parallelism=N.");
  }

  private static void writeCounts(
      DataStream<CountUpdate> counts,
      @Nullable Topic topic,
      WatchSettings settings,
      Console console,
      boolean relayed) {
    if (topic == null) {
      Operators.endIn(
          relayed ? Relay.ofCounts(counts) : counts,
          relayed ? new DiscardingSink<>() : new PrintSink(console),
          "print-counts",
          "Print counts");
    } else {
      ReadOptions options = settings.reading();
      Count count = new Count(options.today(), options.breakdown());
      topic.write(counts, count.columns());
    }
  }

  private void writeProblems(
      DataStream<ProblemLine> problems, @Nullable Topic topic, Console console, boolean relayed) {
    String file = places.problems;
    if (topic != null) {
      Operators.endIn(
          problems, topic.problemSink(), "write-problems-to-kafka", "Write problems to Kafka");
    } else {
      Operators.endIn(
          relayed && file == null ? Relay.ofProblems(problems) : problems,
          new ProblemSink(file == null ? null : FilePaths.resolve(file).getPath(), console),
          "report-problems",
          "Write problems");
    }
  }
}
