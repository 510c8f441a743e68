package io.headcount.question;

import static io.headcount.question.Planned.text;

import io.headcount.rules.Span;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one group got from its opening count to its closing count in one period.
 *
 * @param group as in {@link GroupCount}
 * @param knowsLeavers false if the input may list only those who stayed, and so gives no turnover
 * @param leaverColumns those of the row's splits that only leavers have. If there are any, it has
 *     no rates.
 * @param year null if leavers are not known, or snapshots do not reach back twelve months
 * @param voluntary null unless it was asked for
 * @param closingMeasures the FTE of the people at the period's end, if it was asked for
 * @param lastDayMeasures all that were asked for, of the people on the period's last day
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
    List<String> leaverColumns,
    @Nullable Year year,
    @Nullable Long voluntary,
    List<Measured> closingMeasures,
    List<Measured> lastDayMeasures,
    List<Measured> averageMeasures,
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
   *
   * @param year the twelve months up to that day; null if they are not known
   */
  public record ToDate(int day, long count, List<Measured> measures, @Nullable Year year) {
    public @Nullable BigDecimal exactFte() {
      return Measured.fte(measures, Measured::exact);
    }
  }

  /**
   * The same days a year earlier. A figure is null where the input cannot show it.
   *
   * @param count a year before the day of {@link ToDate}
   * @param leftInYear in the twelve months up to that earlier day
   * @param yearAverage {@link Mean#NONE} where the input cannot show it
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

  /** The mean head count that the period's leavers are divided by to give its turnover. */
  public Mean base() {
    return knowsLeavers ? average : Mean.NONE;
  }

  /** Leavers over the average; nothing where that is 0. */
  public Optional<BigDecimal> turnover() {
    return rate(left, base());
  }

  /** The twelve months' leavers over their average. */
  public Optional<BigDecimal> turnover12m() {
    return year == null ? Optional.empty() : rate(year.left(), year.average());
  }

  public Optional<BigDecimal> voluntaryTurnover() {
    return voluntary == null ? Optional.empty() : rate(voluntary, base());
  }

  /** Those who were hired over the average; nothing where that is 0. */
  public Optional<BigDecimal> hireRate() {
    return rate(hired, average);
  }

  private Optional<BigDecimal> rate(long leavers, Mean mean) {
    return leaverColumns.isEmpty() ? mean.turnover(leavers, RATE_PLACES) : Optional.empty();
  }

  /** Full-time equivalents to two places, or null unless they were asked for. */
  public @Nullable BigDecimal closingFte() {
    return Measured.fte(closingMeasures, Measured::rounded);
  }

  public @Nullable BigDecimal lastDayFte() {
    return Measured.fte(lastDayMeasures, Measured::rounded);
  }

  public @Nullable BigDecimal averageFte() {
    return Measured.fte(averageMeasures, Measured::rounded);
  }

  public @Nullable BigDecimal exactClosingFte() {
    return Measured.fte(closingMeasures, Measured::exact);
  }

  public @Nullable BigDecimal exactLastDayFte() {
    return Measured.fte(lastDayMeasures, Measured::exact);
  }

  public @Nullable BigDecimal exactAverageFte() {
    return Measured.fte(averageMeasures, Measured::exact);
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
    cells.addAll(Measured.cells(closingMeasures));
    Stream.of(firstDay(), lastDay(), average.value(2)).map(String::valueOf).forEach(cells::add);
    cells.addAll(Measured.cells(lastDayMeasures, true));
    cells.addAll(Measured.cells(averageMeasures));
    plan.addCells(lastDayCount(), lastDayMeasures, cells);
    cells.add(text(hireRate()));
    cells.addAll(Measured.cells(lastDayMeasures, false));
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("HeadcountTrend");
  }
}
