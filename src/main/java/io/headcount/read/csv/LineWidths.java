package io.headcount.read.csv;

import java.util.BitSet;

/** How many fields each line of a row would have if the quotes that join the lines were strays. */
final class LineWidths {

  private final char separator;

  /** The widths of the lines before the last. */
  private final BitSet widths = new BitSet();

  /** The row's field count so far, plus this, is the field count of its current line. */
  private int shift;

  LineWidths(char separator) {
    this.separator = separator;
  }

  void clear() {
    widths.clear();
    shift = 0;
  }

  void addQuoted(int column, char[] buffer, int from, int to) {
    for (int at = from; at < to; at++) {
      if (buffer[at] == '\n') {
        addLines(column, new String(buffer, from, to - from).split("\n", -1));
        return;
      }
    }
  }

  /** Whether a row of so many fields has several lines, all of this width. */
  boolean areSeveralOf(int width, int fields) {
    return !widths.isEmpty()
        && widths.cardinality() == 1
        && widths.get(width)
        && fields + shift == width;
  }

  private void addLines(int column, String[] lines) {
    int last = lines.length - 1;
    widths.set(column + shift + fields(lines[0]));
    for (int line = 1; line < last; line++) {
      if (!lines[line].isBlank()) {
        widths.set(fields(lines[line]));
      }
    }
    shift = fields(lines[last]) - (column + 1);
  }

  private int fields(String line) {
    return 1 + (int) line.chars().filter(c -> c == separator).count();
  }
}
