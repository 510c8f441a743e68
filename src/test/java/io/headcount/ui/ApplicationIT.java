package io.headcount.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.headcount.testing.Await;
import io.headcount.testing.Distribution;
import io.headcount.testing.InFolder;
import io.headcount.testing.PageClient;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * The page as a process: started by a double click, ended by Quit, and started again after a crash.
 */
@EnabledOnOs(OS.LINUX)
@Tag("external")
class ApplicationIT extends InFolder {

  @Test
  @EnabledIfSystemProperty(named = "headcount.app", matches = ".+")
  void theApplicationCountsWithNoJavaOnThePath() throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("headcount.app")).toAbsolutePath().toString());
    command.environment().clear();
    command.environment().put("PATH", root.toString());
    Process app = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try {
      PageClient client = PageClient.of(app);
      JsonNode export =
          client.upload(
              "Übersicht.csv",
              folder.bytes("e.csv", "id,dept\n1,영업\n".getBytes(Charset.forName("x-windows-949"))));

      JsonNode shown = client.show(PageClient.job("count", export, "--encoding cp949"));

      assertThat(client.get("show/" + shown.path("id").asText()).body())
          .as(shown.toString())
          .contains("영업");
      client.ask("quit", "");
      assertThat(app.waitFor()).isZero();
    } finally {
      app.destroyForcibly();
    }
  }

  @Test
  void theStarterOpensTheBrowserOnceAndClearsUpAfterACrash() throws Exception {
    Distribution installed = new Distribution(folder.path("installed"));
    installed.unpack();
    Path temporary = Files.createDirectory(folder.path("tmp"));
    Files.setPosixFilePermissions(
        folder.file(
            "bin/xdg-open",
            "#!/bin/sh",
            "echo \"$1\" >\"$0.part\" && mv \"$0.part\" \"$0.address\""),
        PosixFilePermissions.fromString("rwx------"));
    ProcessBuilder starter =
        installed
            .commandWithScratch(temporary, List.of("-Xshare:auto"))
            .command(installed.path("Start on Linux.sh").toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    starter
        .environment()
        .merge(
            "PATH",
            folder.path("bin").toString(),
            (usual, own) -> own + File.pathSeparator + usual);

    Process crashed = starter.start();
    try {
      PageClient client = PageClient.of(crashed);
      client.upload("e.csv", exports.file("e.csv", "id,dept~1,A"));
      Await.until(() -> assertThat(folder.path("bin/xdg-open.address")).exists());
      PageClient opened =
          new PageClient(Files.readString(folder.path("bin/xdg-open.address")).strip());
      assertThat(opened.get("").headers().firstValue("Location")).contains(client.address());
      assertThat(opened.get("").statusCode()).isEqualTo(403);
    } finally {
      crashed.destroyForcibly().waitFor();
    }
    assertThat(temporary).isDirectoryRecursivelyContaining("glob:**/e.csv");

    Process next = starter.start();
    try {
      PageClient.of(next).ask("quit", "");
      assertThat(next.waitFor()).isZero();
    } finally {
      next.destroyForcibly();
    }
    assertThat(temporary).isEmptyDirectory();
  }
}
