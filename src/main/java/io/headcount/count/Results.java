package io.headcount.count;

import io.headcount.flow.Failures;
import io.headcount.flow.Operators;
import io.headcount.result.Outcome;
import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import io.headcount.rules.Refusal;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Takes the result rows out of a count's outcome, for a job that goes on with them. */
public final class Results {

  private Results() {}

  /** A refused count has no rows. Use this only if whoever gets the summary will say so. */
  public static <T> SingleOutputStreamOperator<T> rows(
      DataStream<Outcome> outcomes, TypeInformation<T> type, MapFunction<ResultRow, T> conversion) {
    return take(outcomes, type, conversion, false);
  }

  /** Fails the job on a refusal, so that no sink mistakes "no rows" for the answer. */
  public static <T> SingleOutputStreamOperator<T> rowsOrFailure(
      DataStream<Outcome> outcomes, TypeInformation<T> type, MapFunction<ResultRow, T> conversion) {
    return take(outcomes, type, conversion, true);
  }

  private static <T> SingleOutputStreamOperator<T> take(
      DataStream<Outcome> outcomes,
      TypeInformation<T> type,
      MapFunction<ResultRow, T> conversion,
      boolean failOnRefusal) {
    FlatMapFunction<Outcome, T> take =
        (outcome, out) -> {
          if (outcome instanceof ResultRow row) {
            out.collect(conversion.map(row));
          } else if (failOnRefusal
              && outcome instanceof Summary summary
              && summary.refusal() != null) {
            throw Failures.withoutRestart(new Refusal(summary.refusal()));
          }
        };
    return Operators.named(outcomes.flatMap(take, type), "Take result rows").setParallelism(1);
  }
}
