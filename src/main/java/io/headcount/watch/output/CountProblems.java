package io.headcount.watch.output;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.runtime.Operators;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Counts the problems in a metric, wherever they then go. */
public final class CountProblems extends RichMapFunction<ProblemLine, ProblemLine> {

  private transient Counter badRecords;

  private CountProblems() {}

  public static DataStream<ProblemLine> in(DataStream<ProblemLine> problems) {
    SingleOutputStreamOperator<ProblemLine> counted =
        problems.map(new CountProblems(), problems.getType());
    return Operators.named(counted, "count-problems", "Report problems").setParallelism(1);
  }

  @Override
  public void open(OpenContext context) {
    badRecords = getRuntimeContext().getMetricGroup().counter("badRecords");
  }

  @Override
  public ProblemLine map(ProblemLine problem) {
    badRecords.inc();
    return problem;
  }
}
