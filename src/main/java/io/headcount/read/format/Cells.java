package io.headcount.read.format;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One row of any table, as text. A reader may reuse it for the next row. */
public interface Cells {

  /** The line of the file, or the row of the sheet, on which this row begins. */
  long line();

  int size();

  /** The trimmed cell; empty past the end of the row. */
  String text(int column);

  /** The trimmed cell without a copy. The next call may overwrite the result. */
  default CharSequence chars(int column) {
    return text(column);
  }

  default boolean isEmpty(int column) {
    return text(column).isEmpty();
  }

  /** The cell as the text of a date, for a format that stores dates as numbers. */
  default String dateText(int column) {
    return text(column);
  }

  /** The cell as an id, which a number format may show with more than its digits. */
  default String idText(int column) {
    return text(column);
  }

  /**
   * How far the cell is indented, in spaces. A step of a spreadsheet's own indent counts as two.
   */
  default int indent(int column) {
    return 0;
  }

  /**
   * True if the row runs over several lines, each of which has this many fields by itself. Then its
   * quotes may be strays that have swallowed other rows.
   */
  default boolean spansWholeRows(int width) {
    return false;
  }

  /** True if, as in CSV, only a cell's place in the row says which column it is in. */
  default boolean isPositional() {
    return false;
  }

  /** True of a formula whose value was never stored, and which therefore only looks empty. */
  default boolean isUncalculated(int column) {
    return false;
  }

  /** True of a column that is not in the file, but comes from a folder's name. */
  default boolean isAdded(int column) {
    return false;
  }

  /** Why the format could not read this row, if it could not. */
  default @Nullable String fault() {
    return null;
  }

  default List<String> texts() {
    return IntStream.range(0, size()).mapToObj(this::text).toList();
  }

  default int filled() {
    int filled = 0;
    for (int column = 0; column < size(); column++) {
      filled += isEmpty(column) ? 0 : 1;
    }
    return filled;
  }
}
