package io.headcount.run.trial;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.Span;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What a column holds, for a person to recognise it by. A range is rounded, values are shown only
 * where rows share a few, and neither is shown where the name is personal.
 */
final class ColumnContents {
  private static final int MOST_VALUES = 20_000;
  private static final int FEW_VALUES = 12;
  private static final int VERY_FEW_VALUES = 4;
  private static final int LONGEST_CODE = 2;
  private static final int LONGEST_SHOWN = 40;
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(?:[.,]\\d{1,20})?");

  private final int column;
  private final boolean isPersonal;
  private final PossibleDates dates;
  private final Map<String, Long> rowsByValue = new HashMap<>();
  private final IntSummaryStatistics years = new IntSummaryStatistics();
  private final NavigableSet<BigDecimal> extremes = new TreeSet<>();
  private long empty;
  private long filled;
  private long dated;
  private boolean holdsNumbers = true;

  ColumnContents(Layout layout, int column) {
    this.column = column;
    this.isPersonal =
        layout.header().isPersonal(column) && layout.used().noneMatch(used -> used == column);
    this.dates = new PossibleDates(layout.options().dates().in(layout.header(), column));
  }

  void add(Cells row) {
    String cell = row.text(column);
    if (cell.isEmpty() || (Ids.isMissing(cell) && dates.isNoDate(cell))) {
      empty++;
      return;
    }
    filled++;
    boolean isNew =
        rowsByValue.size() > MOST_VALUES
            || rowsByValue.merge(
                    cell.substring(0, Math.min(cell.length(), Ids.LONGEST)), 1L, Long::sum)
                == 1;
    // A column of text costs the most to search for dates, and so many rows leave no doubt of it.
    boolean isText = filled > MOST_VALUES && dated == 0;
    Span days = isText ? null : dates.of(cell).orElse(null);
    if (days != null) {
      dated++;
      if (!days.equals(Span.ANY_DAY)) {
        years.accept(LocalDate.ofEpochDay(days.first()).getYear());
      }
    }
    holdsNumbers = holdsNumbers && (!isNew || NUMBER.matcher(cell).matches());
    if (holdsNumbers && isNew) {
      extremes.add(new BigDecimal(cell.replace(',', '.')));
      if (extremes.size() > 2) {
        extremes.remove(extremes.higher(extremes.first()));
      }
    }
  }

  boolean hasEmpty() {
    return empty > 0;
  }

  /** The share of the rows that have the commonest value, an empty cell included. */
  double largestShare() {
    long most = rowsByValue.values().stream().reduce(empty, Math::max);
    return (double) most / Math.max(1, empty + filled);
  }

  /** The year that its dates are of on average, or 0. */
  double meanYear() {
    return years.getAverage();
  }

  /** Whether it has too many values for its rows to be groups. A few rows cannot show that. */
  boolean isMostlyDifferent() {
    return filled >= FEW_VALUES
        ? 3L * rowsByValue.size() > 2 * filled
        : filled >= VERY_FEW_VALUES && !hasRepeats();
  }

  boolean hasRepeats() {
    return rowsByValue.size() < Math.min(filled, MOST_VALUES)
        || rowsByValue.values().stream().anyMatch(rows -> rows > 1);
  }

  boolean holdsDates() {
    return dated * 2 > filled;
  }

  boolean holdsNumbers() {
    return holdsNumbers;
  }

  /** The values that are not empty, the commonest first. */
  List<String> values() {
    Comparator<String> commonest = Comparator.comparingLong(this::rowsWith).reversed();
    return rowsByValue.keySet().stream()
        .sorted(commonest.thenComparing(String::compareTo))
        .toList();
  }

  boolean hasFewValues() {
    return rowsByValue.size() <= FEW_VALUES;
  }

  long rowsWith(String value) {
    return value.isEmpty() ? empty : rowsByValue.getOrDefault(value, 0L);
  }

  /** Describes the column, such as: dates from 2019 to 2024, 80% empty. */
  String describe() {
    if (filled == 0) {
      return "empty";
    }
    long percent = Math.min(99, Math.max(1, Math.round(100.0 * empty / (empty + filled))));
    return kind()
        + (holdsDates() ? "" : ", " + variety())
        + (empty == 0 ? "" : ", " + percent + "% empty");
  }

  private String kind() {
    if (holdsDates()) {
      boolean hasRange = !isPersonal && years.getCount() > 0;
      return "dates" + (hasRange ? range("" + years.getMin(), "" + years.getMax()) : "");
    }
    if (!holdsNumbers() || isPersonal) {
      return holdsNumbers() ? "numbers" : "text";
    }
    String least = rounded(extremes.first(), RoundingMode.FLOOR);
    return "numbers" + range(least, rounded(extremes.last(), RoundingMode.CEILING));
  }

  private String variety() {
    if (!hasRepeats()) {
      return filled == 1
          ? "1 value"
          : rowsByValue.size() > MOST_VALUES ? "mostly different" : "all different";
    }
    List<String> shown =
        isPersonal || !hasFewValues() || 3L * rowsByValue.size() > 2 * filled
            ? List.of()
            : values().stream().filter(this::mayShow).map(Text::quote).toList();
    return (rowsByValue.size() > MOST_VALUES ? "over " : "")
        + Text.count(Math.min(MOST_VALUES, rowsByValue.size()), "value", "values")
        + (shown.isEmpty()
            ? ""
            : ": " + String.join(", ", shown) + (shown.size() < rowsByValue.size() ? ", ..." : ""));
  }

  private boolean mayShow(String value) {
    return (rowsWith(value) > 1 || rowsByValue.size() <= VERY_FEW_VALUES)
        && value.length() <= (holdsNumbers() ? LONGEST_CODE : LONGEST_SHOWN);
  }

  private static String range(String least, String most) {
    return least.equals(most) ? " (" + least + ")" : " from " + least + " to " + most;
  }

  private static String rounded(BigDecimal number, RoundingMode outwards) {
    return number.round(new MathContext(2, outwards)).stripTrailingZeros().toPlainString();
  }
}
