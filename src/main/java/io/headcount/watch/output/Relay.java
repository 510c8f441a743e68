package io.headcount.watch.output;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Groups;
import io.headcount.runtime.Operators;
import io.headcount.watch.count.CountUpdate;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.flink.api.common.accumulators.Accumulator;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Brings a cluster's latest lines to an attached client, in an accumulator that the client polls.
 * Flink's collecting sink will not do: its state ties a savepoint to one client.
 */
public final class Relay<T> extends RichMapFunction<T, T> {

  static final String COUNTS = "counts";
  static final String PROBLEMS = "problems";

  private static final int MOST_PROBLEMS = 1000;
  private static final String TOO_MANY =
      "headcount: there are too many problems to show all here. The TaskManager's standard error has them, as would "
          + Setting.PROBLEMS.to("FILE.");

  private final String name;
  private final MapFunction<T, String> line;
  private final Latest latest = new Latest();
  private long lines;

  private Relay(String name, MapFunction<T, String> line) {
    this.name = name;
    this.line = line;
  }

  public static DataStream<CountUpdate> ofCounts(DataStream<CountUpdate> counts) {
    return new Relay<>(COUNTS, CountUpdate::asRecord).behind(counts);
  }

  public static DataStream<ProblemLine> ofProblems(DataStream<ProblemLine> problems) {
    return new Relay<>(PROBLEMS, ProblemSink::asText).behind(problems);
  }

  private DataStream<T> behind(DataStream<T> stream) {
    return Operators.named(stream.map(this, stream.getType()), "relay-" + name, "Relay " + name)
        .setParallelism(1);
  }

  @Override
  public void open(OpenContext context) {
    getRuntimeContext().addAccumulator(name, latest);
  }

  /** A count replaces its group's last line. Once room runs out, a problem replaces the oldest. */
  @Override
  public T map(T value) throws Exception {
    String subject =
        value instanceof CountUpdate count
            ? Groups.of(count.count().group())
            : Long.toString(MOST_PROBLEMS + lines++ % MOST_PROBLEMS);
    latest.add(Map.entry(subject, line.map(value)));
    if (lines == MOST_PROBLEMS + 1) {
      latest.add(Map.entry("", TOO_MANY));
    }
    return value;
  }

  /** The last line on each subject. Heartbeats read it from another thread. */
  private record Latest(ConcurrentSkipListMap<String, String> getLocalValue)
      implements Accumulator<Map.Entry<String, String>, ConcurrentSkipListMap<String, String>> {
    Latest() {
      this(new ConcurrentSkipListMap<>());
    }

    @Override
    public void add(Map.Entry<String, String> line) {
      getLocalValue.put(line.getKey(), line.getValue());
    }

    @Override
    public void resetLocal() {
      getLocalValue.clear();
    }

    @Override
    public void merge(
        Accumulator<Map.Entry<String, String>, ConcurrentSkipListMap<String, String>> other) {
      getLocalValue.putAll(other.getLocalValue());
    }

    @Override
    public Latest clone() {
      return new Latest(getLocalValue.clone());
    }
  }
}
