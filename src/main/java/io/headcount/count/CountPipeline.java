package io.headcount.count;

import io.headcount.flow.Findings;
import io.headcount.flow.Operators;
import io.headcount.model.EmployeeLeft;
import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.ShardBlock;
import io.headcount.result.Briefing;
import io.headcount.result.Outcome;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.BroadcastStream;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * The wiring of the job. The example, files and the library API all come through here.
 *
 * <pre>
 * roster -> keyBy(shard of id) -> settle each person -> keyBy(dept) -+
 *                                                                    +-> count -> audit
 * retire ids ------------------------------------------> broadcast --+
 * </pre>
 */
public final class CountPipeline {

  private CountPipeline() {}

  /** Returns the problems, the result rows, and last of all a summary, from a single subtask. */
  public static DataStream<Outcome> count(
      DataStream<ShardBlock> roster, DataStream<RetireBlock> retired, Findings findings) {
    BatchOrder.require(roster, retired);
    Briefing briefing = findings.briefing();

    DataStream<DepartmentBlock> employees = SettlePeople.of(roster, findings);
    BroadcastStream<RetireBlock> retireIds = retired.broadcast(RetiredIds.STATE);

    DataStream<EmployeeLeft> left =
        findings.from(
            (briefing.running() ? inRosterOrder(employees) : employees)
                .keyBy(DepartmentBlock::department, Types.STRING)
                .connect(retireIds)
                .process(new CountEmployeesLeft(briefing), EmployeeLeft.TYPE),
            "Count employees left");

    return Audit.of(left, retired, findings);
  }

  private static DataStream<DepartmentBlock> inRosterOrder(DataStream<DepartmentBlock> rows) {
    return Operators.orderedBy(rows, DepartmentBlock::firstPosition, "Order by roster line");
  }
}
