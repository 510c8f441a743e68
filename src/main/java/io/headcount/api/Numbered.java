package io.headcount.api;

import io.headcount.flow.Failures;
import io.headcount.flow.Operators;
import io.headcount.rules.Positions;
import io.headcount.rules.Refusal;
import java.io.Serializable;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Gives each record of a user's stream a position of its own, which its rows need. */
final class Numbered<I, O> extends RichMapFunction<I, O> {

  /** Throws a {@link Refusal} for a bad record. */
  interface Conversion<I, O> extends Serializable {
    O apply(I record, long position);
  }

  private final Conversion<I, O> conversion;
  private long records;

  private Numbered(Conversion<I, O> conversion) {
    this.conversion = conversion;
  }

  static <I, O> DataStream<O> of(
      DataStream<I> stream, String name, TypeInformation<O> type, Conversion<I, O> conversion) {
    return Operators.named(stream.map(new Numbered<>(conversion), type), "Check " + name);
  }

  @Override
  public O map(I record) {
    int input =
        Positions.FIRST_UNORDERED_INPUT + getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
    try {
      return conversion.apply(record, Positions.of(input, ++records));
    } catch (Refusal refusal) {
      throw Failures.withoutRestart(refusal);
    }
  }
}
