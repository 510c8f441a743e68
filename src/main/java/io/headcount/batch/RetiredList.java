package io.headcount.batch;

import io.headcount.batch.bytes.Bins;
import io.headcount.batch.bytes.BloomFilter;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.Replacement;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.text.Text;
import io.headcount.runtime.Failures;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.ReadOnlyBroadcastState;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.types.CopyableValue;
import org.jspecify.annotations.Nullable;

/**
 * All retire ids, as broadcast state holds them. Every subtask has the whole list on its heap, so
 * an id costs a few dozen bytes and no object.
 */
public final class RetiredList implements CopyableValue<RetiredList> {

  public static final TypeInformation<RetiredList> TYPE = Types.VALUE(RetiredList.class);

  private static final String ONLY_KEY = "all";

  /**
   * The ids are spread over many small tables, since the JVM may double the cost of a huge array.
   */
  private static final int PARTS = 1024;

  private static final int BYTES_PER_BIN = 16 << 10;

  // The offsets of an id's position and date code within its table entry.
  private static final int LINE = 0;
  private static final int DAY = Long.BYTES;

  /** A rough cost of an entry in {@link #severalDays}. */
  private static final int ENTRY_BYTES = 100;

  private static final RetiredList EMPTY = new RetiredList();

  private final transient KeyTable[] parts = new KeyTable[PARTS];

  /** The ids that have more than one date, keyed by their entry and part. */
  private final transient Map<Long, Retirement> severalDays = new HashMap<>();

  private transient LongStream.Builder repeats = LongStream.builder();
  private transient long grownBytes;

  /** Keeps most lookups out of the tables, which are far larger than the processor's cache. */
  private transient @Nullable BloomFilter listed;

  public RetiredList() {
    Arrays.setAll(parts, part -> new KeyTable(Long.BYTES + Integer.BYTES));
  }

  public static RetiredList toAddTo(BroadcastState<String, RetiredList> state) throws Exception {
    if (!state.contains(ONLY_KEY)) {
      state.put(ONLY_KEY, new RetiredList());
    }
    return state.get(ONLY_KEY);
  }

  /** The state has no list if the job had no retire id. */
  public static RetiredList in(ReadOnlyBroadcastState<String, RetiredList> state) throws Exception {
    return Objects.requireNonNullElse(state.get(ONLY_KEY), EMPTY);
  }

  public void addAll(RetireIds ids, Duplicates duplicates) {
    listed = null;
    // Ids are added in bins of neighbouring parts, which then stay in the processor's cache.
    Bins nearby =
        new Bins(
            Math.min(PARTS, ids.ids().length / BYTES_PER_BIN + 1),
            Integer.MAX_VALUE,
            (lines, bin) -> addEach(lines, duplicates == Duplicates.REPLACE));
    for (RetireLine line = new RetireLine(ids.ids()); line.next(); ) {
      nearby.add(line.keyHash(), line.in.bytes, line.from, line.in.at);
    }
    nearby.flush();
  }

  private void addEach(byte[] lines, boolean replaces) {
    for (RetireLine line = new RetireLine(lines); line.next(); ) {
      add(line, replaces);
    }
  }

  /** Looks the employees of a batch up together, which is quicker than one by one. */
  public Retirees among(Employees employees) {
    IdKeys keys = IdKeys.of(employees);
    Retirement[] byRow = new Retirement[keys.size()];
    Arrays.fill(byRow, Retirement.NONE);
    int[] rows = keys.passing(listed == null ? listAll() : listed);
    int[] entries = new int[rows.length];
    // The searches have a loop of their own, so that their cache misses overlap.
    for (int at = 0; at < rows.length; at++) {
      entries[at] = keys.findIn(parts[partOf(keys.hash(rows[at]))], rows[at]);
    }
    for (int at = 0; at < rows.length; at++) {
      if (entries[at] != KeyTable.ABSENT) {
        byRow[rows[at]] = retirement(partOf(keys.hash(rows[at])), entries[at]);
      }
    }
    return new Retirees(byRow);
  }

  Retirement of(EmployeeRow row) {
    long hash = row.keyHash();
    int entry = parts[partOf(hash)].find(row.in.bytes, row.keyFrom, row.keyTo, hash);
    return entry == KeyTable.ABSENT ? Retirement.NONE : retirement(partOf(hash), entry);
  }

