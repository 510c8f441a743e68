package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.HeadcountJob;
import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.InputFile;
import io.headcount.runtime.files.FilePaths;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to Windows, as far as another system can show it. */
class WindowsIT extends InFolder {
  private static final String ROSTER = "id,dept,kind~1,Süd,Schüler~2,Süd,Schüler~3,R&D,Lehrer";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileOfOptionsAsNotepadAndPowerShellSaveIt(String encoding) {
    Path job =
        folder.bytes(
            "job.txt", "\uFEFF--only kind=Schüler\r\n".getBytes(Charset.forName(encoding)));
    assertThat(Exports.counts(exports.count(ROSTER, "", "--options", job))).isEqualTo("Süd=2");
  }

  @Test
  void writesMessagesInTheConsolesCodePageAndAResultInUtf8() throws Exception {
    exports.file("e.csv", ROSTER);
    folder.file("job.txt", "--only kind=Schüler");
    Process process =
        Run.javaCommand(
                "-Dfile.encoding=windows-1252",
                "-Dstderr.encoding=IBM850",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                HeadcountJob.class.getName(),
                Exports.words("count e.csv --options job.txt"))
            .directory(root.toFile())
            .redirectOutput(folder.path("out").toFile())
            .redirectError(folder.path("err").toFile())
            .start();
    assertThat(process.waitFor()).isZero();
    assertThat(folder.path("out")).content(UTF_8).isEqualTo("EmployeeLeft(Süd,2)\n");
    assertThat(folder.path("err")).content(Charset.forName("IBM850")).contains("kind=Schüler");
  }

  /** Here the first folder stands for the server, since //tmp/x is the same as /tmp/x. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsTheServerOfANetworkPath() throws IOException {
    exports.file("hr/2024/e.csv", ROSTER);
    String share = "file:/" + root;
    InputFile file = InputFiles.under(share + "/./hr").get(0);
    assertThat(file.path().getPath()).isEqualTo("/" + root + "/hr/2024/e.csv");
    assertThat(FilePaths.parent(file.path()).orElseThrow().getPath())
        .isEqualTo("/" + root + "/hr/2024");
    assertThat(FilePaths.resolve(file.path().toString())).isEqualTo(file.path());

    Run.of("count", share + "/hr/*/e.csv", "--split-by", "kind", "--output", share + "/o.csv")
        .result();
    assertThat(folder.path("o-Lehrer.csv")).content(UTF_8).contains("R&D,1");
  }

  /** No system allows NUL in a path, just as Windows allows no star and no colon. */
  @Test
  void makesNoPathOfAGlobOrATable() {
    exports.file("e.csv", ROSTER);
    Run.of("count", root + "/[e\0].csv", "--output", folder.path("o.csv")).result();
    assertThat(folder.path("o.csv")).content(UTF_8).contains("Süd,2");
    Path tables = folder.file("t.sql", "\uFEFFCREATE VIEW staff AS SELECT 1 AS id, 'A' AS dept;");
    assertThat(
            Run.of("count", "table:`\0`", "--tables", tables, "--output", folder.path("o.csv"))
                .refusal())
        .contains("must be declared in --tables");
  }
}
