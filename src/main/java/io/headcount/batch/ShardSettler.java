package io.headcount.batch;

import static java.util.Objects.requireNonNull;

import io.headcount.batch.bytes.BloomFilter;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Span;
import io.headcount.rules.history.History;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.Snapshots;
import io.headcount.rules.judge.Banding;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.PlacedRow;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Brings together the rows of each id in a shard, has {@link History} settle them, and repacks. */
public final class ShardSettler {

  /** Oversizes the Bloom filter, so that it almost never reports a false match. */
  private static final int OVERSIZE = 16;

  private final CountRules rules;
  private final TaskReport report;
  private final PersonJoin join;
  private final @Nullable Banding banding;
  private final RetiredList retired = new RetiredList();
  private final GroupPacker groups;
  private final Set<Integer> snapshotDays = new HashSet<>();
  private Snapshots snapshots = Snapshots.NONE;
  private final Span judgedOn;

  /** The rows that may need settling, because their id may repeat or they need a history. */
  private final RowsById linked = new RowsById();

  /**
   * Batches of one row let Flink sort the rows of a group by position. For {@code shown}, see
   * {@link Banding}.
   */
  public ShardSettler(CountRules rules, Span shown, boolean oneRowPerBatch, TaskReport report) {
    this.rules = rules;
    this.report = report;
    this.judgedOn =
        new Span(
            Math.min(shown.first(), rules.span().first()),
            Math.max(shown.last(), rules.span().last()));
    this.join = new PersonJoin(rules.breakdown(), report);
    this.banding = Banding.isNeededFor(rules.breakdown()) ? new Banding(rules, shown) : null;

    this.groups = new GroupPacker(oneRowPerBatch ? 1 : ShardPacker.BATCH_BYTES / 2);
  }

  /** All snapshot days must be added before the first shard is settled. */
  public void addSnapshot(int day) {
    if (snapshotDays.add(day)) {
      snapshots = new Snapshots(snapshotDays, rules.endDate());
    }
  }

  /** Bands depend on retire ids, so a run with bands adds them all before the first shard. */
  public void add(RetireIds lines) {
    retired.addAll(lines, rules.duplicates());
    retired.takeRepeats();
  }

  /** Takes all batches of one shard, and packs each of their rows exactly once. */
  public void settle(List<RosterShard> shard, Consumer<Employees> out) {
    List<byte[]> batches = join.of(shard);
    BloomFilter seenAgain = idsSeenAgain(batches);
    for (int batch = 0; batch < batches.size(); batch++) {
      sendOrLink(batches.get(batch), batch, seenAgain, out);
    }
    linked.drain(latest -> settlePerson(latest, batches, out));
  }

  /** Sends the batches that are still open. */
  public void flush(Consumer<Employees> out) {
    groups.flush(out);
  }

  private static BloomFilter idsSeenAgain(List<byte[]> batches) {
    int rows =
        (int) (batches.stream().mapToLong(batch -> batch.length).sum() / EmployeeRow.SHORT_BYTES);
    BloomFilter seen = new BloomFilter(rows);
    LongStream.Builder again = LongStream.builder();
    batches.forEach(batch -> findRepeats(batch, seen, again));
    long[] hashes = again.build().toArray();
    BloomFilter seenAgain = new BloomFilter((int) Math.min(rows, (long) OVERSIZE * hashes.length));
    LongStream.of(hashes).forEach(seenAgain::add);
    return seenAgain;
  }

  private static void findRepeats(byte[] batch, BloomFilter seen, LongConsumer again) {
    for (EmployeeRow row = new EmployeeRow(batch); row.next(); ) {
      long hash = hashWithinShard(row);
      if (seen.add(hash)) {
        again.accept(hash);
      }
    }
  }

  /** Most people have one row, which needs no settling. */
  private void sendOrLink(
      byte[] batch, int batchNumber, BloomFilter seenAgain, Consumer<Employees> out) {
    for (EmployeeRow row = new EmployeeRow(batch); row.next(); ) {
      if (seenAgain.mayHold(hashWithinShard(row)) || needsHistory(row)) {
        linked.add(batch, row.keyFrom, row.keyTo, row.addressIn(batchNumber));
      } else {
        sendAlone(row, out);
      }
    }
  }

  private boolean needsHistory(EmployeeRow row) {
    return row.needsHistory() || !snapshots.isEmpty();
  }

  /** Swaps the hash's halves, since the ids of one shard share much of the high half. */
  private static long hashWithinShard(EmployeeRow row) {
    return Long.rotateLeft(row.keyHash(), 32);
  }

  private void settlePerson(int latest, List<byte[]> batches, Consumer<Employees> out) {
    EmployeeRow last = EmployeeRow.at(linked.addressOf(latest), batches);
    if (linked.before(latest) == RowsById.NONE && !needsHistory(last)) {
      sendAlone(last, out);
      return;
    }
    String key = last.key();
    boolean isOnePerson = rules.duplicates() != Duplicates.EACH;
    List<PlacedRow> person = new ArrayList<>();
    History history =
        rules.history(
            snapshots,
            judgedOn,
            (read, settled) -> {
              Row row =
                  settled.kind() == SettledRow.Kind.SECOND_JOB ? join.asSecondJob(read) : read;
              report.count(
                  Figure.LATE_ENTRIES, isOnePerson && snapshots.isLateEntry(row, settled) ? 1 : 0);
              if (banding == null) {
                groups.add(row, key, settled, out);
              } else if (isOnePerson) {
                person.add(new PlacedRow(row, settled));
              } else {
                sendInBands(List.of(new PlacedRow(row, settled)), last, out);
              }
            });
    for (int row = latest; row != RowsById.NONE; row = linked.before(row)) {
      history.add(EmployeeRow.at(linked.addressOf(row), batches).row());
    }
    history
        .settle()
        .forEach((row, other) -> report.report(Problem.conflict(row, other, rules.duplicates())));
    if (!person.isEmpty()) {
      sendInBands(person, last, out);
    }
  }

  private void sendAlone(EmployeeRow row, Consumer<Employees> out) {
    if (banding == null) {
      groups.add(row, out);
    } else {
      sendInBands(List.of(new PlacedRow(row.row(), row.settled())), row, out);
    }
  }

  /** Audits a person's rows and then cuts them into bands, as a part no longer shows the whole. */
  private void sendInBands(List<PlacedRow> person, EmployeeRow any, Consumer<Employees> out) {
    Retirement retirement = retired.of(any);
    Set<Problem> problems = new LinkedHashSet<>();
    BiConsumer<Row, Doubt> doubted =
        (row, doubt) ->
            problems.add(
                Problem.of(doubt, row.position(), row.id(), Groups.department(row.group())));
    for (PlacedRow one : person) {
      Row row = one.row();
      if (requireNonNull(banding).hasAgeOfExport(row, !snapshots.isEmpty())) {
        report.count(Figure.AGES_AS_NUMBERS);
      }
      SnapshotCoverage.of(
              one.settled(), row.details().snapshot(), row.position(), retirement, rules)
          .ifPresent(report::add);
    }
    String key = any.key();
    List<PlacedRow> parts = requireNonNull(banding).cut(person, retirement, doubted);
    for (PlacedRow part : parts) {
      boolean isAsRead =
          parts.size() == 1
              && part.settled().stint().equals(part.row().stint())
              && !part.row().secondJob();
      groups.add(part.row().audited(), key, isAsRead ? null : part.settled(), out);
    }
    problems.forEach(report::report);
  }
}
