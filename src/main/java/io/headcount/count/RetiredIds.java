package io.headcount.count;

import static java.util.Objects.requireNonNull;

import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.RetireCursor;
import io.headcount.pack.RetireIndex;
import io.headcount.pack.RetireTable;
import io.headcount.pack.RowCursor;
import io.headcount.result.Briefing;
import io.headcount.result.Finding;
import io.headcount.result.Ledger;
import io.headcount.result.Problem;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Retirement;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ReadOnlyBroadcastState;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/** One subtask's use of the broadcast state: it fills it, looks ids up, and tells which matched. */
final class RetiredIds {

  /** The retire ids, in parts by hash of id. */
  static final MapStateDescriptor<Integer, RetireTable> STATE =
      new MapStateDescriptor<>(
          "retire-ids", Types.INT.createSerializer(null), new RetireTableSerializer());

  private static final int LINES_PER_FINDING = 4096;

  private final Briefing briefing;

  /** Every subtask sees every retire id, so one of them speaks for all about repeats. */
  private final boolean reportsRepeats;

  /** The tables that are in the broadcast state, at hand without a lookup per id. */
  private final RetireTable[] parts = new RetireTable[RetireTable.PARTS];

  private final HeapShare heap = new HeapShare();
  private final LongConsumer account = this::account;
  private long[] accounted = new long[LINES_PER_FINDING];
  private int accountedCount;

  /** Made for the first employee, by when the broadcast state is whole. */
  private @Nullable RetireIndex index;

  RetiredIds(Briefing briefing, int subtask) {
    this.briefing = briefing;
    this.reportsRepeats = subtask == 0;
  }

  void add(
      RetireBlock block, BroadcastState<Integer, RetireTable> state, Consumer<Finding> findings)
      throws Exception {
    if (index != null) {
      throw BatchOrder.broken();
    }
    Ledger ledger = briefing.newLedger();
    if (parts[0] == null) {
      for (int part = 0; part < parts.length; part++) {
        parts[part] = new RetireTable();
        state.put(part, parts[part]);
      }
    }
    long grown = 0;
    RetireTable.fetchAhead(block, parts);
    for (RetireCursor line = block.cursor(); line.next(); ) {

      RetireTable part = parts[line.part()];
      long before = part.heapBytes();
      long repeat = part.add(line);
      grown += part.heapBytes() - before;

      if (repeat != RetireTable.NO_LINE && reportsRepeats) {
        ledger.report(
            Problem.at(
                ProblemKind.REPEATED_RETIRE_ID,
                repeat,
                line.key(),
                "",
                "an earlier line has this id too"));
        account(repeat);
      }
    }
    if (accountedCount > 0) {
      ledger.flush(findings);
      sendAccounted(findings);
    }
    heap.claimMore(grown);
  }

  /** Call it before looking up a block's rows. */
  void prepare(
      DepartmentBlock block,
      ReadOnlyBroadcastState<Integer, RetireTable> state,
      Consumer<Finding> findings)
      throws Exception {
    if (index == null) {
      index = new RetireIndex(state.immutableEntries());
    }
    if (accountedCount >= LINES_PER_FINDING) {
      sendAccounted(findings);
    }
    index.fetchAhead(block);
  }

  Retirement lookUp(RowCursor employee) {
    return requireNonNull(index).lookUp(employee, account);
  }

  /** A subtask sees only its own departments, so only the audit can tell who matched nobody. */
  void sendAccounted(Consumer<Finding> findings) {
    if (accountedCount > 0) {
      findings.accept(new Finding.Accounted(Arrays.copyOf(accounted, accountedCount)));
      accountedCount = 0;
    }
  }

  void release() {
    heap.release();
  }

  private void account(long line) {
    if (accountedCount == accounted.length) {
      accounted = Arrays.copyOf(accounted, 2 * accountedCount);
    }
    accounted[accountedCount++] = line;
  }
}
