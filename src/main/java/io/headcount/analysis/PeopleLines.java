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
 * not lines.
 *
 * @param block the upper bits that the sort orders of all its lines share
 */
public record PeopleLines(long block, byte[] bytes) {
  public static final TypeInformation<PeopleLines> TYPE = Types.POJO(PeopleLines.class);

  private static final int BLOCK_BITS = 14;
  private static final int OPEN_BYTES = 8 << 20;

  /**
   * One line of the list.
   *
   * @param file the key of its value of --split-by, or empty
   * @param before the cells before the group
   * @param group see {@link Groups}
   * @param otherDept the other end of a move, or empty
   */
  public record Line(
      String file, List<String> before, String group, List<String> after, String otherDept) {

    /**
     * The cells of a list with this many columns. Only a list of moves has one for the other end.
     */
    public List<String> cells(int columns) {
      List<String> cells = new ArrayList<>(before);
      cells.addAll(Groups.hasSeveralValues(group) ? Groups.values(group) : List.of(group));
      cells.addAll(after);
      cells.add(otherDept);
      return cells.subList(0, columns);
    }
  }

  /** Packs lines in any order. */
  public static final class Packer {
    private final Map<Long, ByteWriter> open = new HashMap<>();
    private int openBytes;

    /** {@code order} is not negative. */
    public void add(long order, Line line, Consumer<PeopleLines> out) {
      long block = order >> BLOCK_BITS;
      ByteWriter lines = open.computeIfAbsent(block, none -> new ByteWriter());
      openBytes -= lines.size();
      lines.number(order & ((1 << BLOCK_BITS) - 1));
      lines.text(line.group);
      lines.text(line.otherDept);
      lines.text(line.file);
      lines.number(line.before.size());
      lines.number(line.before.size() + line.after.size());
      line.before.forEach(lines::text);
      line.after.forEach(lines::text);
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
    record Packed(int order, String group, String otherDept, byte[] bytes, int from, int to) {}
    List<Packed> lines = new ArrayList<>();
    for (PeopleLines batch : block) {
      for (ByteReader in = new ByteReader(batch.bytes); in.hasMore(); ) {
        int order = (int) in.number();
        String group = in.text();
        String otherDept = in.text();
        int from = in.at;
        in.skipText();
        in.number();
        for (long cells = in.number(); cells > 0; cells--) {
          in.skipText();
        }
        lines.add(new Packed(order, group, otherDept, batch.bytes, from, in.at));
      }
    }
    // Longs sort several times faster than objects. Each holds a line's order above its index.
    long[] sorted = new long[lines.size()];
    Arrays.setAll(sorted, at -> (long) lines.get(at).order << Integer.SIZE | at);
    Arrays.sort(sorted);
    ByteWriter merged = new ByteWriter();
    for (int at = 0; at < lines.size(); at++) {
      Packed line = lines.get((int) sorted[at]);
      merged.number(line.order);
      merged.text(spelling.apply(line.group));
      merged.text(spelling.apply(line.otherDept));
      merged.copy(line.bytes, line.from, line.to - line.from);
      if (merged.size() > ShardPacker.BATCH_BYTES || at == lines.size() - 1) {
        out.accept(new PeopleLines(block.get(0).block, merged.drain()));
      }
    }
  }

  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (ByteReader in = new ByteReader(bytes); in.hasMore(); ) {
      in.number();
      String group = in.text();
      String otherDept = in.text();
      String file = in.text();
      int before = (int) in.number();
      List<String> cells = new ArrayList<>();
      for (long left = in.number(); left > 0; left--) {
        cells.add(in.text());
      }
      lines.add(
          new Line(
              file,
              cells.subList(0, before),
              group,
              cells.subList(before, cells.size()),
              otherDept));
    }
    return lines;
  }
}
