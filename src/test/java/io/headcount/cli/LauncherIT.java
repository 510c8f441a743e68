package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.Distribution;
import io.headcount.testing.Folder;
import io.headcount.testing.Pages;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The unpacked distribution, mostly on a stand-in for Java that prints its arguments. */
@EnabledOnOs(OS.LINUX)
@Tag("external")
class LauncherIT {

  private static final String FIRST_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";
  private static final String DIRECTIVES = "-XX:CompilerDirectivesFile=";
  private static final String ARCHIVE = "-XX:SharedArchiveFile=";

  /** It makes an archive only once it has read the file "go", and notes each start in "starts". */
  private static final String FAKE_JAVA =
      """
      #!/bin/sh
      jdk=${0%/bin/java}
      echo "$1" >>"$jdk/starts"
      case $1 in
        -XX:ArchiveClassesAtExit=* | -XX:AOTCacheOutput=*)
          read -r _ <"$jdk/go"
          exec touch "${1#*=}" ;;
        -XshowSettings*) printf '    java.home = %s\\n    java.version = 11.0.2\\n' "$jdk" >&2 ;;
      esac
      printf '%s\\n' "$@" "pid=$$" "LC_ALL=$LC_ALL"
      exit "${STATUS:-0}"
      """;

  private static Distribution installed;

  @TempDir Path root;
  private Folder folder;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeAll
  static void unpack(@TempDir Path home) throws Exception {
    installed = new Distribution(home.resolve("my tools"));
    installed.unpack();
  }

  @BeforeEach
  void useFakeJavaAndNoCache() throws IOException {
    folder = new Folder(root);
    Files.setPosixFilePermissions(
        folder.file("a jdk/bin/java", FAKE_JAVA), PosixFilePermissions.fromString("rwx------"));
    folder.file("a jdk/release", "JAVA_VERSION=\"17.0.2\"");
    folder.file("a jdk/lib/modules", "");
    folder.file("small.csv", "id,dept", "1,A", "2,A");
    environment.put("JAVA_HOME", folder.path("a jdk").toString());
    environment.put("XDG_CACHE_HOME", folder.path("small.csv/unwritable").toString());
  }

  @Test
  void countsFromAnArchiveAndAsksBeforeFlinkStarts() throws Exception {
    useRealJava();
    environment.put("XDG_CACHE_HOME", folder.path("cache").toString());
    assertThat(run("--warm-up")).isEqualTo(new Run(0, "", ""));

    environment.put("JAVA_OPTS", "-XX:+UseG1GC -Xlog:class+load:file=loaded");
    environment.put("LC_ALL", "C");
    folder.file("kinds.csv", "id,dept,kind", "1,A,정규직", "2,A,other");
    // A script carries the bytes, which this JVM's own locale might garble.
    Path script = folder.file("count.sh", "\"$1\" count --employees kinds.csv --only kind=정규직");
    assertThat(run(installed.command().command("sh", script.toString(), launcher())).result())
        .isEqualTo("EmployeeLeft(A,1)\n");
    assertThat(folder.path("loaded"))
        .content()
        .contains("minicluster.MiniCluster source: shared objects file", "org.apache.pekko.");

    folder.file("odd.csv", "a,b", "1,x");
    assertThat(run("count", "--employees", "odd.csv").refusal())
        .contains("\nheadcount count --employees odd.csv --dept-column <COLUMN>");
    assertThat(folder.path("loaded"))
        .content()
        .contains("io.headcount.run.trial.Trial")
        .doesNotContain("org.apache.pekko.");
  }

  @Test
  void theFlagsOfALargeRunPrintNothingAndHideNoComplaint() throws Exception {
    useRealJava();
    Run help = run("count", "--employees", ".", "--version");
    assertThat(help.result()).matches("headcount \\S+\n");
    assertThat(help.err()).isEmpty();

    environment.put("JAVA_OPTS", "-Xmx1k");
    assertThat(run("count", "--employees", ".").refusal()).contains("heap");
  }

