package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.group.Split;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** Reads a column that is cut into bands or cohorts. */
public final class BandColumn {
  private static final int MOST_YEARS = 120;
  private static final int FEWEST_DAYS = 10_000;
  private static final int YEARS_PLANNED = 10;

  private final Split split;
  private final Span span;
  private final TableSource table;
  private final int column;
  private final DateColumn dates;
  private final PossibleDates possible;
  private final boolean isBirth;
  private final boolean holdsDates;
  private final boolean holdsNumbers;
  private final Memo<String> values = new Memo<>(this::read);

  public BandColumn(TableSource table, int column, Split split, Span span) {
    Layout layout = table.layout();
    this.split = split;
    this.span = span;
    this.table = table;
    this.column = column;
    this.dates = new DateColumn(table, column, layout.all(Field.END).contains(column));
    this.possible = new PossibleDates(table.options().dates());
    this.isBirth = layout.header().meaning(column).contains(Words.BIRTH_DATE);
    List<String> top = layout.profile().top().stream().map(row -> row.text(column)).toList();
    long dated = top.stream().filter(this::isOnlyADate).count();
    long numbers = top.stream().filter(cell -> !numbers(cell).isEmpty()).count();
    // Numbers like 19950630, or a spreadsheet's day numbers, are dates if the edges are years.
    boolean areDays =
        numbers > 0
            && split.edges().stream().allMatch(edge -> edge.intValue() <= MOST_YEARS)
            && top.stream()
                .flatMap(cell -> numbers(cell).stream())
                .allMatch(number -> number.doubleValue() > FEWEST_DAYS);
    this.holdsDates =
        isBirth
            || areDays
            || split.cohort() != null
            || dated > numbers
            || split.subject() == Split.Subject.TENURE
            || layout.hasRoleOrName(column, Field.START, Field.END, Field.REHIRE);
    this.holdsNumbers = !holdsDates && numbers > 0;
  }

  /**
   * The row's value in its group.
   *
   * @throws BadRow if the cell is no number or date, or may be in two bands
   */
  public String of(Cells row) {
    return row.isEmpty(column)
        ? ""
        : values.of(holdsDates ? row.dateText(column) : row.text(column));
  }

  private String read(String cell) {
    if (!holdsDates && (holdsNumbers || !isOnlyADate(cell))) {
      return band(cell);
    }
    try {
      DateColumn.Day date = dates.read(cell);
      for (Doubt other : date.others()) {
        if (split.tellsApart(
            inThePast(date.day(), cell), inThePast(other.other().start(), cell), span)) {
          throw new BadRow(other);
        }
      }
      return split.valueOf(inThePast(date.day(), cell));
    } catch (BadRow bad) {
      // Any date that gives an age may be one of birth, whatever its column is called.
      throw split.subject() == Split.Subject.TENURE
              || table.layout().all(Field.START).contains(column)
          ? bad
          : bad.withoutItsValue(name());
    }
  }

  /** Moves a two-digit year back a century if it is a future birth, or lies far ahead. */
  private int inThePast(int day, String cell) {
    if (day <= Days.of(table.options().today().plusYears(isBirth ? 0 : YEARS_PLANNED))
        || day >= Days.NOT_YET
        || (split.cohort() != null && !isBirth)) {
      return day;
    }
    if (PossibleDates.hasTwoDigitYear(cell)) {
      return Days.of(LocalDate.ofEpochDay(day).minusYears(100));
    }
    if (isBirth) {
      throw new BadRow(ProblemKind.UNREADABLE_DATE, "a birth lies in the future");
    }
    return day;
  }

  private String band(String cell) {
    List<String> bands = numbers(cell).stream().map(split::bandOf).distinct().toList();
    if (bands.size() > 1) {
      throw new BadRow(ProblemKind.AMBIGUOUS_NUMBER, Text.inColumn(cell, name()));
    }
    if (bands.isEmpty() && (!Ids.isMissing(cell) || cell.startsWith("#"))) {
      boolean isDate = possible.isDate(cell);
      String what =
          isDate ? "the date in column " + Text.quote(name()) : Text.inColumn(cell, name());
      throw new BadRow(ProblemKind.UNREADABLE_NUMBER, what + " is no number");
    }
    return bands.isEmpty() ? "" : bands.get(0);
  }

  private boolean isOnlyADate(String cell) {
    return numbers(cell).isEmpty() && possible.of(cell).isPresent();
  }

  private List<BigDecimal> numbers(String cell) {
    return DecimalMark.readings(cell, table.options().decimalMark());
  }

  private String name() {
    return table.layout().header().name(column);
  }
}
