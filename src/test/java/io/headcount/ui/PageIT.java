package io.headcount.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.headcount.runtime.files.FilePaths;
import io.headcount.runtime.files.Scratch;
import io.headcount.testing.InFolder;
import io.headcount.testing.PageClient;
import io.headcount.testing.Run;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page's server lets in, and what it keeps out. */
class PageIT extends InFolder {
  private static final String ROSTER = "id,dept,Site~1,A,Oslo~2,A,Rome~3,B,Oslo";

  private Page page;
  private PageClient client;
  private URI address;

  @BeforeEach
  void start() throws IOException {
    page = new Page(Run.LOCAL, 0, List.of(exports.file("named.csv", ROSTER).toString()));
    client = new PageClient(page.address());
    address = URI.create(page.address());
  }

  @AfterEach
  void stop() {
    page.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GET KEY         | HOST              |                        | 200
      POST KEYstart   | HOST              | http://HOST            | 200
      GET /           | HOST              |                        | 403
      GET /main.js    | HOST              |                        | 403
      POST /0123456789abcdef0123456789abcdef/start | HOST |        | 403
      GET KEY         | other.example     |                        | 403
      POST KEYstart   | HOST              | http://other.example   | 403
      POST KEYquit    | HOST              | null                   | 403
      GET KEY../Page.class | HOST         |                        | 404
      GET KEYdownload/..%2Fnamed.csv | HOST |                      | 404
      """)
  void onlyTheKeyFromTheOwnSiteLetsARequestIn(
      String request, String host, String origin, int status) throws IOException {
    String text =
        request.replace("KEY", address.getPath())
            + " HTTP/1.1\r\nHost: "
            + host
            + (origin == null ? "" : "\r\nOrigin: " + origin)
            + "\r\nContent-Length: 0\r\n\r\n";

    try (Socket socket = new Socket(InetAddress.getByName(address.getHost()), address.getPort())) {
      socket.getOutputStream().write(text.replace("HOST", address.getAuthority()).getBytes(UTF_8));
      assertThat(
              new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void itListensOnLoopbackAlone() throws IOException {
    String port = ":%04X".formatted(address.getPort());
    List<String> sockets = new ArrayList<>();
    for (Path table :
        Stream.of("tcp", "tcp6")
            .map(Path.of("/proc/net")::resolve)
            .filter(Files::exists)
            .toList()) {
      sockets.addAll(Files.readAllLines(table));
    }

    assertThat(
            sockets.stream()
                .map(line -> line.strip().split(" +", -1))
                .filter(cells -> cells[1].endsWith(port) && cells[3].equals("0A")))
        .singleElement()
        .satisfies(cells -> assertThat(cells[1]).endsWith("0100007F" + port));
  }

  @Test
  void thePageAndTheReportHaveStrictPolicies() throws Exception {
    JsonNode shown =
        client.show(PageClient.job("count", client.ask("start", "").path("named").get(0)));

    assertThat(client.get("").headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
    assertThat(
            client
                .get("show/" + shown.path("id").asText())
                .headers()
                .firstValue("Content-Security-Policy")
                .orElseThrow())
        .contains("sandbox", "default-src 'none'")
        .doesNotContain("allow-same-origin");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--sql SELECT",
        "--transform a.B",
        "--jar a.jar",
        "--tables t.sql",
        "-D a=b",
        "--output r.csv",
        "--people p.csv",
        "--problems p.csv",
        "--state here",
        "--options more.txt",
        "@more.txt"
      })
  void noOptionThatRunsCodeOrNamesAPathIsTaken(String option) throws Exception {
    JsonNode export = client.upload("e.csv", exports.file("e.csv", ROSTER));

    assertThat(client.show(PageClient.job("count", export, option)).path("message").asText())
        .contains("does not take");
    assertThat(client.ask("open-job", "--per Site\n" + option).path("kind").asText())
        .isEqualTo("refused");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --plan        | dept,plan~A,4~B,1
      --departments | dept,parent~A,Top~B,Top
      --with        | id,Grade~1,G1~2,G1~3,G2
      --retired     | id~3
      """)
  void aDroppedFileServesInEachRole(String role, String content) throws Exception {
    Map<String, Object> job =
        new HashMap<>(
            PageClient.job("count", client.upload("e.csv", exports.file("e.csv", ROSTER))));
    String id = client.upload("more.csv", exports.file("more.csv", content)).path("id").asText();
    job.put(
        "inputs",
        List.of(
            ((List<?>) job.get("inputs")).get(0),
            Map.of("role", role, "id", id, "name", "more.csv")));

    assertThat(client.show(job).toString()).contains("\"written\"", role + " more.csv");
  }

