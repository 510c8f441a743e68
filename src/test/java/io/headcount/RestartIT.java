package io.headcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.analysis.JobOutput;
import io.headcount.analysis.count.RunningCount;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.output.Delivery;
import io.headcount.output.Published;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.pipeline.Pipeline;
import io.headcount.question.Answer;
import io.headcount.question.RunningLine;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.engine.Workload;
import io.headcount.source.FileInput;
import io.headcount.source.Inputs;
import io.headcount.source.TableInputs;
import io.headcount.steps.Step;
import io.headcount.testing.Folder;
import io.headcount.testing.TestFlink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A task that fails part-way and restarts changes no count and no figure of the summary. */
class RestartIT {

  private static final Set<String> FAILED = ConcurrentHashMap.newKeySet();

  @TempDir Path root;

  /** Fails once, on a subtask's record number {@code at}. */
  private static final class FailOnce<T> implements FilterFunction<T> {
    private final String name;
    private final int at;
    private int seen;

    FailOnce(String name, int at) {
      this.name = name;
      this.at = at;
    }

    @Override
    public boolean filter(T value) {
      if (++seen == at && FAILED.add(name)) {
        throw new IllegalStateException("injected failure in " + name);
      }
      return true;
    }
  }

  private record Failing(Inputs files, int at) implements Inputs {
    @Override
    public AuditSettings describe(CountRules rules, boolean listsEveryProblem) {
      return files.describe(rules, listsEveryProblem);
    }

    @Override
    public DataStream<RosterShard> roster(
        List<Step> steps, boolean inOrder, int rowsPerGroup, Diagnostics diagnostics)
        throws IOException {
      return files
          .roster(steps, inOrder, rowsPerGroup, diagnostics)
          .filter(new FailOnce<>("roster", at * 2));
    }

    @Override
    public Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics) {
      return files.retired(diagnostics).map(ids -> ids.filter(new FailOnce<>("retired", at)));
    }
  }

  @Test
  void failuresInEveryReaderAndInTheDeliveryChangeNothing() throws Exception {
    Folder folder = new Folder(root);
    folder.file(
        "e.csv",
        "id,dept",
        IntStream.range(0, 60_000)
            .mapToObj(id -> id % 59_000 + ",D" + id % 10)
            .collect(joining("\n")));
    folder.file(
        "r.csv",
        "id",
        IntStream.range(0, 20_000).mapToObj(id -> Integer.toString(id * 3)).collect(joining("\n")));

    String undisturbed = count(0);
    assertThat(undisturbed)
        .contains("60,000 = 39,333 counted + 19,667 left", "1,000 repeats", "333 matched nobody");
    assertThat(count(2)).isEqualTo(undisturbed);
    assertThat(FAILED).containsExactlyInAnyOrder("roster", "retired", "delivery");
  }

  private String count(int failAt) throws Exception {
    TestFlink.start();
    Configuration settings =
        Configuration.fromMap(
            Map.of(
                "parallelism.default",
                "3",
                "restart-strategy.fixed-delay.delay",
                "0 ms",
                // More slices than subtasks, so that one of them has a second batch to fail on.
                "headcount.slice-size",
                "20 kb",
                "collect-sink.batch-size.max",
                "16 kb"));
    LocalDate today = LocalDate.of(2026, 1, 1);
    ReadOptions options =
        ReadOptions.defaults(today)
            .with(
                Settings.NONE.with(
                    List.of(
                        Setting.EMPLOYEES.to(root.resolve("e.csv")),
                        Setting.RETIRED.to(root.resolve("r.csv")))));
    FileInput roster = FileInput.survey(FoundInput.of(Role.ROSTER, options), options, 0);
    FileInput retired = FileInput.survey(FoundInput.of(Role.RETIRED, options), options, 1);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, true, UTF_8);
    try (FlinkJob flink = Engine.ofProcess().forBatch(settings, new Workload(0, 0, false))) {
      Inputs files = new TableInputs(flink.env(), roster, retired, List.of(), List.of(), options);
      Answer<RunningLine> answer =
          new Pipeline(
                  new Failing(files, failAt),
                  Settings.NONE,
                  List.of(),
                  today,
                  List.of(),
                  true,
                  true)
              .answer(new RunningCount(today), null)
              .answer();
      // The client can hold only a small batch.
      Answer<RunningLine> outcomes =
          answer.withResults(
              answer
                  .results()
                  .filter(new FailOnce<>("delivery", failAt * 10_000))
                  .setParallelism(1));
      OutputPlan<RunningLine> plan =
          new OutputPlan<>(
              RunningCount.COLUMNS,
              Report.Maker.none(),
              null,
              List.of(new OutputPlan.Target(Format.RECORDS, null)),
              null,
              null,
              Sharing.NONE,
              0);
      try (Published result =
          Delivery.of(flink, new JobOutput<>(outcomes, null), plan)
              .run("restarts", job -> () -> {})
              .orElseThrow()) {
        result.writeTo(out);
        out.print(result.summary().asText());
      }
    }
    return printed.toString(UTF_8);
  }
}
