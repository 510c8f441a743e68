package io.headcount.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.output.Published;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.options.Viewer;
import io.headcount.runtime.engine.Engine;
import io.headcount.testing.Await;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.core.execution.JobClient;
import org.junit.jupiter.api.Test;

/** One process does many runs on one local Flink, and none of them leaves anything behind. */
class RunIT extends InFolder {

  /** The threads of Flink's own pools, which it starts as it needs them and keeps until it ends. */
  private static final String OF_FLINK =
      "(?i)(?:flink-|mini-cluster-|jobmanager-(?:io|future)|blocking-shuffle-io|RpcService-).*";

  /** Those that it starts only once. */
  private static final String OF_ITS_START =
      "(?:Timer-|IOManager |pool-|taskmanager_|resourcemanager_).*";

  /** The threads that Java and Flink keep once for a whole process. */
  private static final String OF_THE_PROCESS =
      "ForkJoinPool.*|CompletableFutureDelayScheduler|FlinkCompletableFutureDelayScheduler.*";

  @Test
  void aRunHandsBackItsResultAndItsSummary() throws Exception {
    Outcome outcome = count(Run.LOCAL, "id,dept~1,A~2,A~3,B");

    try (Published result = ((Outcome.Counted) outcome).result()) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      result.writeTo(text);
      assertThat(text.toString(UTF_8)).isEqualTo("EmployeeLeft(A,2)\nEmployeeLeft(B,1)\n");
      assertThat(result.summary().texts("Rows read")).containsExactly("3 = 3 counted");
    }
  }

  @Test
  void aClusterHandsBackWhatALocalFlinkDoes() throws Exception {
    Path roster = exports.file("e.csv", "id,dept~1,A~2,A~2,A~3,B");
    Path people = root.resolve("people.csv");
    Run local = Run.of("count", roster, "--people", people);
    String listed = Files.readString(people);
    Files.delete(people);

    Run remote = Run.onCluster("count", roster, "--people", people);

    assertThat(remote).isEqualTo(local);
    assertThat(remote.out()).isEqualTo("EmployeeLeft(A,2)\nEmployeeLeft(B,1)\n");
    assertThat(people).hasContent(listed);
  }

  @Test
  void orElseItsQuestionsWithTheirEvidence() throws Exception {
    Question question = ((Outcome.Questions) count(Run.LOCAL, "id,dept~1,A~1,B")).first();

    assertThat(question.cause()).isEqualTo(ProblemKind.CONFLICT);
    assertThat(question.choices()).extracting(Question.Choice::total).startsWith(1L, 2L);
  }

  @Test
  void noRunPrintsOrLeavesAThreadAFileOrAProperty() throws Exception {
    Path temp = Files.createDirectory(root.resolve("temp"));
    Option inTemp = Setting.FLINK_OPTION.to("io.tmp.dirs=" + temp);
    Path lookup = exports.file("d.csv", "dept,unit~A,X");
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Properties properties = (Properties) System.getProperties().clone();
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setErr(System.out);
    try (Engine engine = Engine.local()) {
      ((Outcome.Counted) count(engine, "id,dept~1,A", inTemp)).result().close();
      Await.until(
          () ->
              assertThat(threadsSince(before))
                  .allMatch(name -> name.matches(OF_FLINK) || name.matches(OF_ITS_START)));
      Set<Thread> started = Thread.getAllStackTraces().keySet();
      List<Path> ofFlink = workingFolders(temp);
      List<Callable<Outcome>> runs =
          List.of(
              () -> count(engine, "id,dept~1,A", inTemp, Setting.DEPARTMENTS.to(lookup)),
              () -> count(engine, "id,dept~1,A~1,B", inTemp, Setting.DEPARTMENTS.to(lookup)),
              () -> count(engine, "", inTemp),
              () -> cancelledOnceItRuns(engine, inTemp),
              () -> count(engine, "id,dept~1,A", inTemp));
      List<Class<?>> outcomes = new ArrayList<>();

      for (Callable<Outcome> run : runs) {
        Outcome outcome = run.call();
        outcomes.add(outcome.getClass());
        if (outcome instanceof Outcome.Counted counted) {
          counted.result().close();
        }
        Await.until(
            () -> assertThat(threadsSince(started)).allMatch(name -> name.matches(OF_FLINK)));
        Await.until(
            () ->
                assertThat(filesIn(temp))
                    .allMatch(name -> name.matches("headcount\\.lock|flink-rpc-akka.*")));
      }

      assertThat(outcomes)
          .containsExactly(
              Outcome.Counted.class,
              Outcome.Questions.class,
              Outcome.Refused.class,
              Outcome.Cancelled.class,
              Outcome.Counted.class);
      assertThat(workingFolders(temp))
          .as("it is still the same Flink")
          .hasSize(1)
          .isEqualTo(ofFlink);
    } finally {
      System.setOut(out);
      System.setErr(err);
    }

    assertThat(printed.toString(UTF_8)).isEmpty();
    assertThat(System.getProperties()).isEqualTo(properties);
    assertThat(temp).isEmptyDirectory();
    Await.until(() -> assertThat(threadsSince(before)).isEmpty());
  }

  @Test
  void aRunThatIsCancelledWhileItReadsWritesNoFile() throws Exception {
    Thread.currentThread().interrupt();
    Outcome outcome = count(Run.LOCAL, "id,dept~1,A", Setting.OUTPUT.to(root.resolve("out.csv")));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome).isInstanceOf(Outcome.Cancelled.class);
    assertThat(root.resolve("out.csv")).doesNotExist();
  }

  /** The example holds its employees back for an hour, so only the cancelling can end it. */
  private static Outcome cancelledOnceItRuns(Engine engine, Option inTemp) throws Exception {
    Viewer impatient =
        new Viewer() {
          @Override
          public Closeable follow(JobClient job) {
            Await.until(() -> assertThat(job.getJobStatus().get()).isEqualTo(JobStatus.RUNNING));
            Thread.currentThread().interrupt();
            return () -> {};
          }
        };
    Settings settings = new Settings(List.of(inTemp, Setting.EMPLOYEE_DELAY.to(3_600_000)));
    Outcome outcome = Command.EXAMPLE.with(settings).on(engine, impatient);
    assertThat(Thread.interrupted()).isTrue();
    return outcome;
  }

  private Outcome count(Engine engine, String roster, Option... more) throws Exception {
    Path file = Files.writeString(root.resolve("e.csv"), roster.replace('~', '\n'));
    Settings settings = new Settings(List.of(more)).with(Setting.EMPLOYEES.to(file));
    return Command.COUNT.with(settings).on(engine, Viewer.NOBODY);
  }

  private static List<String> threadsSince(Set<Thread> before) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !before.contains(thread))
        .map(Thread::getName)
        .filter(name -> !name.matches(OF_THE_PROCESS))
        .toList();
  }

  private static List<String> filesIn(Path folder) {
    return FileUtils.listFiles(folder.toFile(), null, true).stream().map(File::getName).toList();
  }

  /** Each Flink that starts makes one, with a name of its own. */
  private static List<Path> workingFolders(Path temp) throws IOException {
    try (Stream<Path> all =
        Files.find(
            temp, 2, (path, about) -> path.getFileName().toString().startsWith("minicluster_"))) {
      return all.toList();
    }
  }
}