  @Test
  void aSavedJobKeepsItsPooling() throws Exception {
    JsonNode export = client.upload("e.csv", exports.file("e.csv", ROSTER));

    assertThat(client.ask("save-job", PageClient.job("count", export, "--min-group 10")).asText())
        .contains("--min-group 10\n");
  }

  @Test
  void noFileIsReadThatWasNotDroppedOrNamed() throws Exception {
    JsonNode export = client.upload("e.csv", exports.file("e.csv", ROSTER));
    Path other = exports.file("other.csv", "id~1");
    JsonNode byPath =
        new ObjectMapper().valueToTree(Map.of("id", other.toString(), "name", other.toString()));

    assertThat(client.show(PageClient.job("count", byPath)).path("message").asText())
        .startsWith("Drop ");
    assertThat(client.ask("preview", PageClient.job("count", byPath)).path("message").asText())
        .startsWith("Drop ");
    assertThat(
            client
                .show(PageClient.job("count", export, "--retired " + other))
                .path("message")
                .asText())
        .contains("does not take");
    assertThat(client.ask("open-job", "--retired " + other).path("inputs"))
        .hasToString("[{\"role\":\"--retired\",\"id\":\"\",\"name\":\"other.csv\"}]");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anUploadStaysInAFolderForItsOwnerUntilTheEnd() throws Exception {
    String name = "2024-03-31 " + root.getFileName() + ".csv";
    JsonNode export = client.upload("../../" + name, exports.file("e.csv", ROSTER));
    JsonNode shown = client.show(PageClient.job("count", export));
    Path copy;
    try (Stream<Path> own =
        Files.list(Scratch.TEMPORARY)
            .filter(
                one ->
                    one.getFileName()
                        .toString()
                        .startsWith("headcount-" + ProcessHandle.current().pid() + "-"))) {
      copy =
          own.flatMap(one -> Stream.of(requireNonNull(one.toFile().listFiles())))
              .map(one -> one.toPath().resolve(name))
              .filter(Files::exists)
              .findFirst()
              .orElseThrow();
    }

    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(requireNonNull(copy.getParent()))))
        .isEqualTo("rwx------");
    assertThat(client.get("download/" + shown.path("id").asText()).body())
        .contains(name, "Exported</dt><dd>2024-03-31")
        .doesNotContain(FilePaths.DROPPED);
    page.close();
    assertThat(copy.getParent()).doesNotExist();
  }

  @Test
  void anUploadPastTheLimitIsRefusedAndLeavesNothing() throws IOException {
    Path empty = Files.createDirectory(folder.path("uploads"));
    Uploads uploads = new Uploads(empty, 1 << 20);

    for (long stated : List.of(-1L, 2L << 20)) {
      assertThatThrownBy(
              () -> uploads.add("e.csv", stated, new ByteArrayInputStream(new byte[2 << 20])))
          .hasMessageContaining("larger than 1 MB");
    }
    assertThat(empty).isEmptyDirectory();
  }

  @Test
  void aSavedJobMovesOnAndReadsBackAsItWas() throws IOException {
    List<Job.Given> options =
        List.of(
            new Job.Given("--as-of", "2025-02-28", 0),
            new Job.Given("--only", "Site=\"A\" #1", 0),
            new Job.Given("--id-column", "Ref", 2),
            new Job.Given("--exported", "2025-03-02", 0));
    List<Job.Input> inputs =
        List.of(
            new Job.Input("--employees", "1", "hr.csv"),
            new Job.Input("--against", "2", "pay roll.csv"));

    Job read =
        SavedJob.read(
            SavedJob.write(
                new Job("compare", inputs, options, List.of("id", "Cost\nCentre")),
                LocalDate.of(2025, 3, 4)));

    assertThat(read)
        .isEqualTo(
            new Job(
                "compare",
                List.of(new Job.Input("--against", "", "pay roll.csv")),
                List.of(new Job.Given("--as-of", "last-month", 0), options.get(1), options.get(2)),
                List.of("id", "Cost\nCentre")));
  }
}
