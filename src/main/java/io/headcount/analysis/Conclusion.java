package io.headcount.analysis;

import io.headcount.batch.RetireIds;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Notes;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.Tally;
import io.headcount.question.Answer;
import io.headcount.rules.Refusal;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.Failures;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * The end of every job. It brings the parts of a result and all diagnostics to one subtask, where
 * the audit decides whether the result may be shown.
 *
 * @param failsOnRefusal whether a refusal fails the job, or is only stated in the summary
 */
public record Conclusion(
    Analysis<?> analysis,
    DataStream<RetireIds> retired,
    Diagnostics diagnostics,
    boolean failsOnRefusal) {

  public static final OutputTag<ProblemLine> PROBLEMS =
      new OutputTag<>("problems", Types.POJO(ProblemLine.class));
  public static final OutputTag<Summary> SUMMARY =
      new OutputTag<>("summary", Types.POJO(Summary.class));

  /** Puts a result together from its parts, which come in the order of their timestamps. */
  public interface Assembly<P, R> extends Serializable {
    void add(P part, Consumer<R> out);

    /** The values of --split-by, each of which has a result of its own; or else one empty text. */
    default List<String> files() {
      return List.of("");
    }

    /**
     * Runs for each {@link Audit#file} if the audit passed. It may refuse, or add lines and
     * problems.
     */
    default Optional<Refusal> check(
        Audit audit, List<Summary.Line> summary, Consumer<ProblemLine> problems) {
      return Optional.empty();
    }

    /** Emits the remaining rows of the audit's file. It is not called if the input is refused. */
    void finish(Audit audit, Consumer<R> out);
  }

  public <P, R> Answer<R> of(DataStream<P> parts, Assembly<P, R> assembly, Class<R> type) {
    FlatMapFunction<RetireIds, Tally> copy =
        (ids, out) ->
            ids.cut(piece -> out.collect(Tally.ofRetireIds(piece.firstPosition(), piece.ids())));
    SingleOutputStreamOperator<Tally> copies = retired.flatMap(copy, Tally.TYPE);
    Operators.named(copies, "copy-retire-ids", "Copy retire ids");
    diagnostics.add(copies.setParallelism(retired.getParallelism()));
    SingleOutputStreamOperator<R> results =
        parts
            .connect(diagnostics.all())
            .keyBy(part -> true, tally -> true, Types.BOOLEAN)
            .process(new Conclude<>(analysis, assembly, diagnostics.settings(), failsOnRefusal));
    return answerOf(results.returns(Types.POJO(type)), "conclude", "Audit and conclude");
  }

  /** Takes a job's last operator, which has the problems and the summary as side outputs. */
  public static <R> Answer<R> answerOf(
      SingleOutputStreamOperator<R> last, String uid, String name) {
    SingleOutputStreamOperator<R> results = Operators.named(last, uid, name).setParallelism(1);
    return new Answer<>(results, results.getSideOutput(PROBLEMS), results.getSideOutput(SUMMARY));
  }

  /** Needs no Flink state: there is one key, and a failed BATCH task starts again from scratch. */
  private static final class Conclude<P, R> extends KeyedCoProcessFunction<Boolean, P, Tally, R> {
    private final Analysis<?> analysis;
    private final Assembly<P, R> assembly;
    private final AuditSettings settings;
    private final boolean failsOnRefusal;
    private transient Audit audit;

    Conclude(
        Analysis<?> analysis,
        Assembly<P, R> assembly,
        AuditSettings settings,
        boolean failsOnRefusal) {
      this.analysis = analysis;
      this.assembly = assembly;
      this.settings = settings;
      this.failsOnRefusal = failsOnRefusal;
    }

    @Override
    public void open(OpenContext context) {
      BatchOrder.require(getRuntimeContext());
      audit = new Audit(settings);
    }

    @Override
    public void processElement1(P part, Context context, Collector<R> out) {
      try {
        assembly.add(part, out::collect);
      } catch (Refusal refusal) {
        throw Failures.withoutRestart(refusal.in(settings.wording()));
      }
    }

    @Override
    public void processElement2(Tally tally, Context context, Collector<R> out) {
      Consumer<ProblemLine> problems = problem -> context.output(PROBLEMS, problem);
      audit.take(tally, problems);
      new RetireIds(tally.order(), tally.retireIds()).reportTo(audit, problems);
      context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
    }

    @Override
    public void onTimer(long end, OnTimerContext context, Collector<R> out) {
      Consumer<ProblemLine> problems = problem -> context.output(PROBLEMS, problem);
      try {
        audit.compareSnapshots(problems);
        Set<Summary.Line> lines = new LinkedHashSet<>(analysis.describe(audit));
        Optional<Refusal> refusal = audit.refusal().or(() -> analysis.objection(audit));
        Map<Audit, List<Summary.Line>> files = new LinkedHashMap<>();
        for (String file : assembly.files()) {
          Audit own = audit.toSendOn(file);
          List<Summary.Line> found = new ArrayList<>();
          refusal = refusal.or(() -> assembly.check(own, found, problems));
          lines.addAll(found);
          found.addAll(0, analysis.describe(own));
          files.put(own, found);
        }
        if (refusal.isPresent() && failsOnRefusal) {
          throw refusal.get();
        }
        List<Notes> notes = new ArrayList<>();
        if (refusal.isEmpty()) {
          files.forEach((own, found) -> notes.add(own.notes(found, finish(own, out))));
        }
        context.output(
            SUMMARY,
            audit.summary(
                List.copyOf(lines), notes, refusal.map(why -> why.in(settings.wording()))));
      } catch (Refusal refusal) {
        throw Failures.withoutRestart(refusal.in(settings.wording()));
      }
    }

    /** Returns how many rows were still to emit. */
    private long finish(Audit file, Collector<R> out) {
      long[] rows = {0};
      assembly.finish(
          file,
          row -> {
            rows[0]++;
            out.collect(row);
          });
      return rows[0];
    }
  }
}
