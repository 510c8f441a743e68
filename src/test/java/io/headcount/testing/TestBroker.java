package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Time;

/** A real Kafka broker in this JVM, on loopback, with one open port and one that needs a login. */
public final class TestBroker implements AutoCloseable {

  public static final String PASSWORD = "correct-horse";

  /** With a token that the client makes for itself. */
  public static final String OAUTH_LOGIN =
      "org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub=\"hr\";";

  private final String open = "127.0.0.1:" + ProcessCluster.freePort();
  private final String guarded = "127.0.0.1:" + ProcessCluster.freePort();
  private final KafkaRaftServer server;

  public TestBroker(Path home) throws IOException {
    String controller = "127.0.0.1:" + ProcessCluster.freePort();
    Path file =
        new Folder(home)
            .file(
                "server.properties",
                "process.roles=broker,controller",
                "node.id=1",
                "controller.quorum.voters=1@" + controller,
                "listeners=PLAINTEXT://"
                    + open
                    + ",SASL_PLAINTEXT://"
                    + guarded
                    + ",CONTROLLER://"
                    + controller,
                "controller.listener.names=CONTROLLER",
                "listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT",
                "sasl.enabled.mechanisms=PLAIN,OAUTHBEARER",
                "listener.name.sasl_plaintext.oauthbearer.sasl.jaas.config=" + OAUTH_LOGIN,
                "listener.name.sasl_plaintext.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_hr=\""
                    + PASSWORD
                    + "\";",
                "log.dirs=" + home.resolve("logs"),
                "auto.create.topics.enable=false",
                "log.retention.ms=-1",
                "offsets.topic.replication.factor=1",
                "offsets.topic.num.partitions=1",
                "transaction.state.log.replication.factor=1",
                "transaction.state.log.min.isr=1",
                "transaction.state.log.num.partitions=1");
    StorageTool.execute(
        new String[] {"format", "-t", "headcount" + Uuid.randomUuid(), "-c", file.toString()},
        new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
    Properties settings = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      settings.load(in);
    }
    server = new KafkaRaftServer(KafkaConfig.fromProps(settings), Time.SYSTEM);
    server.startup();
  }

  /** Creates a topic and returns its address. */
  public String topic(String name, int partitions) throws Exception {
    return topic(name, partitions, Map.of());
  }

  public String topic(String name, int partitions, Map<String, String> settings) throws Exception {
    try (Admin admin = admin()) {
      admin
          .createTopics(List.of(new NewTopic(name, partitions, (short) 1).configs(settings)))
          .all()
          .get();
      Await.until(
          () ->
              assertThatNoException()
                  .isThrownBy(() -> admin.describeTopics(List.of(name)).allTopicNames().get()));
    }
    return "kafka://" + open + "/" + name;
  }

  public Admin admin() {
    return Admin.create(Map.of("bootstrap.servers", open));
  }

  /** The same address on the port that needs a login. */
  public String guarded(String address) {
    return address.replace(open, guarded);
  }

  public KafkaProducer<String, String> producer(Map<String, Object> more) {
    Map<String, Object> settings = new HashMap<>(more);
    settings.put("bootstrap.servers", open);
    return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
  }

  /** What compaction would leave of a topic with one partition. */
  public Map<String, String> table(String topic) {
    Map<String, String> table = new HashMap<>();
    TopicPartition only = new TopicPartition(topic, 0);
    try (KafkaConsumer<String, String> consumer =
        new KafkaConsumer<>(
            Map.of(
                "bootstrap.servers",
                open,
                "auto.offset.reset",
                "earliest",
                "fetch.max.wait.ms",
                20),
            new StringDeserializer(),
            new StringDeserializer())) {
      consumer.assign(List.of(only));
      for (long end = consumer.endOffsets(List.of(only)).get(only);
          consumer.position(only) < end; ) {
        consumer
            .poll(Duration.ofMillis(100))
            .forEach(record -> table.compute(record.key(), (key, earlier) -> record.value()));
      }
    }
    return table;
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }
}
