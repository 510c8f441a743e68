package io.headcount.watch.output;

import io.headcount.flow.Operators;
import io.headcount.result.ProblemLine;
import io.headcount.watch.Announcement;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.api.common.accumulators.Accumulator;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Brings a cluster's latest lines to an attached client, in an accumulator that the client polls.
 * Flink's collecting sink will not do: its state ties a savepoint to one client.
 */
public final class Relay {

  private static final String COUNTS = "headcount-counts";
  private static final String PROBLEMS = "headcount-problems";
  private static final int MOST_PROBLEMS = 1000;

  private static final String TOO_MANY =
      "headcount: there are too many problems to show all here. The TaskManager's standard error has them, as would --problems FILE.";

  private final Map<String, Map<?, ?>> shownByAccumulator = new HashMap<>();

  Relay() {}

  public static DataStream<Announcement> ofCounts(DataStream<Announcement> counts) {
    return Operators.named(
            counts.map(
                new Keep<>(
                    COUNTS, Integer.MAX_VALUE, count -> Tuple2.of(count.dept(), count.asRecord())),
                counts.getType()),
            "Relay counts")
        .setParallelism(1);
  }

  public static DataStream<ProblemLine> ofProblems(DataStream<ProblemLine> problems) {
    return Operators.named(
            problems.map(
                new Keep<>(
                    PROBLEMS,
                    MOST_PROBLEMS,
                    problem -> {
                      String line = ProblemSink.asText(problem);
                      return Tuple2.of(line, line);
                    }),
                problems.getType()),
            "Relay problems")
        .setParallelism(1);
  }

  /** Prints the lines that are new since the last call. */
  void show(Map<String, Object> accumulators, PrintStream out, PrintStream err) {
    show(COUNTS, accumulators, out);
    show(PROBLEMS, accumulators, err);
  }

  private void show(String name, Map<String, Object> accumulators, PrintStream target) {
    if (accumulators.get(name) instanceof Map<?, ?> lines) {
      Map<?, ?> shown = shownByAccumulator.getOrDefault(name, Map.of());
      lines.forEach(
          (subject, line) -> {
            if (!line.equals(shown.get(subject))) {
              target.print(line + "\n");
            }
          });
      shownByAccumulator.put(name, lines);
    }
  }

  private static final class Keep<T> extends RichMapFunction<T, T> {
    private final String name;
    private final Lines lines;
    private final MapFunction<T, Tuple2<String, String>> subjectAndLine;

    Keep(String name, int most, MapFunction<T, Tuple2<String, String>> subjectAndLine) {
      this.name = name;
      this.lines = new Lines(most);
      this.subjectAndLine = subjectAndLine;
    }

    @Override
    public void open(OpenContext context) {
      getRuntimeContext().addAccumulator(name, lines);
    }

    @Override
    public T map(T value) throws Exception {
      lines.add(subjectAndLine.map(value));
      return value;
    }
  }

  /** The last line on each subject. Heartbeats read it from another thread. */
  @SuppressWarnings("NonApiType") // An accumulator's value must be of a serializable type.
  private static final class Lines
      implements Accumulator<Tuple2<String, String>, LinkedHashMap<String, String>> {
    private final int most;
    private final LinkedHashMap<String, String> bySubject = new LinkedHashMap<>();

    Lines(int most) {
      this.most = most;
    }

    @Override
    public synchronized void add(Tuple2<String, String> line) {
      bySubject.remove(line.f0);
      bySubject.put(line.f0, line.f1);
      if (bySubject.size() > most) {
        bySubject.remove(bySubject.keySet().iterator().next());
        bySubject.remove("");
        bySubject.put("", TOO_MANY);
      }
    }

    @Override
    public synchronized LinkedHashMap<String, String> getLocalValue() {
      return new LinkedHashMap<>(bySubject);
    }

    @Override
    public synchronized void resetLocal() {
      bySubject.clear();
    }

    @Override
    public void merge(Accumulator<Tuple2<String, String>, LinkedHashMap<String, String>> other) {
      other.getLocalValue().forEach((subject, line) -> add(Tuple2.of(subject, line)));
    }

    @Override
    public Lines clone() {
      Lines copy = new Lines(most);
      copy.merge(this);
      return copy;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
      out.defaultWriteObject();
    }
  }
}
