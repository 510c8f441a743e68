package io.headcount.analysis.compare;

import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.Answer;
import io.headcount.question.GroupComparison;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Wording;
import io.headcount.rules.time.Days;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.Failures;
import io.headcount.runtime.Operators;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** The end of a comparison. Its rows may be shown only if each roster's own audit allows it. */
final class Reconcile
    extends KeyedCoProcessFunction<Boolean, GroupSums, Reconcile.Finding, GroupComparison> {
  private final Comparison comparison;
  private final Wording wording;
  private final boolean failsOnRefusal;
  private final Rows rows;
  private transient Summary[] summaries;
  private boolean sharesSomebody;

  /**
   * A problem of one roster, or its summary.
   *
   * @param number counts up within the roster's problems, so that they keep their order
   */
  public record Finding(
      int side, long number, @Nullable ProblemLine problem, @Nullable Summary summary) {}

  Reconcile(Comparison comparison, Wording wording, boolean failsOnRefusal) {
    this.comparison = comparison;
    this.wording = wording;
    this.failsOnRefusal = failsOnRefusal;
    this.rows = new Rows(comparison);
  }

  Answer<GroupComparison> over(DataStream<GroupSums> sums, Answer<?> first, Answer<?> second) {
    DataStream<Finding> findings =
        findings(0, first.problems())
            .union(findings(0, first.summary()))
            .union(findings(1, second.problems()))
            .union(findings(1, second.summary()));
    SingleOutputStreamOperator<GroupComparison> last =
        sums.connect(findings).keyBy(part -> true, finding -> true, Types.BOOLEAN).process(this);
    return Conclusion.answerOf(
        last.returns(Types.POJO(GroupComparison.class)), "reconcile", "Reconcile");
  }

  private static <T> DataStream<Finding> findings(int side, DataStream<T> stream) {
    long[] sent = {0};
    MapFunction<T, Finding> wrap =
        item ->
            item instanceof Summary summary
                ? new Finding(side, sent[0]++, null, summary)
                : new Finding(side, sent[0]++, (ProblemLine) item, null);
    SingleOutputStreamOperator<Finding> findings = stream.map(wrap, Types.POJO(Finding.class));
    Operators.named(findings, "findings", "Take findings").setParallelism(1);
    return Operators.orderedBy(
        findings, one -> (long) one.side() << 61 | one.number(), "Order findings");
  }

  @Override
  public void open(OpenContext context) {
    summaries = new Summary[2];
  }

  @Override
  public void processElement1(GroupSums part, Context context, Collector<GroupComparison> out) {
    if (part.group().equals(MatchPeople.SHARED)) {
      sharesSomebody = true;
    } else {
      inWording(() -> rows.add(part, out::collect));
    }
  }

  @Override
  public void processElement2(Finding finding, Context context, Collector<GroupComparison> out) {
    if (finding.problem() != null) {
      context.output(Conclusion.PROBLEMS, finding.problem());
    } else if (finding.summary() != null) {
      summaries[finding.side()] = finding.summary();
      context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
    }
  }

  @Override
  public void onTimer(long end, OnTimerContext context, Collector<GroupComparison> out) {
    Optional<Refusal> refusal = refusal();
    if (refusal.isEmpty()) {
      inWording(() -> rows.send(out::collect));
    } else if (failsOnRefusal) {
      throw Failures.withoutRestart(refusal.get());
    }
    context.output(
        Conclusion.SUMMARY, Summary.ofBoth(List.of(summaries), Comparison.NAMES, refusal));
  }

  private void inWording(Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      throw Failures.withoutRestart(refusal.in(wording));
    }
  }

  /** Refuses for one roster at a time, since the user's answer may be meant for only that one. */
  private Optional<Refusal> refusal() {
    for (int side = 0; side < 2; side++) {
      String refusal = summaries[side].refusal();
      if (refusal != null) {
        return Optional.of(new Refusal(refusal, summaries[side].questions()).about(side + 1));
      }
    }
    Question question =
        ProblemKind.SHARE_NOBODY.question("no id of the first is in the second", Stream.empty());
    return sharesSomebody || comparison.allowUnmatched()
        ? Optional.empty()
        : Optional.of(new Refusal(List.of(question)).in(wording));
  }

  private static final class Rows extends GroupRows<GroupComparison> {
    private final Comparison comparison;

    Rows(Comparison comparison) {
      super(comparison.breakdown(), List.of(comparison.day()));
      this.comparison = comparison;
    }

    @Override
    protected boolean needsVote() {
      return true;
    }

    @Override
    public void finish(Audit audit, Consumer<GroupComparison> out) {
      send(out);
    }

    void send(Consumer<GroupComparison> out) {
      for (Group group : groups("")) {
        GroupSums sums = group.sums();
        out.accept(
            new GroupComparison(
                group.values(),
                sums.at(GroupSums.COUNT),
                sums.at(MatchPeople.ONLY),
                sums.at(MatchPeople.MOVED) - sums.within(0).out(),
                sums.at(MatchPeople.MOVED + 1) - sums.within(0).in(),
                sums.at(MatchPeople.ONLY + 1),
                sums.measures().at(0, comparison.measures(0), 1, Days.of(comparison.day())),
                sums.measures().at(1, comparison.measures(1), 1, Days.of(comparison.day()))));
      }
    }
  }
}
