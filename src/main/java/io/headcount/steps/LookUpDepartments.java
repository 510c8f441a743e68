package io.headcount.steps;

import io.headcount.batch.GroupRenamer;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.runtime.engine.ShippedFile;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Replaces each department by its group. The file is shipped with the job, so the TaskManagers need
 * not see the client's disk, and each subtask loads it once.
 */
public final class LookUpDepartments extends ProcessFunction<RosterShard, RosterShard> {

  private final DepartmentFile file;
  private final ShippedFile shipped;
  private final Breakdown breakdown;
  private transient GroupRenamer renamer;

  private LookUpDepartments(DepartmentFile file, ShippedFile shipped, Breakdown breakdown) {
    this.breakdown = breakdown;
    this.file = file;
    this.shipped = shipped;
  }

  /**
   * Adds the lookup to a job.
   *
   * @throws Refusal before the job starts, if the file is faulty
   */
  public static DataStream<RosterShard> apply(
      DataStream<RosterShard> roster, DepartmentFile file, Diagnostics diagnostics)
      throws IOException {
    Breakdown breakdown = diagnostics.settings().rules().breakdown().partIn(JoinedColumns.ROSTER);
    Map<String, String> groups = file.load(breakdown);
    Optional.ofNullable(diagnostics.settings().rules().breakdown().plan())
        .ifPresent(plan -> plan.checkAgainst(groups));
    ShippedFile shipped = ShippedFile.of(roster.getExecutionEnvironment(), file.file().path());
    return diagnostics.from(
        roster.process(new LookUpDepartments(file, shipped, breakdown)).returns(RosterShard.TYPE),
        "look-up-departments",
        "Look up departments");
  }

  @Override
  public void open(OpenContext context) throws IOException {
    renamer = new GroupRenamer(file.copiedTo(shipped.copyFor(getRuntimeContext())).load(breakdown));
  }

  @Override
  public void processElement(RosterShard block, Context context, Collector<RosterShard> out) {
    out.collect(
        block.table() != JoinedColumns.ROSTER
            ? block
            : renamer.rename(block, tally -> context.output(Diagnostics.TAG, tally)));
  }
}
