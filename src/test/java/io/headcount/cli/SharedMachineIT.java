package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.HeadcountJob;
import io.headcount.model.Employee;
import io.headcount.runtime.engine.StateFolder;
import io.headcount.runtime.files.Scratch;
import io.headcount.testing.Await;
import io.headcount.testing.Folder;
import io.headcount.testing.LocalRun;
import io.headcount.testing.Run;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.functions.FilterFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a local run shows to the other users of its machine, and what it leaves there. */
@EnabledOnOs(OS.LINUX)
@Tag("external")
class SharedMachineIT {

  @TempDir Path root;
  @TempDir Path temp;

  /** Says that the job is under way, and holds it there. */
  public static final class Stall implements FilterFunction<Employee> {
    @Override
    public boolean filter(Employee employee) throws IOException {
      System.err.println("stalled");
      return System.in.read() < 0;
    }
  }

  private LocalRun stalledCount(Object... options) throws IOException {
    new Folder(root).file("e.csv", "id,dept", "1,A");
    return LocalRun.start(
        root,
        temp,
        "count",
        "--employees",
        "e.csv",
        "--transform",
        Stall.class.getName(),
        List.of(options));
  }

  @Test
  void aCountListensOnNoPortAndStillGetsItsFiles() throws Exception {
    new Folder(root).file("d.csv", "dept,site", "A,Seoul");
    try (LocalRun run = stalledCount("--departments", "d.csv")) {
      run.awaitOutput("stalled");
      assertThat(run.ports()).isEmpty();
      run.process().getOutputStream().close();
      assertThat(run.process().waitFor()).isZero();
      assertThat(run.log()).content(UTF_8).contains("EmployeeLeft(Seoul,1)");
    }
  }

  @Test
  void aLocalResultPassesThroughNoSocket() throws Exception {
    assertThat(Run.java(root, LocalRun.arguments(temp, "example", "--explain")).result())
        .contains("Take result")
        .doesNotContain("collect sink");
  }

  @Test
  void watchListensOnNoPortAndKeepsItsFilesToItsOwner() throws Exception {
    new Folder(root).file("roster/e.csv", "id,dept", "1,A");
    Files.createDirectory(root.resolve("retired"));
    openToAll(Files.createDirectory(root.resolve("state")));
    openToAll(Files.createFile(root.resolve("p.csv")));
    try (LocalRun run =
        LocalRun.start(
            root,
            temp,
            "watch",
            "--employees",
            "roster",
            "--retired",
            "retired",
            "--state",
            "state",
            "--problems",
            "p.csv")) {
      run.awaitOutput("EmployeeLeft(A,1)");
      assertThat(run.ports()).isEmpty();
      assertThat(mode(root.resolve("state"))).isEqualTo("rwx------");
      Await.until(() -> assertThat(mode(root.resolve("p.csv"))).isEqualTo("rw-------"));
    }
  }

  @Test
  void aFolderOfOtherThingsIsNeitherUsedForStateNorClosed() throws IOException {
    openToAll(new Folder(root).file("public/notes.txt", "hello").getParent());
    assertThatThrownBy(() -> new StateFolder(root.resolve("public")))
        .hasMessageContaining("Name a folder of its own");
    assertThat(mode(root.resolve("public"))).isEqualTo("rwxr-xr-x");
  }

  @Test
  void filesThatNamePeopleAreForTheirOwner() throws IOException {
    Folder folder = new Folder(root);
    List<Object> count = List.of("count", "--employees", folder.file("e.csv", "id,dept", "1,A"));
    Path problems = openToAll(folder.file("problems.csv", "older"));
    Path counts = openToAll(folder.file("counts.csv", "older"));
    Run.of(count, "--problems", problems, "--people", folder.path("people.csv"), "--output", counts)
        .result();
    Run.of(count, "--people", folder.path("people.xlsx")).result();
    Run.of(count, "--running", "--output", folder.path("running.csv")).result();

    for (String name : List.of("problems.csv", "people.csv", "people.xlsx", "running.csv")) {
      assertThat(mode(folder.path(name))).as(name).isEqualTo("rw-------");
    }
    assertThat(mode(counts)).isEqualTo("rwxr-xr-x");
  }

  @Test
  void theNextRunRemovesWhatAKilledOneLeftAndNothingOfOneThatRuns() throws Exception {
    try (LocalRun running = stalledCount("--sql", "SELECT * FROM employee_left")) {
      running.awaitOutput("stalled");
      File[] scratch = temp.toFile().listFiles();
      assertThat(scratch).hasSize(1);
      assertThat(mode(scratch[0].toPath())).isEqualTo("rwx------");
      Scratch.in(temp).close();
      assertThat(scratch[0]).isNotEmptyDirectory();
    }
    assertThat(temp).isNotEmptyDirectory();
    Run.java(root, LocalRun.arguments(temp, "example", "--explain")).result();
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void aTemporaryFolderThatIsMissingIsNamed() throws Exception {
    assertThat(Run.java(root, LocalRun.arguments(temp.resolve("missing"), "example")).refusal())
        .contains("The temporary folder " + temp.resolve("missing"), "-Djava.io.tmpdir")
        .doesNotContain("Exception");
  }

  /** A limit on the size of files stands in for a full disk, which takes root to arrange. */
  @Test
  void aTemporaryFolderThatIsFullIsNamed() throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 200; exec \"$@\"", "sh"));
    command.addAll(Run.javaCommand(LocalRun.arguments(temp, "example")).command());
    assertThat(Run.process(new ProcessBuilder(command), root, Map.of("LC_ALL", "C")).refusal())
        .contains("A disk is full", "the temporary folder " + temp)
        .doesNotContain("Exception");
    assertThat(temp).isEmptyDirectory();
  }

  /** Runs the example as Maven does, in a class loader that is closed before the process ends. */
  public static final class ThenCloseLoader {
    public static void main(String[] classPath) throws Exception {
      List<URL> urls = new ArrayList<>();
      for (String entry : classPath) {
        urls.add(Path.of(entry).toUri().toURL());
      }
      try (URLClassLoader loader =
          new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
        Thread.currentThread().setContextClassLoader(loader);
        loader
            .loadClass(HeadcountJob.class.getName())
            .getMethod("main", String[].class)
            .invoke(null, (Object) new String[] {"example", "--employee-delay=0"});
      }
      var hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
      hooks.setAccessible(true);
      ((Map<?, ?>) hooks.get(null))
          .keySet().stream()
              .filter(hook -> !hook.getClass().getName().startsWith("java.util.logging"))
              // Flink never removes this one. It loads no class, or the exit below would show it.
              .filter(hook -> !hook.toString().contains("TaskExecutorFileMergingManager"))
              .forEach(hook -> System.err.println("would run with no class loader: " + hook));
      System.exit(0);
    }

    private ThenCloseLoader() {}
  }

  @Test
  void nothingOfARunOutlivesItsClassLoader() throws Exception {
    String classPath = System.getProperty("java.class.path");
    assertThat(
            Run.java(
                root,
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + temp,
                "-cp",
                classPath,
                ThenCloseLoader.class.getName(),
                List.of(classPath.split(File.pathSeparator))))
        .isEqualTo(new Run(0, ExampleIT.SEVEN_LINES, ""));
    assertThat(temp).isEmptyDirectory();
  }

  private static Path openToAll(Path path) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
