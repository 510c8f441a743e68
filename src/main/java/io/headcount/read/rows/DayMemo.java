package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a column's cells say. Decades of dates are too many for a map to stay in the
 * processor's cache, so a cell like 2024-03-05 with one sure day is found by its digits.
 */
final class DayMemo {

  private static final String SHAPE = "0000-00-00";
  private static final int FIRST_YEAR = 1900;
  private static final int YEARS = 300;
  private static final int MONTHS = 13;
  private static final int DAYS = 32;

  /** Marks an empty slot. Day 0, 1970-01-01, is therefore always looked up by its text. */
  private static final int UNKNOWN = 0;

  private final Memo<DateColumn.Day> byText;
  private final int[] @Nullable [] byYear = new int[YEARS][];

  DayMemo(Function<String, DateColumn.Day> read) {
    this.byText = new Memo<>(read);
  }

  DateColumn.Day of(Cells row, int column) {
    int digits = digits(row.chars(column));
    int year = digits / 10_000 - FIRST_YEAR;
    int month = digits / 100 % 100;
    int day = digits % 100;
    if (year < 0 || year >= YEARS || month >= MONTHS || day >= DAYS) {
      return byText.of(row.dateText(column));
    }
    int[] known = daysOf(year);
    int at = month * DAYS + day;
    if (known[at] == UNKNOWN) {
      DateColumn.Day read = byText.of(row.dateText(column));
      known[at] = read.others().isEmpty() ? read.day() : UNKNOWN;
      return read;
    }
    return new DateColumn.Day(known[at], List.of());
  }

  private int[] daysOf(int year) {
    int[] known = byYear[year];
    if (known == null) {
      known = new int[MONTHS * DAYS];
      byYear[year] = known;
    }
    return known;
  }

  /** The cell's digits as a number, such as 20240305, or 0 for a cell of another shape. */
  private static int digits(CharSequence cell) {
    if (cell.length() != SHAPE.length()) {
      return 0;
    }
    int digits = 0;
    for (int at = 0; at < SHAPE.length(); at++) {
      char next = cell.charAt(at);
      if (SHAPE.charAt(at) == '0' && next >= '0' && next <= '9') {
        digits = 10 * digits + next - '0';
      } else if (next != '-' || SHAPE.charAt(at) != '-') {
        return 0;
      }
    }
    return digits;
  }
}
