package io.headcount.read.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import io.headcount.read.format.Cells;
import io.headcount.read.format.CheckedText;
import io.headcount.read.format.Limits;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Takes one CSV row at a time from FastCSV, and makes strings only of the cells asked for. */
final class CsvCells extends AbstractBaseCsvCallbackHandler<CsvCells> implements Cells {

  /** Only the names at the start of a row are indented, and noting more would slow padded files. */
  private static final int INDENTED_COLUMNS = 3;

  private final String file;
  private final long firstLine;
  private final LineWidths lineWidths;
  private char[] chars = new char[256];

  /** Cell n lies in {@code chars} from {@code bounds[n]} to {@code bounds[n + 1]}. */
  private int[] bounds = new int[16];

  /** The spaces that were trimmed from the start of a cell, by column. Most rows have none. */
  private final Map<Integer, Integer> indents = new HashMap<>();

  private final View view = new View();

  private final class View implements CharSequence {
    int from;
    int length;

    @Override
    public int length() {
      return length;
    }

    @Override
    public char charAt(int at) {
      return chars[from + at];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return toString().substring(start, end);
    }

    @Override
    public String toString() {
      return new String(chars, from, length);
    }
  }

  CsvCells(String file, char separator, long firstLine) {
    this.file = file;
    this.firstLine = firstLine;
    this.lineWidths = new LineWidths(separator);
  }

  @Override
  protected void handleBegin(long startingLineNumber) {
    lineWidths.clear();
    indents.clear();
  }

  @Override
  protected void handleField(int column, char[] buffer, int offset, int length, boolean quoted) {
    if (quoted
        || (length > 0 && !(isPlain(buffer[offset]) && isPlain(buffer[offset + length - 1])))) {
      storeTrimmed(column, buffer, offset, length, quoted);
    } else {
      store(column, buffer, offset, length);
    }
  }

  /** Whether a character is surely no space, no quote and not {@link CheckedText#END}. */
  private static boolean isPlain(char c) {
    return c > '"' && c < 0x7F;
  }

  private void storeTrimmed(int column, char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    if (length > 0 && buffer[to - 1] == CheckedText.END) {
      if (quoted) {
        String cause = ": a quote is opened and never closed. Close it, or delete it.";
        throw new Refusal(file + " line " + line() + cause);
      }
      to--;
    }
    if (quoted) {
      lineWidths.addQuoted(column, buffer, from, to);
    }
    while (from < to && Text.isSpace(buffer[from])) {
      from++;
    }
    if (from > offset && column < INDENTED_COLUMNS) {
      indents.put(column, from - offset);
    }
    while (from < to && Text.isSpace(buffer[to - 1])) {
      to--;
    }
    if (to - from >= 2 && buffer[to - 1] == '"') {
      // Exports write ="007" to keep Excel from dropping zeros, and people type 1, "Sales".
      boolean isFormula = to - from >= 3 && buffer[from] == '=' && buffer[from + 1] == '"';
      int wrapper = isFormula ? 2 : !quoted && buffer[from] == '"' ? 1 : 0;
      String inside = new String(buffer, from + wrapper, to - 1 - from - wrapper);
      if (wrapper > 0 && inside.indexOf('"') < 0) {
        char[] unwrapped = Text.trim(inside).toCharArray();
        store(column, unwrapped, 0, unwrapped.length);
        return;
      }
    }
    store(column, buffer, from, to - from);
  }

  private void store(int column, char[] buffer, int from, int length) {
    int end = bounds[column] + length;
    if (end > chars.length || column + 1 == bounds.length) {
      grow(column, end);
    }
    System.arraycopy(buffer, from, chars, bounds[column], length);
    bounds[column + 1] = end;
  }

  /** The buffers never grow past the limits, so every oversized row is refused here. */
  private void grow(int column, int end) {
    if (end > Limits.ROW_CHARS || column >= Limits.COLUMNS) {
      throw Limits.rowTooLarge(file, line());
    }
    chars = Arrays.copyOf(chars, Math.min(Limits.ROW_CHARS, Math.max(chars.length, 2 * end)));
    int wanted = Math.max(bounds.length, 2 * column + 2);
    bounds = Arrays.copyOf(bounds, Math.min(Limits.COLUMNS + 1, wanted));
  }

  @Override
  protected CsvCells buildRecord() {
    return this;
  }

  @Override
  public long line() {
    return firstLine - 1 + getStartingLineNumber();
  }

  @Override
  public int size() {
    return getFieldCount();
  }

  @Override
  public String text(int column) {
    return isEmpty(column)
        ? ""
        : new String(chars, bounds[column], bounds[column + 1] - bounds[column]);
  }

  @Override
  public CharSequence chars(int column) {
    view.from = isEmpty(column) ? 0 : bounds[column];
    view.length = isEmpty(column) ? 0 : bounds[column + 1] - view.from;
    return view;
  }

  @Override
  public boolean isEmpty(int column) {
    return column >= size() || bounds[column] == bounds[column + 1];
  }

  @Override
  public int indent(int column) {
    return indents.getOrDefault(column, 0);
  }

  @Override
  public boolean spansWholeRows(int width) {
    return lineWidths.areSeveralOf(width, size());
  }

  @Override
  public boolean isPositional() {
    return true;
  }
}
