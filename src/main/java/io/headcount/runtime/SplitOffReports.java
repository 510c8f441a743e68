package io.headcount.runtime;

import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.types.Either;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Moves a source's reports to a side output, since a source has none of its own. */
public final class SplitOffReports<T, S> extends ProcessFunction<Either<T, S>, T> {

  /** An accumulator that is good for showing progress, and for nothing else. */
  public static final String ROWS_READ = "headcount-rows-read";

  private final OutputTag<S> side;

  private final MapFunction<S, Long> rowsIn;
  private final LongCounter rowsRead = new LongCounter();

  /** {@code rowsIn} says how many rows a report stands for. */
  public SplitOffReports(OutputTag<S> side, MapFunction<S, Long> rowsIn) {
    this.side = side;
    this.rowsIn = rowsIn;
  }

  @Override
  public void open(OpenContext context) {
    getRuntimeContext().addAccumulator(ROWS_READ, rowsRead);
  }

  @Override
  public void processElement(Either<T, S> item, Context context, Collector<T> out)
      throws Exception {
    if (item.isLeft()) {
      out.collect(item.left());
    } else {

      rowsRead.add(rowsIn.map(item.right()));
      context.output(side, item.right());
    }
  }
}
