package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** A column of evenly spaced numbers, of which pandas stores only the bounds. */
record RangeIndex(String name, long start, long stop, long step) {

  /** Rows count from 1, through the whole file. */
  String textAt(long row) {
    return Long.toString(start + (row - 1) * step);
  }

  /**
   * Whether the range adds a column to a file. Each part of a table that was split keeps the bounds
   * of the whole, which say nothing of the part's rows.
   *
   * @throws Refusal if the file's only ids were lost in that way
   */
  boolean addsTo(List<Leaf> columns, long rows, InputFile file) {
    boolean fits = rows == Math.max(0, -Math.floorDiv(start - stop, step));
    if (!fits && rows > 0 && isId(name) && columns.stream().noneMatch(leaf -> isId(leaf.name()))) {
      throw new Refusal(
          "%s does not hold its column %s: pandas kept that index only as a range, which does not fit the file's rows. Write it again after reset_index(), or with index=True."
              .formatted(file.name(), Text.quote(name)));
    }
    return fits && columns.stream().noneMatch(leaf -> leaf.name().equals(name));
  }

  private static boolean isId(String name) {
    return !Collections.disjoint(Words.ofName(name), Set.of(Words.ID, Words.ID_2, Words.ID_3));
  }
}
