package io.headcount.flow;

import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.types.Either;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Moves a source's reports to a side output, since a source has none of its own. */
public class Divert<T, S> extends ProcessFunction<Either<T, S>, T> {

  private final OutputTag<S> side;

  public Divert(OutputTag<S> side) {
    this.side = side;
  }

  @Override
  public final void processElement(Either<T, S> item, Context context, Collector<T> out) {
    if (item.isLeft()) {
      out.collect(item.left());
    } else {
      diverted(item.right());
      context.output(side, item.right());
    }
  }

  /** Sees each report on its way to the side output. */
  void diverted(S report) {}
}
