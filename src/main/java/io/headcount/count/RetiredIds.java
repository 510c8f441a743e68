package io.headcount.count;

import io.headcount.pack.RetireBlock;
import io.headcount.pack.RetireCursor;
import io.headcount.pack.RetireTable;
import io.headcount.pack.RowCursor;
import io.headcount.result.Briefing;
import io.headcount.result.Finding;
import io.headcount.result.Ledger;
import io.headcount.result.Problem;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Retirement;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ReadOnlyBroadcastState;
import org.apache.flink.api.common.typeinfo.Types;

/** One subtask's use of the broadcast state: it fills it, looks ids up, and tells which matched. */
final class RetiredIds {

  /** The retire ids, in parts by hash of id. */
  static final MapStateDescriptor<Integer, RetireTable> STATE =
      new MapStateDescriptor<>(
          "retire-ids", Types.INT.createSerializer(null), new RetireTableSerializer());

  private static final int MATCHES_PER_FINDING = 4096;

  private final Briefing briefing;

  /** Every subtask sees every retire id, so one of them speaks for all about repeats. */
  private final boolean reportsRepeats;

  private final HeapShare heap = new HeapShare();
  private final long[] matches = new long[MATCHES_PER_FINDING];
  private int matchCount;
  private boolean lookedUp;

  RetiredIds(Briefing briefing, int subtask) {
    this.briefing = briefing;
    this.reportsRepeats = subtask == 0;
  }

  void add(
      RetireBlock block, BroadcastState<Integer, RetireTable> state, Consumer<Finding> findings)
      throws Exception {
    if (lookedUp) {
      throw BatchOrder.broken();
    }
    Ledger ledger = briefing.newLedger();
    for (RetireCursor line = block.cursor(); line.next(); ) {
      RetireTable part = state.get(line.part());
      if (part == null) {
        part = new RetireTable();
        state.put(line.part(), part);
      }
      long repeat = part.add(line);
      if (repeat != RetireTable.NO_LINE && reportsRepeats) {
        ledger.report(
            Problem.at(
                ProblemKind.REPEATED_RETIRE_ID,
                repeat,
                line.key(),
                "",
                "an earlier line has this id too"));
        account(repeat, findings);
      }
    }
    if (reportsRepeats) {
      ledger.flush(findings);
      sendMatches(findings);
    }
    long bytes = 0;
    for (Map.Entry<Integer, RetireTable> part : state.immutableEntries()) {
      bytes += part.getValue().heapBytes();
    }
    heap.claim(bytes);
  }

  Retirement lookUp(
      RowCursor employee,
      ReadOnlyBroadcastState<Integer, RetireTable> state,
      Consumer<Finding> findings)
      throws Exception {
    lookedUp = true;
    RetireTable part = state.get(RetireTable.partOf(employee));
    RetireTable.Match match = part == null ? RetireTable.Match.NONE : part.match(employee);
    if (match.line() != RetireTable.NO_LINE) {
      account(match.line(), findings);
    }
    return match.retirement();
  }

  /** A subtask sees only its own departments, so only the audit can tell who matched nobody. */
  void sendMatches(Consumer<Finding> findings) {
    if (matchCount > 0) {
      findings.accept(new Finding.Accounted(Arrays.copyOf(matches, matchCount)));
      matchCount = 0;
    }
  }

  void release() {
    heap.claim(0);
  }

  private void account(long line, Consumer<Finding> findings) {
    matches[matchCount++] = line;
    if (matchCount == matches.length) {
      sendMatches(findings);
    }
  }
}
