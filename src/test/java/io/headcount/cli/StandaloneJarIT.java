package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import io.headcount.testing.UserCode;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged JAR in a JVM of its own. */
@Tag("external")
class StandaloneJarIT {

  private static final Path JAR = Path.of("target/headcount-standalone.jar").toAbsolutePath();

  @TempDir Path root;

  @Test
  void isQuietAndLeavesNoTemporaryFiles(@TempDir Path temp) throws Exception {
    assertThat(Run.java(root, "-Djava.io.tmpdir=" + temp, "-jar", JAR))
        .isEqualTo(new Run(0, ExampleIT.SEVEN_LINES, ""));
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void noResultDependsOnTheLocale() throws Exception {
    new Folder(root)
        .file("e.csv", "ID,DEPT,EXIT DATE", "i1,인사 IT,", "2,인사 it,5 APRIL 2020", "3,인사 IT,");
    new Folder(root).file("r.txt", "I1");
    Run run =
        Run.java(
            root,
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Dfile.encoding=US-ASCII",
            "-jar",
            JAR,
            "count",
            "--employees",
            "e.csv",
            "--retired",
            "r.txt");
    assertThat(run.result()).isEqualTo("EmployeeLeft(인사 IT,1)\n");
  }

  @Test
  void whatJavaCouldNotDecodeIsRefused() throws Exception {
    new Folder(root).file("e.csv", "id,dept,kind", "1,A,정규직");
    // A script carries the bytes, which this JVM's own locale might garble.
    for (String command :
        List.of(
            "$1 -jar $2 count --employees e.csv --only kind=정규직",
            "mkdir in; cp e.csv in/명부.csv; $1 -jar $2 count --employees in; s=$?; rm -r in; exit $s")) {
      new Folder(root).file("run.sh", command);
      ProcessBuilder shell =
          new ProcessBuilder("sh", "run.sh", Run.javaCommand().command().get(0), JAR.toString());
      assertThat(Run.process(shell, root, Map.of("LC_ALL", "C")).refusal())
          .contains("could not decode", "LC_ALL=C.UTF-8");
    }
  }

  @Test
  void aHugeFieldIsRefusedInASmallHeap() throws Exception {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(root.resolve("e.csv.gz")))) {
      out.write(("id,dept\n" + "1,A\n".repeat(1000) + "2,\"").getBytes(UTF_8));
      for (int megabyte = 0; megabyte < 300; megabyte++) {
        out.write("x".repeat(1 << 20).getBytes(UTF_8));
      }
    }
    assertThat(
            Run.java(root, "-Xmx256m", "-jar", JAR, "count", "--employees", "e.csv.gz").refusal())
        .contains("line 1002", "limit of 1,000,000 characters");
  }

  @Test
  void aRetiredListPastTheHeapIsAMessage() throws Exception {
    new Folder(root).file("e.csv", "id,dept", "1,A");
    Files.write(
        root.resolve("r.txt"), IntStream.range(0, 5_000_000).mapToObj(Integer::toString).toList());
    assertThat(
            Run.java(
                    root,
                    "-Xmx256m",
                    "-jar",
                    JAR,
                    "count",
                    "--employees",
                    "e.csv",
                    "--retired",
                    "r.txt")
                .refusal())
        .contains("too long for a heap", "-Xmx");
  }

  @Test
  void onlySqlLoadsThePlanner() throws Exception {
    new Folder(root).file("e.csv", "id,dept,type", "1,A,staff", "2,A,temp");
    List<Object> count =
        List.of(
            "-jar",
            JAR,
            "count",
            "--employees",
            "e.csv",
            "--jar",
            UserCode.staffOnlyJar(root),
            "--transform",
            "acme.StaffOnly");

    assertThat(Run.java(root, "-Xlog:class+load:file=plain.log", count).result())
        .isEqualTo("EmployeeLeft(A,1)\n");
    Run query =
        Run.java(
            root,
            "-Xlog:class+load:file=sql.log",
            count,
            "--sql",
            "SELECT `count` + 1 FROM employee_left");
    assertThat(query.result()).isEqualTo("Row(2)\n");
    assertThat(query.err()).doesNotContain("INFO");
    assertThat(Files.readString(root.resolve("plain.log")).contains("flink.table.planner"))
        .isFalse();
    assertThat(Files.readString(root.resolve("sql.log")).contains("flink.table.planner")).isTrue();
  }

  @Test
  void moreGroupsThanFitTheHeapAreRefused(@TempDir Path home) throws Exception {
    Path roster =
        new Folder(home)
            .file(
                "e.csv",
                "id,dept",
                IntStream.range(0, 400_000).mapToObj(id -> "E" + id + ",A").collect(joining("\n")));
    Path jar = Path.of("target/headcount-standalone.jar").toAbsolutePath();
    assertThat(
            Run.java(
                    home,
                    "-Xmx256m",
                    "-jar",
                    jar,
                    "compare",
                    roster,
                    "--per",
                    "id",
                    "--against",
                    roster)
                .refusal())
        .contains("too many groups for a heap of", "-Xmx");
  }
}
