package io.headcount.question;

import io.headcount.analysis.Column;
import io.headcount.analysis.GroupRows;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one group got from its opening count to its closing count in one period.
 *
 * @param group as in {@link GroupCount}
 * @param knowsLeavers false if the input may list only those who stayed, and so gives no turnover
 * @param year null then too, and where snapshots do not reach back so far
 * @param voluntary null unless it was asked for
 * @param exactClosingFte likewise, as are the other FTE
 * @param toDate null where snapshots begin after its day
 */
public record TrendRow(
    String period,
    Span days,
    List<String> group,
    long opening,
    long hired,
    long movedIn,
    long left,
    long movedOut,
    List<Transfers> transfers,
    long leftOnLastDay,
    Mean average,
    boolean knowsLeavers,
    @Nullable Year year,
    @Nullable Long voluntary,
    @Nullable BigDecimal exactClosingFte,
    @Nullable BigDecimal exactLastDayFte,
    @Nullable BigDecimal exactAverageFte,
    Planned plan,
    @Nullable ToDate toDate,
    Earlier earlier)
    implements ResultRow, Balance {

  private static final int RATE_PLACES = 4;

  /** The twelve months up to the period's end. */
  public record Year(long left, long voluntary, Mean average) {}

  /**
   * What a count gives on the period's last day, or today if that is earlier. A trend that begins
   * more than a year ahead keeps to the last day.
   */
  public record ToDate(int day, long count, @Nullable BigDecimal exactFte) {}

  /**
   * The same days a year earlier. A figure is null where the input cannot show it.
   *
   * @param count a year before the day of {@link ToDate}
   * @param yearAverage {@link Mean#NONE} where it cannot
   */
  public record Earlier(
      @Nullable Long count,
      @Nullable Long hired,
      @Nullable Long left,
      long leftInYear,
      Mean yearAverage) {}

  public String dept() {
    return group.get(0);
  }

  public LocalDate firstDay() {
    return LocalDate.ofEpochDay(days.first());
  }

  public LocalDate lastDay() {
    return LocalDate.ofEpochDay(days.last());
  }

  /** What the period's turnover is taken of. */
  public Mean base() {
    return knowsLeavers ? average : Mean.NONE;
  }

  /** Leavers over the average; nothing where that is 0. */
  public Optional<BigDecimal> turnover() {
    return base().turnover(left, RATE_PLACES);
  }

  /** The twelve months' leavers over their average. */
  public Optional<BigDecimal> turnover12m() {
    return year == null ? Optional.empty() : year.average().turnover(year.left(), RATE_PLACES);
  }

  public Optional<BigDecimal> voluntaryTurnover() {
    return voluntary == null ? Optional.empty() : base().turnover(voluntary, RATE_PLACES);
  }

  /** Full-time equivalents to two places. */
  public @Nullable BigDecimal closingFte() {
    return Breakdown.rounded(exactClosingFte);
  }

  public @Nullable BigDecimal lastDayFte() {
    return Breakdown.rounded(exactLastDayFte);
  }

  public @Nullable BigDecimal averageFte() {
    return Breakdown.rounded(exactAverageFte);
  }

  public static List<Column> columns(Breakdown breakdown, boolean showsVoluntary) {
    List<Column> columns = new ArrayList<>(List.of(Column.own("period", Column.Kind.TEXT)));
    columns.addAll(GroupRows.columns(breakdown));
    Stream.of("opening", "hired", "moved_in", "left", "moved_out", "closing")
        .map(Column::number)
        .forEach(columns::add);
    columns.addAll(
        List.of(
            Column.rate("turnover"), Column.number("last_day_count"), Column.rate("turnover_12m")));
    if (showsVoluntary) {
      columns.addAll(List.of(Column.number("voluntary"), Column.rate("voluntary_turnover")));
    }
    if (breakdown.fte() != null) {
      columns.add(Column.hundredths("closing_fte"));
    }
    columns.addAll(
        List.of(
            Column.own("first_day", Column.Kind.TEXT),
            Column.own("last_day", Column.Kind.TEXT),
            Column.hundredths("average")));
    if (breakdown.fte() != null) {
      columns.addAll(List.of(Column.hundredths("last_day_fte"), Column.hundredths("average_fte")));
    }
    columns.addAll(Planned.columns(breakdown.plan()));
    return columns;
  }

  @Override
  public List<@Nullable String> cells() {
    List<@Nullable String> cells = new ArrayList<>(List.of(period));
    cells.addAll(group);
    LongStream.of(opening, hired, movedIn, left, movedOut, closing())
        .forEach(figure -> cells.add(Long.toString(figure)));
    cells.addAll(
        Arrays.asList(text(turnover()), Long.toString(lastDayCount()), text(turnover12m())));
    if (voluntary != null) {
      cells.addAll(Arrays.asList(voluntary.toString(), text(voluntaryTurnover())));
    }
    Stream.of(closingFte(), firstDay(), lastDay(), average.value(2), lastDayFte(), averageFte())
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .forEach(cells::add);
    plan.addCells(lastDayCount(), exactLastDayFte, cells);
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("HeadcountTrend");
  }

  private static @Nullable String text(Optional<BigDecimal> rate) {
    return rate.map(BigDecimal::toPlainString).orElse(null);
  }
}
