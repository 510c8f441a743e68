package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.Role;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.types.Either;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;

/** A roster's topic in memory, with a task of its own for each partition. */
public final class TestTopic {
  private final WatchSettings settings;
  private final List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
  private final Map<Integer, RecordReader> tasks = new HashMap<>();
  private int done;

  public TestTopic(WatchSettings settings) {
    this.settings = settings;
  }

  public void send(int partition, String key, String json) {
    byte[] value = json.getBytes(UTF_8);
    records.add(
        new ConsumerRecord<>(
            "t",
            partition,
            records.size(),
            records.size(),
            TimestampType.CREATE_TIME,
            key == null ? 0 : key.length(),
            value.length,
            key == null ? null : key.getBytes(UTF_8),
            value,
            new RecordHeaders(),
            Optional.empty()));
  }

  /** The tasks forget all but their offsets. */
  public void restart() {
    tasks.clear();
  }

  public List<Either<Arrival, ProblemLine>> readOn() {
    List<Either<Arrival, ProblemLine>> out = new ArrayList<>();
    for (; done < records.size(); done++) {
      tasks
          .computeIfAbsent(records.get(done).partition(), partition -> newTask())
          .deserialize(records.get(done), new ListCollector<>(out));
    }
    return out;
  }

  private RecordReader newTask() {
    RecordReader reader =
        new RecordReader(
            Role.ROSTER, settings, () -> records.stream().limit(Profile.TOP_ROWS).toList());
    reader.open(null);
    return reader;
  }
}
