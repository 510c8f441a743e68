package io.headcount.output;

import io.headcount.analysis.JobOutput;
import io.headcount.analysis.PeopleLines;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.Answer;
import io.headcount.runtime.Operators;
import java.util.Map;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * One piece of an {@link Answer} on its way out of the job: a row, a problem, the summary or some
 * people.
 *
 * @param number counts from 0, so that the receiver can tell when the sending task has restarted
 */
public record Delivered<R>(
    long number,
    @Nullable R row,
    @Nullable ProblemLine problem,
    @Nullable Summary summary,
    @Nullable PeopleLines people) {

  /** Merges the answer's streams into one numbered stream from a single subtask. */
  static <R> DataStream<Delivered<R>> all(JobOutput<R> output) {
    Answer<R> answer = output.answer();
    @SuppressWarnings("unchecked") // A class literal cannot name its type argument.
    Class<Delivered<R>> pojo = (Class<Delivered<R>>) (Class<?>) Delivered.class;
    Map<String, TypeInformation<?>> fields =
        Map.of(
            "number", Types.LONG,
            "row", answer.results().getType(),
            "problem", answer.problems().getType(),
            "summary", answer.summary().getType(),
            "people", PeopleLines.TYPE);
    TypeInformation<Delivered<R>> type = Types.POJO(pojo, fields);
    MapFunction<R, Delivered<R>> row = it -> new Delivered<>(0, it, null, null, null);
    MapFunction<ProblemLine, Delivered<R>> problem = it -> new Delivered<>(0, null, it, null, null);
    MapFunction<Summary, Delivered<R>> summary = it -> new Delivered<>(0, null, null, it, null);
    MapFunction<PeopleLines, Delivered<R>> people = it -> new Delivered<>(0, null, null, null, it);
    DataStream<Delivered<R>> all =
        wrap(answer.results(), row, type, "results")
            .union(wrap(answer.problems(), problem, type, "problems"))
            .union(wrap(answer.summary(), summary, type, "summary"));
    if (output.people() != null) {
      all = all.union(wrap(output.people(), people, type, "people"));
    }
    return wrap(all, new Numbering<>(), type, "in order");
  }

  private static <T, R> DataStream<Delivered<R>> wrap(
      DataStream<T> stream,
      MapFunction<T, Delivered<R>> wrap,
      TypeInformation<Delivered<R>> type,
      String what) {
    return Operators.named(stream.map(wrap, type), "deliver", "Send " + what).setParallelism(1);
  }

  private static final class Numbering<R> implements MapFunction<Delivered<R>, Delivered<R>> {
    private long next;

    @Override
    public Delivered<R> map(Delivered<R> item) {
      return new Delivered<>(next++, item.row(), item.problem(), item.summary(), item.people());
    }
  }
}
