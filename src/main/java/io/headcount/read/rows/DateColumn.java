package io.headcount.read.rows;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.DateOptions;
import io.headcount.read.schema.DateTexts;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Calendar;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one column that must be dates. */
final class DateColumn {

  private static final int MOST_YEARS_AHEAD = 30;
  private static final int LONGEST_CAREER = 60;
  private static final int Y2K = Days.of(LocalDate.of(2000, 1, 1));

  /**
   * What a cell says.
   *
   * @param others what else it may say, each as a stint of that one day
   */
  record Day(int day, List<Doubt> others) {
    /** The day, for a date that decides how other rows are read. Throws if it is in doubt. */
    int sure() {
      if (!others.isEmpty()) {
        throw new BadRow(others.get(0));
      }
      return day;
    }
  }

  private final int column;
  private final String name;
  private final boolean isEnd;
  private final boolean isStart;
  private final boolean isPlanned;
  private final Day absent;
  private final TableSource table;
  private final DateOptions options;
  private final DateTexts texts;
  private final PossibleDates possible;
  private final DateOrders orders;
  private final SwappedDates swaps;
  private final DayMemo days = new DayMemo(this::read);
  private final Memo<Optional<DateOrder>> order;

  /** {@code column} may be {@link Layout#MISSING}. No date means an open end, or an open start. */
  DateColumn(TableSource table, int column, boolean isEnd) {
    this.column = column;
    this.name = column == Layout.MISSING ? "" : table.layout().header().name(column);
    this.isEnd = isEnd;
    this.isStart = table.layout().all(Field.START).contains(column);
    this.isPlanned =
        column != Layout.MISSING && table.layout().header().meaning(column).contains(Words.END_2);
    this.absent = new Day(isEnd ? Days.FOREVER : Days.ALWAYS, List.of());
    this.table = table;
    this.options = table.options().dates().withSerials(true);
    this.texts = new DateTexts(options);
    this.possible = new PossibleDates(options);
    this.orders = new DateOrders(table.layout());
    this.swaps = new SwappedDates(table, column);
    this.order = new Memo<>(once -> table.dateOrder());
  }

  /** Reads the row's cell, and throws {@link BadRow} if it is no date. */
  Day of(Cells row) {
    return column == Layout.MISSING || row.isEmpty(column) ? absent : days.of(row, column);
  }

  /**
   * The row's end. A two-digit year is of the next century where it would else lie before the
   * start, or put a planned retirement in the last century.
   */
  Day after(int start, Cells row) {
    Day end = of(row);
    boolean mayBeLater =
        end.day() < Y2K && (end.day() < start || (isPlanned && start == Days.ALWAYS));
    if (!mayBeLater || !PossibleDates.hasTwoDigitYear(row.dateText(column))) {
      return end;
    }
    int from = start == Days.ALWAYS ? Days.of(options.today()) : start;
    if (nextCentury(end.day()) > Days.of(LocalDate.ofEpochDay(from).plusYears(LONGEST_CAREER))) {
      return end;
    }
    List<Doubt> others = new ArrayList<>();
    for (Doubt doubt : end.others()) {
      others.add(
          other(nextCentury(doubt.other().end()), doubt.kind(), doubt.detail(), doubt.answer()));
    }
    return new Day(nextCentury(end.day()), others);
  }

  private static int nextCentury(int day) {
    return day == Days.FOREVER ? day : Days.of(LocalDate.ofEpochDay(day).plusYears(100));
  }

  Day read(String cell) {
    DateText text = texts.parse(cell, isEnd);
    if (text instanceof DateText.Absent none) {
      return isStart && none.isEndOfTime() ? new Day(Days.NOT_YET, List.of()) : absent;
    }
    List<LocalDate> dates =
        text instanceof DateText.Numeric numeric ? inOrder(numeric, cell) : text.dates();
    if (dates.isEmpty()) {
      throw unreadable(cell);
    }
    Integer swapped = swaps.of(cell, dates.get(0)).map(Days::of).orElse(null);
    if (swapped != null) {
      String detail = Text.inColumn(cell, name) + " may be " + Days.toDate(swapped);
      Doubt doubt = other(swapped, ProblemKind.SWAPPED_DATE, detail, "");
      return swaps.areSure()
          ? new Day(swapped, List.of())
          : new Day(Days.of(dates.get(0)), List.of(doubt));
    }
    if (isStart && options.calendar() == null && isDecadesAhead(dates.get(0)) && allAreFarAhead()) {
      throw new BadRow(
          ProblemKind.OTHER_CALENDAR,
          Text.inColumn(cell, name) + " lies decades ahead, as all of its dates do",
          Calendar.GREGORIAN.toString());
    }
    Optional<OffsetTime> time =
        cell.length() > "2024-03-31".length() ? DateParser.zonedTime(cell) : Optional.empty();
    List<Integer> readings =
        dates.stream()
            .map(date -> Days.of(time.map(at -> inZone(date.atTime(at))).orElse(date)))
            .toList();
    List<Doubt> others = new ArrayList<>();
    String answer = orders.yearMayComeFirst ? DateOrder.YMD.toString() : "";
    for (int day : readings.subList(1, readings.size())) {
      others.add(other(day, ProblemKind.AMBIGUOUS_DATE, ambiguity(cell, dates), answer));
    }
    if (isEnd
        && options.noDate().isEmpty()
        && possible.mayBeCutShort(cell)
        && mayStandForNoEnd(cell)) {
      others.add(other(Days.FOREVER, ProblemKind.CUT_SHORT_END, Text.inColumn(cell, name), cell));
    }
    UtcMidnights midnights = new UtcMidnights(table.layout());
    ZoneOffset zone =
        time.filter(any -> options.zone() == null).flatMap(midnights::zoneOf).orElse(null);
    if (zone != null) {
      String detail = Text.inColumn(cell, name);
      others.add(other(readings.get(0) + 1, ProblemKind.UTC_MIDNIGHT, detail, zone.getId()));
    }
    return new Day(readings.get(0), others);
  }

