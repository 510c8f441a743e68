package io.headcount.count;

import io.headcount.flow.Failures;
import io.headcount.flow.Findings;
import io.headcount.flow.FlowTypes;
import io.headcount.flow.Operators;
import io.headcount.model.EmployeeLeft;
import io.headcount.pack.RetireBlock;
import io.headcount.result.Briefing;
import io.headcount.result.Finding;
import io.headcount.result.Outcome;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Brings the counts and all findings to one subtask, in order, and hands them to the auditor. */
final class Audit extends KeyedProcessFunction<Boolean, Finding, Outcome> {

  private final Briefing briefing;

  /** Not in Flink's state: there is one key, and a BATCH task that fails starts from the top. */
  private transient Auditor auditor;

  private long lastOrder = Finding.FIRST;

  private Audit(Briefing briefing) {
    this.briefing = briefing;
  }

  static DataStream<Outcome> of(
      DataStream<EmployeeLeft> left, DataStream<RetireBlock> retired, Findings findings) {
    findings.add(
        Operators.named(left.process(new LabelCounts()).returns(FlowTypes.FINDING), "Label counts"),
        "counts");
    findings.add(
        Operators.named(
            retired.map(
                block -> new Finding.RetireLines(block.firstPosition(), block.ids()),
                FlowTypes.FINDING),
            "Copy retire ids"),
        "retire ids");

    return Operators.named(
            findings
                .all()
                .keyBy(finding -> true, Types.BOOLEAN)
                .process(new Audit(findings.briefing()))
                .returns(FlowTypes.OUTCOME),
            "Audit")
        .setParallelism(1);
  }

  @Override
  public void open(OpenContext context) {
    auditor = new Auditor(briefing);
  }

  @Override
  public void processElement(Finding finding, Context context, Collector<Outcome> out) {
    if (finding.order() < lastOrder) {
      throw BatchOrder.broken();
    }
    lastOrder = finding.order();
    Failures.refusingForGood(() -> auditor.take(finding, out::collect));
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Outcome> out) {
    auditor.conclude(out::collect);
  }
}