  private static int partOf(long hash) {
    return KeyTable.bucket(hash, PARTS);
  }

  /** The lines, since the last call, whose id an earlier line has too. */
  public long[] takeRepeats() {
    long[] lines = repeats.build().toArray();
    repeats = LongStream.builder();
    return lines;
  }

  public long heapBytes() {
    return grownBytes + (long) ENTRY_BYTES * severalDays.size();
  }

  /** An id keeps the position of its first line, or of its last if later lines replace earlier. */
  private void add(RetireLine line, boolean replaces) {
    long hash = line.keyHash();
    int part = partOf(hash);
    KeyTable ids = parts[part];
    int known = ids.size();
    grownBytes -= ids.heapBytes();
    int id = ids.add(line.in.bytes, line.keyFrom, line.keyTo, hash);
    grownBytes += ids.heapBytes();
    long position = Retirement.callsOff(line.code) ? Retirement.NO_LINE : line.position();
    if (ids.size() > known) {
      ids.setInt(id, DAY, line.code);
      ids.setLong(id, LINE, position);
      return;
    }
    long other = ids.getLong(id, LINE);
    if (replaces) {
      if (line.code != ids.getInt(id, DAY) && Replacement.isByChance(line.position(), other)) {
        String message =
            "The retired list has id %s twice, and a table or stream has no last row to replace the other. Keep one of them.";
        throw Failures.withoutRestart(new Refusal(message.formatted(Text.quote(line.id()))));
      }
      if (line.position() > other) {
        ids.setInt(id, DAY, line.code);
        ids.setLong(id, LINE, line.position());
      }
      repeats.add(Math.min(other, line.position()));
      return;
    }
    if (line.code != ids.getInt(id, DAY)) {
      severalDays.put(
          (long) id * PARTS + part,
          Retirement.of(List.of(retirement(part, id), Retirement.of(line.code, position))));
    }
    ids.setLong(id, LINE, Math.min(other, position));
    if (Math.max(other, position) != Retirement.NO_LINE) {
      repeats.add(Math.max(other, position));
    }
  }

  private Retirement retirement(int part, int id) {
    Retirement several = severalDays.isEmpty() ? null : severalDays.get((long) id * PARTS + part);
    long position = parts[part].getLong(id, LINE);
    Retirement first = Retirement.of(parts[part].getInt(id, DAY), position);
    return several == null ? first : several.at(position);
  }

  private BloomFilter listAll() {
    BloomFilter filter = new BloomFilter(Stream.of(parts).mapToInt(KeyTable::size).sum());
    Stream.of(parts).forEach(part -> part.forEachEntry(id -> filter.add(part.hashOf(id))));
    listed = filter;
    return filter;
  }

  // Flink's state needs the methods below, although a BATCH job never writes or copies it.

  @Override
  public void write(DataOutputView out) throws IOException {
    byte[] packed = packed();
    out.writeInt(packed.length);
    out.write(packed);
  }

  @Override
  public void read(DataInputView in) throws IOException {
    byte[] packed = new byte[in.readInt()];
    in.readFully(packed);
    addAll(new RetireIds(0, packed), Duplicates.LATEST);
  }

  @Override
  public int getBinaryLength() {
    return -1;
  }

  @Override
  public void copyTo(RetiredList target) {
    target.addAll(new RetireIds(0, packed()), Duplicates.LATEST);
  }

  @Override
  public RetiredList copy() {
    RetiredList copy = new RetiredList();
    copyTo(copy);
    return copy;
  }

  @Override
  public void copy(DataInputView in, DataOutputView out) throws IOException {
    RetiredList copy = new RetiredList();
    copy.read(in);
    copy.write(out);
  }

  private byte[] packed() {
    ByteWriter out = new ByteWriter();
    for (int at = 0; at < PARTS; at++) {
      int part = at;
      parts[part].forEachEntry(
          id -> {
            Retirement retired = retirement(part, id);
            String key = parts[part].key(id);
            long position = retired.isListed() ? retired.position() : 0;
            IntConsumer write =
                code -> RetireLine.write(out, Retirement.line(key, code, position), true);
            retired.codes().forEach(write);
          });
    }
    return out.drain();
  }
}