  private BadRow unreadable(String cell) {
    String detail = Text.inColumn(cell, name);
    int tooEarly = options.today().getYear() - LONGEST_CAREER;
    for (Calendar calendar : List.of(Calendar.BUDDHIST, Calendar.MINGUO)) {
      List<LocalDate> dates = new DateParser(options.today(), calendar).parse(cell).dates();
      if (dates.stream().anyMatch(date -> !isDecadesAhead(date) && date.getYear() > tooEarly)) {
        return new BadRow(ProblemKind.OTHER_CALENDAR, detail, calendar.toString());
      }
    }
    String answer = cell.chars().anyMatch(Character::isDigit) ? "" : Text.singleSpaced(cell);
    return new BadRow(ProblemKind.UNREADABLE_DATE, detail + " is no date", answer);
  }

  private boolean allAreFarAhead() {
    Predicate<Span> isNear = span -> !isDecadesAhead(LocalDate.ofEpochDay(span.first()));
    Predicate<Cells> hasNear = row -> possible.of(row.text(column)).filter(isNear).isPresent();
    return !profile().isOfAStream() && !profile().hasRow("a near start in " + column, hasNear);
  }

  private boolean isDecadesAhead(LocalDate date) {
    return date.getYear() > options.today().getYear() + MOST_YEARS_AHEAD;
  }

  /** A date may be a placeholder for "no end" if more rows have it than have an empty cell. */
  private boolean mayStandForNoEnd(String cell) {
    Function<Cells, @Nullable Boolean> isEmpty =
        row ->
            (row.isEmpty(column) || row.dateText(column).equals(cell)) ? row.isEmpty(column) : null;
    Map<Boolean, Long> rows = profile().rowsBy(cell + " or no end in " + column, isEmpty);
    return rows.getOrDefault(false, 1L) > rows.getOrDefault(true, 0L);
  }

  private Profile profile() {
    return table.layout().profile();
  }

  private static Doubt other(int day, ProblemKind kind, String detail, String answer) {
    return new Doubt(kind, detail, answer, Stint.of(day, day, Status.UNSTATED));
  }

  private LocalDate inZone(OffsetDateTime time) {
    return options.zone() == null
        ? time.toLocalDate()
        : time.atZoneSameInstant(options.zone()).toLocalDate();
  }

  /** The dates that three numbers can be in this table. */
  private List<LocalDate> inOrder(DateText.Numeric date, String cell) {
    DateOrder known = order.of("").orElse(null);
    LocalDate inKnownOrder = known == null ? null : date.readings().get(known);
    if (inKnownOrder != null && (options.order() != null || !orders.mayBeginWithYear(date))) {
      return List.of(inKnownOrder);
    }
    List<LocalDate> dates = date.possible(orders.yearMayComeFirst);
    if (known != null && inKnownOrder == null) {
      throw dates.isEmpty() || options.order() != null
          ? new BadRow(
              ProblemKind.UNREADABLE_DATE,
              Text.inColumn(cell, name) + " is no date in the order " + known)
          : new BadRow(
              ProblemKind.MIXED_DATE_ORDER,
              Text.inColumn(cell, name) + " is not in the order " + known + " of other dates");
    }
    if (known == null && dates.size() == 1 && date.provenOrder().isPresent()) {
      // Only a SQL table gets here. Unlike a file, it cannot be checked for a single order.
      throw new BadRow(
          ProblemKind.AMBIGUOUS_DATE,
          Text.inColumn(cell, name) + " is not year first, and no order was stated",
          date.provenOrder().get().toString());
    }
    return dates;
  }

  private String ambiguity(String cell, List<LocalDate> dates) {
    String either = dates.stream().map(LocalDate::toString).collect(joining(" or "));
    return Text.inColumn(cell, name) + " could be " + either;
  }
}
