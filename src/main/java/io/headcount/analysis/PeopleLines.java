package io.headcount.analysis;

import io.headcount.batch.ShardPacker;
import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.row.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A batch of lines that lie close together in the list of people, so that Flink sorts batches and
 * not lines. A line holds its sort order, its group, and the cells before and after the group.
 *
 * @param block the upper bits that the sort orders of all its lines share
 */
public record PeopleLines(long block, byte[] bytes) {
  public static final TypeInformation<PeopleLines> TYPE = Types.POJO(PeopleLines.class);

  private static final int BLOCK_BITS = 14;
  private static final int OPEN_BYTES = 8 << 20;

  /** Packs lines in any order. */
  public static final class Packer {
    private final Map<Long, ByteWriter> open = new HashMap<>();
    private int openBytes;

    /** {@code order} is not negative. For {@code group}, see {@link Groups}. */
    public void add(
        long order,
        List<String> before,
        String group,
        List<String> after,
        Consumer<PeopleLines> out) {
      long block = order >> BLOCK_BITS;
      ByteWriter lines = open.computeIfAbsent(block, none -> new ByteWriter());
      openBytes -= lines.size();
      lines.number(order & ((1 << BLOCK_BITS) - 1));
      lines.text(group);
      lines.number(before.size());
      lines.number(before.size() + after.size());
      before.forEach(lines::text);
      after.forEach(lines::text);
      openBytes += lines.size();
      if (lines.size() > ShardPacker.BATCH_BYTES) {
        openBytes -= lines.size();
        open.remove(block);
        out.accept(new PeopleLines(block, lines.drain()));
      } else if (openBytes > OPEN_BYTES) {
        flush(out);
      }
    }

    public void flush(Consumer<PeopleLines> out) {
      open.forEach((block, lines) -> out.accept(new PeopleLines(block, lines.drain())));
      open.clear();
      openBytes = 0;
    }
  }

  /** Takes all batches of a block, and emits their lines sorted and with the groups respelled. */
  public static void merge(
      List<PeopleLines> block, UnaryOperator<String> spelling, Consumer<PeopleLines> out) {
    record Line(int order, String group, byte[] bytes, int from, int to) {}
    List<Line> lines = new ArrayList<>();
    for (PeopleLines batch : block) {
      for (ByteReader in = new ByteReader(batch.bytes); in.hasMore(); ) {
        int order = (int) in.number();
        String group = in.text();
        int from = in.at;
        in.number();
        for (long cells = in.number(); cells > 0; cells--) {
          in.skipText();
        }
        lines.add(new Line(order, group, batch.bytes, from, in.at));
      }
    }
    // Longs sort several times faster than objects. Each holds a line's order above its index.
    long[] sorted = new long[lines.size()];
    Arrays.setAll(sorted, at -> (long) lines.get(at).order << Integer.SIZE | at);
    Arrays.sort(sorted);
    ByteWriter merged = new ByteWriter();
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get((int) sorted[at]);
      merged.number(line.order);
      merged.text(spelling.apply(line.group));
      merged.copy(line.bytes, line.from, line.to - line.from);
      if (merged.size() > ShardPacker.BATCH_BYTES || at == lines.size() - 1) {
        out.accept(new PeopleLines(block.get(0).block, merged.drain()));
      }
    }
  }

  /** The cells of each line. */
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (ByteReader in = new ByteReader(bytes); in.hasMore(); ) {
      in.number();
      String group = in.text();
      int before = (int) in.number();
      List<String> cells = new ArrayList<>();
      for (long left = in.number(); left > 0; left--) {
        cells.add(in.text());
      }
      cells.addAll(before, Groups.hasSeveralValues(group) ? Groups.values(group) : List.of(group));
      rows.add(cells);
    }
    return rows;
  }
}
