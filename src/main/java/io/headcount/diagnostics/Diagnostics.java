package io.headcount.diagnostics;

import io.headcount.runtime.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/** Collects, while a job is being built, the streams in which its operators report to the audit. */
public final class Diagnostics {

  /** The side output on which an operator reports. */
  public static final OutputTag<Tally> TAG = new OutputTag<>("diagnostics", Tally.TYPE);

  private final AuditSettings settings;
  private final List<DataStream<Tally>> streams = new ArrayList<>();

  public Diagnostics(AuditSettings settings) {
    this.settings = settings;
  }

  public AuditSettings settings() {
    return settings;
  }

  /** Names an operator, takes what it puts out on {@link #TAG}, and returns its main output. */
  public <T> SingleOutputStreamOperator<T> from(
      SingleOutputStreamOperator<T> operator, String uid, String name) {
    add(Operators.named(operator, uid, name).getSideOutput(TAG));
    return operator;
  }

  public void add(DataStream<Tally> tallies) {
    streams.add(Operators.orderedBy(tallies, Tally::order, "Report"));
  }

  /** Lets {@code reading} add the operators that read a joined table. */
  public <T> T ofJoinedTable(Function<Diagnostics, T> reading) {
    Diagnostics own = new Diagnostics(settings);
    T read = reading.apply(own);
    add(
        Operators.named(
            own.all().map(Tally::ofJoinedTable, Tally.TYPE), "tally-joined", "Tally joined rows"));
    return read;
  }

  public DataStream<Tally> all() {
    return streams.stream().reduce((some, more) -> some.union(more)).orElseThrow();
  }
}
