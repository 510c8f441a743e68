package io.headcount.flow;

import io.headcount.result.Briefing;
import io.headcount.result.Figure;
import io.headcount.result.Finding;
import io.headcount.result.Tally;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.types.Either;
import org.apache.flink.util.OutputTag;

/** Collects, while a job is being built, the streams in which its steps report to the audit. */
public final class Findings {

  /** The side output on which a step reports. */
  public static final OutputTag<Finding> TAG = new OutputTag<>("findings", FlowTypes.FINDING);

  /** An accumulator that is good for showing progress, and for nothing else. */
  public static final String ROWS_READ = "headcount-rows-read";

  private final Briefing briefing;
  private final List<DataStream<Finding>> streams = new ArrayList<>();

  public Findings(Briefing briefing) {
    this.briefing = briefing;
  }

  public Briefing briefing() {
    return briefing;
  }

  /** Names a step, takes what it puts out on {@link #TAG}, and returns its main output. */
  public <T> SingleOutputStreamOperator<T> from(SingleOutputStreamOperator<T> step, String name) {
    add(Operators.named(step, name).getSideOutput(TAG), name);
    return step;
  }

  /** The findings reach the audit in their {@link Finding#order}. */
  public void add(DataStream<Finding> findings, String origin) {
    streams.add(Operators.orderedBy(findings, Finding::order, "Report: " + origin));
  }

  /** Takes the findings out of a source's output. */
  public <T> DataStream<T> divert(
      DataStream<Either<T, Finding>> mixed, String name, TypeInformation<T> type) {
    return from(mixed.process(new DivertWithProgress<T>()).returns(type), "Check " + name);
  }

  public DataStream<Finding> all() {
    return streams.stream().reduce((some, more) -> some.union(more)).orElseThrow();
  }

  private static final class DivertWithProgress<T> extends Divert<T, Finding> {
    private final LongCounter rowsRead = new LongCounter();

    DivertWithProgress() {
      super(TAG);
    }

    @Override
    public void open(OpenContext context) {
      getRuntimeContext().addAccumulator(ROWS_READ, rowsRead);
    }

    @Override
    void diverted(Finding finding) {
      if (finding instanceof Tally tally) {
        rowsRead.add(tally.figures()[Figure.ROWS_READ.ordinal()]);
      }
    }
  }
}
