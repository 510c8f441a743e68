package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.output.format.JsonWriter;
import io.headcount.output.format.SafeCsv;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.runtime.Operators;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountUpdate;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.Feed;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.types.Either;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * A Kafka topic of JSON records, to read from or to write to.
 *
 * @param isWhole whether the user vouches that it has lost no record that matters
 */
public record Topic(String servers, String name, ClientSettings client, boolean isWhole)
    implements Feed, Serializable {

  private static final Pattern ADDRESS = Pattern.compile("kafka://([^/@\\s]+:\\d+)/([\\w.-]+)");

  public static boolean isMeantBy(String source) {
    return source.startsWith("kafka:");
  }

  /** Reads kafka://HOST:PORT/TOPIC, where commas may separate several servers. */
  public static Optional<Topic> parse(String address, ClientSettings client, boolean isWhole) {
    Matcher parts = ADDRESS.matcher(address);
    return parts.matches()
        ? Optional.of(new Topic(parts.group(1), parts.group(2), client, isWhole))
        : Optional.empty();
  }

  @Override
  public String kind() {
    return "topic";
  }

  @Override
  public boolean hasKeys() {
    return true;
  }

  /** A consumer group's offsets only show the lag, so they need no checkpoint to be committed. */
  @Override
  public Source<Either<Arrival, ProblemLine>, ?, ?> source(Role role, WatchSettings settings) {
    Properties given = client.toProperties();
    return KafkaSource.<Either<Arrival, ProblemLine>>builder()
        .setProperty("partition.discovery.interval.ms", "10000")
        .setProperty(
            ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
            Boolean.toString(given.containsKey(ConsumerConfig.GROUP_ID_CONFIG)))
        .setClientIdPrefix("headcount-" + name)
        .setProperties(given)
        .setBootstrapServers(servers)
        .setTopics(name)
        .setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed")
        .setStartingOffsets(new FromTheStart())
        .setDeserializer(new RecordReader(role, settings, new FirstRecords.Of(this)))
        .build();
  }

  @Override
  public SingleOutputStreamOperator<Arrival> checked(
      SingleOutputStreamOperator<Arrival> arrivals, String input) {
    return Operators.named(
        arrivals.process(new TopicCheck(this)).returns(Arrival.TYPE),
        "check-" + input + "-topic",
        "Check " + input + " topic");
  }

  /** Writes whole counts keyed by group, so that a compacted topic holds the current table. */
  public void write(DataStream<CountUpdate> counts, List<Column> columns) {
    SingleOutputStreamOperator<CountUpdate> cleared =
        counts.map(new ClearCounts(this), counts.getType());
    Operators.named(cleared, "clear-counts", "Clear earlier counts").setParallelism(1);
    Sink<CountUpdate> sink = sink(new Counts(name, columns));
    Operators.endIn(cleared, sink, "write-counts-to-kafka", "Write counts to Kafka");
  }

  public Sink<ProblemLine> problemSink() {
    return sink(new Problems(name));
  }

  /** Throws a {@link Refusal} if the brokers do not answer, or lack a topic that must exist. */
  public void check(boolean mustExist) throws InterruptedException {
    try (Brokers brokers = new Brokers(this)) {
      if (brokers.describe().isEmpty() && mustExist) {
        throw missing();
      }
    }
  }

  Refusal missing() {
    return new Refusal(
        "Kafka at " + servers + " has no topic " + name + ". Create it, or correct the name.");
  }

  Properties clientSettings() {
    Properties settings = client.toProperties();
    settings.setProperty(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, servers);
    return settings;
  }

  /** A consumer in no group, which reads committed records from the start of a partition. */
  KafkaConsumer<byte[], byte[]> consumer() {
    Properties settings = clientSettings();
    settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
    settings.setProperty(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
    settings.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    settings.setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    settings.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "0");
    settings.setProperty(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, "false");
    return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  static byte[] keyOf(List<String> group) {
    return (group.size() == 1 ? group.get(0) : JsonWriter.array(group)).getBytes(UTF_8);
  }

  private <T> Sink<T> sink(KafkaRecordSerializationSchema<T> format) {
    return KafkaSink.<T>builder()
        .setKafkaProducerConfig(clientSettings())
        .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
        .setRecordSerializer(format)
        .build();
  }

  /** Not a lambda, which could not be deserialized once the JAR has relocated its interface. */
  private record Counts(String topic, List<Column> columns)
      implements KafkaRecordSerializationSchema<CountUpdate> {
    @Override
    public ProducerRecord<byte[], byte[]> serialize(
        CountUpdate update, KafkaSinkContext context, Long time) {
      byte[] value =
          update.withdrawn()
              ? null
              : JsonWriter.object(columns, update.count().cells()).getBytes(UTF_8);
      return new ProducerRecord<>(topic, keyOf(update.count().group()), value);
    }
  }

  private record Problems(String topic) implements KafkaRecordSerializationSchema<ProblemLine> {
    @Override
    public ProducerRecord<byte[], byte[]> serialize(
        ProblemLine problem, KafkaSinkContext context, Long time) {
      String json = JsonWriter.object(SafeCsv.PROBLEM_COLUMNS, problem.cells());
      return new ProducerRecord<>(topic, problem.file().getBytes(UTF_8), json.getBytes(UTF_8));
    }
  }
}
