package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.parquet.TinyParquet;
import io.headcount.testing.Await;
import io.headcount.testing.Folder;
import io.headcount.testing.ProcessCluster;
import io.headcount.testing.Run;
import io.headcount.testing.S3Server;
import io.headcount.testing.TestBroker;
import io.headcount.testing.UserCode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.parquet.format.CompressionCodec;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fat JAR under {@code flink run}. */
@Tag("external")
class ClusterIT {

  private static final Path JAR = Path.of("target/headcount.jar").toAbsolutePath();

  private static S3Server s3;
  private static ProcessCluster cluster;

  @TempDir Path root;

  @BeforeAll
  static void start(@TempDir Path home) throws IOException {
    s3 = new S3Server(home);
    cluster = new ProcessCluster(home, s3.flinkSettings());
  }

  @AfterAll
  static void stop() {
    cluster.close();
    s3.close();
  }

  @Test
  void anAttachedRunPrintsInTheUsersTerminal() throws Exception {
    assertThat(cluster.flink(root, "run", "-p", 2, JAR).result()).isEqualTo(ExampleIT.SEVEN_LINES);
  }

  @Test
  void aDetachedRunReadsAWorkbookAndWritesItsOutput() throws Exception {
    try (OutputStream out = Files.newOutputStream(root.resolve("e.xlsx"));
        Workbook book = new Workbook(out, "test", null)) {
      Worksheet sheet = book.newWorksheet("Staff");
      sheet.value(0, 0, "id");
      sheet.value(0, 1, "dept");
      sheet.value(1, 0, 1);
      sheet.value(1, 1, "Sales");
    }
    assertThat(cluster.flink(root, "run", "-d", JAR, "count", "--employees", "e.xlsx").refusal())
        .contains("Add --output");
    cluster
        .flink(root, "run", "-d", JAR, "count", "--employees", "e.xlsx", "--output", "r.csv")
        .result();
    Await.until(() -> assertThat(root.resolve("r.csv")).hasContent("dept,count\nSales,1"));
  }

  @Test
  void aGlobOfPartitionedParquetIsReadWithNoHadoop() throws Exception {
    for (CompressionCodec codec :
        List.of(CompressionCodec.SNAPPY, CompressionCodec.GZIP, CompressionCodec.ZSTD)) {
      new Folder(root)
          .bytes(
              "e/dept=A/" + codec + ".parquet",
              TinyParquet.ofTexts("id").compressed(codec).row("E" + codec.getValue()).bytes());
    }
    Run run =
        cluster.flink(root, "run", JAR, "count", "--employees", "e/*/*.parquet", "--format", "csv");
    assertThat(run.result()).isEqualTo("dept,count\nA,3\n");
  }

  @Test
  void aRefusalFromATaskShowsNoStackTrace() throws Exception {
    new Folder(root).file("e.csv", "id,dept", "1,A\n".repeat(1000) + "2,\"B");
    assertThat(cluster.flink(root, "run", JAR, "count", "--employees", "e.csv").refusal())
        .contains("e.csv line 1002: a quote is opened");
  }

  @Test
  void aUsersJarALookupAndAQueryRunOnTheCluster() throws Exception {
    Folder folder = new Folder(root);
    folder.file("e.csv", "id,dept,type", "1,A,staff", "2,B,staff", "3,B,temp");
    folder.file("d.csv", "dept,site", "A,Seoul", "B,Seoul");
    Run run =
        cluster.flink(
            root,
            "run",
            JAR,
            "count",
            "--employees",
            "e.csv",
            "--jar",
            UserCode.staffOnlyJar(root),
            "--transform",
            "acme.StaffOnly",
            "--departments",
            "d.csv",
            "--sql",
            "SELECT dept, `count` * 10 AS seats FROM employee_left",
            "--format",
            "csv");
    assertThat(run.result()).isEqualTo("dept,seats\nSeoul,20\n");
  }

  /** The cluster's lib has Flink's own Kafka connector for SQL. */
  @Test
  void watchLogsInToKafkaWithAToken(@TempDir Path home) throws Exception {
    new Folder(root)
        .file(
            "k.properties",
            "security.protocol=SASL_PLAINTEXT",
            "sasl.mechanism=OAUTHBEARER",
            "sasl.jaas.config=" + TestBroker.OAUTH_LOGIN);
    try (TestBroker broker = new TestBroker(home);
        KafkaProducer<String, String> producer = broker.producer(Map.of())) {
      String started =
          cluster
              .flink(
                  root,
                  "run",
                  "-d",
                  JAR,
                  "watch",
                  List.of("--employees", broker.guarded(broker.topic("staff", 1))),
                  List.of("--output", broker.guarded(broker.topic("counts", 1))),
                  List.of("--kafka-properties", "k.properties"))
              .result();
      try {
        producer.send(new ProducerRecord<>("staff", "{\"id\":1,\"dept\":\"A\"}")).get();
        Await.until(
            () -> assertThat(broker.table("counts")).containsValue("{\"dept\":\"A\",\"count\":1}"));
      } finally {
        cluster.flink(root, "cancel", started.replaceAll("(?s).*JobID (\\w+).*", "$1")).result();
      }
    }
  }

  @Test
  void anOutputOnS3IsReplacedByTheClientAndByATask() throws Exception {
    Folder bucket = new Folder(s3.bucket());
    Path result = bucket.file("out/r.csv", "older");
    bucket.file("in/e.csv", "id,dept", "1,A");
    List<String> count =
        List.of("count", "--employees", "s3://staff/in", "--output", "s3://staff/out/r.csv");

    cluster.flink(root, "run", JAR, count).result();
    assertThat(result).hasContent("dept,count\nA,1");

    bucket.file("in/f.csv", "id,dept", "2,A");
    cluster.flink(root, "run", "-d", JAR, count).result();
    Await.until(() -> assertThat(result).hasContent("dept,count\nA,2"));
    assertThat(result.getParent().toFile().list()).containsExactly("r.csv");
  }

  @Test
  void applicationModeIsDetached() throws Exception {
    Path roster = new Folder(root).file("e.csv", "id,dept", "1,A");
    try (ProcessCluster application =
        ProcessCluster.application(root, JAR, "count", "--employees", roster)) {
      assertThat(application.awaitEnd())
          .contains("Add --output")
          .doesNotContain("EmployeeLeft(A,1)");
    }
    try (ProcessCluster application =
        ProcessCluster.application(
            root, JAR, "count", "--employees", roster, "--output", root.resolve("r.csv"))) {
      application.awaitEnd();
      assertThat(root.resolve("r.csv")).hasContent("dept,count\nA,1");
    }
  }
}
