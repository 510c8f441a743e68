package io.headcount.batch;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Span;
import io.headcount.rules.judge.Banding;
import io.headcount.runtime.Operators;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.Collector;

/** Joins and settles the rows of each person, and sends them on by group. */
public final class SettlePeople extends ByShard<RosterShard, Employees> {
  /** These two stand in for a table's number in the batches that each lane gets before any row. */
  private static final int SNAPSHOT_DAY = -1;

  private static final int RETIRE_IDS = -2;

  private final AuditSettings settings;
  private final boolean inRosterOrder;
  private final Span shown;

  private transient ShardSettler settler;
  private transient TaskReport report;

  /**
   * With {@code inRosterOrder}, each row is a batch of its own, whose timestamp is its position.
   *
   * @param shown the days on which a row's bands are needed
   */
  public SettlePeople(AuditSettings settings, boolean inRosterOrder, Span shown) {
    this.settings = settings;
    this.inRosterOrder = inRosterOrder;
    this.shown = shown;
  }

  public DataStream<Employees> of(
      DataStream<RosterShard> roster,
      Optional<DataStream<RetireIds>> retired,
      boolean isSnapshots,
      Diagnostics diagnostics) {
    int lanes = lanes(roster);
    List<DataStream<RosterShard>> inputs = new ArrayList<>(List.of(roster));
    if (isSnapshots) {
      // No single reader knows all snapshot days, so they are collected from the tallies.
      FlatMapFunction<Tally, RosterShard> share =
          (tally, out) -> {
            for (int day : tally.remarks().snapshots()) {
              byte[] bytes = ByteBuffer.allocate(Integer.BYTES).putInt(day).array();
              toEachLane(lanes, SNAPSHOT_DAY, bytes, out);
            }
          };
      SingleOutputStreamOperator<RosterShard> days =
          diagnostics.all().flatMap(share, RosterShard.TYPE);
      inputs.add(Operators.named(days, "snapshot-days", "Share snapshot days"));
    }
    if (retired.isPresent() && Banding.isNeededFor(settings.rules().breakdown())) {
      // A retire id fixes a leaver's band, and may break an employment.
      FlatMapFunction<RetireIds, RosterShard> share =
          (batch, out) -> batch.cut(piece -> toEachLane(lanes, RETIRE_IDS, piece.ids(), out));
      SingleOutputStreamOperator<RosterShard> ids = retired.get().flatMap(share, RosterShard.TYPE);
      inputs.add(Operators.named(ids, "share-retire-ids", "Share retire ids"));
    }
    DataStream<Employees> employees =
        diagnostics.from(over(inputs, Employees.TYPE), "settle-people", "Settle each person");
    return inRosterOrder
        ? Operators.orderedBy(
            employees, batch -> batch.iterator().next().position(), "Order by roster line")
        : employees;
  }

  private static void toEachLane(int lanes, int table, byte[] bytes, Collector<RosterShard> out) {
    IntStream.rangeClosed(1, lanes)
        .forEach(lane -> out.collect(new RosterShard(-lane, table, bytes)));
  }

  @Override
  public void open(OpenContext context) {
    super.open(context);
    report = settings.newReport();
    settler = new ShardSettler(settings.rules(), shown, inRosterOrder, report);
  }

  @Override
  protected void take(List<RosterShard> shard, Context context, Collector<Employees> out) {
    for (RosterShard batch : shard) {
      if (batch.table() == SNAPSHOT_DAY) {
        settler.addSnapshot(ByteBuffer.wrap(batch.rows()).getInt());
      } else if (batch.table() == RETIRE_IDS) {
        settler.add(new RetireIds(0, batch.rows()));
      }
    }
    settler.settle(shard, out::collect);
    report.sendWaiting(tally -> context.output(Diagnostics.TAG, tally));
  }

  @Override
  protected void finish(Context context, Collector<Employees> out) {
    settler.flush(out::collect);
    report.flush(tally -> context.output(Diagnostics.TAG, tally));
  }
}