  @Test
  void becomesJavaThroughLinksAndPassesEveryArgument() throws Exception {
    Files.createSymbolicLink(folder.path("first"), installed.path("bin/headcount"));
    Path link = Files.createSymbolicLink(folder.path("a jdk/second"), Path.of("../first"));
    environment.put("STATUS", "2");
    Run run =
        run(
            installed
                .command()
                .command(
                    "sh", "-c", "echo pid=$$; exec \"$@\"", "sh", link.toString(), "a b", "", "*"));
    List<String> lines = run.out().lines().toList();
    assertThat(lines)
        .containsSequence(
            "-jar",
            installed.path("lib/headcount-standalone.jar").toRealPath().toString(),
            "a b",
            "",
            "*",
            lines.get(0));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).isEmpty();
    assertThat(starts()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "example, true, false",
    "count --employees small.csv --retired=small.csv, true, false",
    "count @small.args, true, false",
    "count --employees large.csv, false, true",
    "count large.csv, false, true",
    "count --totals large.csv, false, true",
    "compare small.csv --against large.csv, false, true",
    "count small.csv --with=large.csv, false, true",
    "count small.csv --output large.csv, true, false",
    "trend --employees small.csv --retired=large.csv, false, true",
    "count --employees packed.csv.gz, false, true",
    "count --employees ., false, true",
    "count --employees *.csv, false, true",
    "count --employees s3://bucket/staff.csv, false, true",
    "@large.args, false, true",
    "count @nested.args, false, false",
    "count @/dev/stdin, false, false",
    "count --employees table:staff, false, false",
    "count --employees large.csv --sql x, false, false",
    "count --employees large.csv --transform=X, false, false",
    "count --employees large.csv --running, false, false",
    "trend --employees large.csv --people moves.csv, false, true",
    "count --employees small.csv --people people.csv, true, false",
    "watch --employees small.csv, false, false"
  })
  void choosesTheCompilersByTheJob(String line, boolean firstOnly, boolean directed)
      throws Exception {
    folder.file("small.csv", "id,dept");
    folder.bytes("large.csv", new byte[33 << 20]);
    folder.bytes("packed.csv.gz", new byte[4 << 20]);
    folder.file("my staff.csv", "id,dept");
    folder.file(
        "small.args", "\uFEFF--employees \"my staff.csv\"\r", "# Don't --employees large.csv");
    folder.file("large.args", "\uFEFFcount --employees\r", "large.csv\r");
    folder.file("nested.args", "@large.args");
    String flags = run(List.of(line.split(" ", -1))).result();
    assertThat(flags.contains(FIRST_COMPILER_ONLY)).as(flags).isEqualTo(firstOnly);
    assertThat(flags.contains(DIRECTIVES)).as(flags).isEqualTo(directed);
  }

  @ParameterizedTest
  @CsvSource({"JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
  void leavesToTheUserWhatTheUserSets(String variable) throws Exception {
    environment.put("XDG_CACHE_HOME", folder.path("cache").toString());
    environment.put(variable, "-XX:+UseZGC -XX:TieredStopAtLevel=4 -Xshare:off");
    assertThat(run("example").result())
        .doesNotContain("SerialGC", "ParallelGC", FIRST_COMPILER_ONLY);
    assertThat(folder.path("cache")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"-Xmx1g, true", "-Xms64m, false", "-XX:NewRatio=1, false", "-XX:+UseG1GC, false"})
  void shapesTheHeapUnlessTheUserDoes(String flag, boolean shaped) throws Exception {
    environment.put("JAVA_TOOL_OPTIONS", flag);
    String flags = run("count", "--employees", ".").result();
    assertThat(flags.contains("-XX:NewRatio=11")).as(flags).isEqualTo(shaped);
    assertThat(flags.contains("-XX:InitialRAMPercentage")).as(flags).isEqualTo(shaped);
  }

  /** Java passes over a name that matches nothing, so a renamed method would only be slower. */
  @Test
  void theCompilerDirectivesNameMethodsThatExist() throws Exception {
    List<MatchResult> named =
        Pattern.compile("(io/headcount/[\\w/]+)\\.(\\w+|\\*)\"")
            .matcher(Files.readString(installed.path("lib/compiler-directives.json")))
            .results()
            .toList();
    assertThat(named).isNotEmpty();
    for (MatchResult name : named) {
      assertThat(Class.forName(name.group(1).replace('/', '.')).getDeclaredMethods())
          .as(name.group())
          .anyMatch(method -> name.group(2).equals("*") || method.getName().equals(name.group(2)));
    }
  }

  @Test
  void makesOneArchiveBehindTheRunsAndRemakesItForAnotherJarOrJdk() throws Exception {
    environment.put("XDG_CACHE_HOME", folder.path("cache").toString());
    Path go = folder.path("a jdk/go");
    run(new ProcessBuilder("mkfifo", go.toString())).result();
    // The pipe closes, and both runs end, while the archive is still being made.
    Run twice =
        run(installed.command().command("sh", "-c", "{ \"$0\" & \"$0\"; } 2>&1 | cat", launcher()));
    Files.writeString(go, "\n");
    assertThat(twice.result()).doesNotContain(ARCHIVE);
    Await.until(
        () -> assertThat(cached()).hasSize(2).allMatch(name -> name.matches(".*\\.jsa(\\.jar)?")));
    assertThat(starts()).filteredOn(flag -> flag.contains("ArchiveClassesAtExit")).hasSize(1);
    assertThat(Files.getPosixFilePermissions(folder.path("cache/headcount")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(run().result()).contains(ARCHIVE + folder.path("cache/headcount"));

    folder.file("a jdk/go", "");
    for (Path changed :
        List.of(folder.path("a jdk/lib/modules"), installed.path("lib/headcount-standalone.jar"))) {
      List<String> before = cached();
      Files.setLastModifiedTime(changed, FileTime.fromMillis(1_000_000));
      run("--warm-up").result();
      assertThat(cached()).hasSameSizeAs(before).doesNotContainAnyElementsOf(before);
    }
  }

  @Test
  void keepsAnAotCacheOnJava25() throws Exception {
    environment.put("XDG_CACHE_HOME", folder.path("cache").toString());
    folder.file("a jdk/release", "JAVA_VERSION=\"25.0.1\"");
    folder.file("a jdk/go", "");
    run("--warm-up").result();
    assertThat(run().result()).contains("-XX:AOTCache=").doesNotContain(ARCHIVE);
  }

  @Test
  void usesNoArchiveThatItCannotNameByItsJar() throws Exception {
    Files.setPosixFilePermissions(
        folder.file("tools/cksum", "#!/bin/sh", "exit 127"),
        PosixFilePermissions.fromString("rwx------"));
    environment.putAll(
        Map.of(
            "XDG_CACHE_HOME",
            folder.path("cache").toString(),
            "PATH",
            folder.path("tools") + ":" + System.getenv("PATH")));

    assertThat(run("--warm-up").refusal()).contains("cksum");
    assertThat(run().result()).doesNotContain(ARCHIVE);
    assertThat(folder.path("cache")).doesNotExist();
  }

  @Test
  void saysWhatIsWrongWithJava() throws Exception {
    folder.file("a jdk/release", "JAVA_VERSION=\"1.8.0_402\"");
    assertThat(run().refusal()).contains("is Java 8. Install Java 17 or later");
    Files.delete(folder.path("a jdk/release"));
    assertThat(run().refusal()).contains("is Java 11. Install Java 17 or later");
    environment.put("JAVA_HOME", root.toString());
    assertThat(run().refusal()).contains("which has no bin/java");
    environment.putAll(Map.of("JAVA_HOME", "", "PATH", root.toString()));
    assertThat(run().refusal()).contains("Java was not found");
  }

  @Test
  void replacesALocaleThatIsNotInstalled() throws Exception {
    environment.putAll(Map.of("LC_ALL", "", "LC_CTYPE", "", "LANG", "xx_XX.UTF-8"));
    assertThat(run().result()).contains("LC_ALL=C.UTF-8");
  }

  @Test
  void shipsCompletionAndAZipWithTheWindowsScript() throws Exception {
    assertThat(installed.path("completion/headcount.bash"))
        .content()
        .contains("trend", "--employees");
    try (ZipFile zip = new ZipFile("target/headcount.zip")) {
      assertThat(zip.stream().map(entry -> entry.getName()))
          .contains("headcount/bin/headcount.cmd", "headcount/lib/headcount-standalone.jar");
    }
  }

  @Test
  void shipsDocsWithNoBrokenLink() throws IOException {
    assertThat(Pages.brokenLinks(installed.path(""))).isEmpty();
  }

  /** The Apache licence asks for a library's own notice only if it has one. */
  @Test
  void shipsTheNoticeOfEveryLibrary() throws IOException {
    Pattern library = Pattern.compile("\\([\\w.-]+:([\\w.-]+):([\\w.-]+) - ");
    String others = Files.readString(installed.path("licenses/README.txt"));
    List<String> lines = Files.readAllLines(installed.path("licenses/libraries.txt"));
    assertThat(lines).anyMatch(line -> line.contains("flink-runtime"));
    for (String line : lines) {
      for (MatchResult name : library.matcher(line).results().toList()) {
        Path own = installed.path("licenses/" + name.group(1) + "-" + name.group(2));
        assertThat(Files.exists(own) || others.contains(name.group(1)) || line.contains("Apache"))
            .as(line)
            .isTrue();
      }
    }
  }

  private void useRealJava() {
    environment.remove("JAVA_HOME");
  }

  private static String launcher() {
    return installed.path("bin/headcount").toString();
  }

  private Run run(Object... args) throws IOException, InterruptedException {
    return run(installed.command(args));
  }

  private Run run(ProcessBuilder command) throws IOException, InterruptedException {
    return Run.process(command, root, environment);
  }

  private List<String> starts() throws IOException {
    return Files.readAllLines(folder.path("a jdk/starts"));
  }

  private List<String> cached() throws IOException {
    try (Stream<Path> files = Files.list(folder.path("cache/headcount"))) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
