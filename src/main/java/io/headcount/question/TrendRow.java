package io.headcount.question;

import io.headcount.rules.Breakdown;
import io.headcount.rules.Periods;
import java.math.BigDecimal;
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
 * @param year null where snapshots do not reach back so far
 * @param voluntary null unless it was asked for
 * @param exactClosingFte likewise
 */
public record TrendRow(
    String period,
    List<String> group,
    long opening,
    long hired,
    long movedIn,
    long left,
    long movedOut,
    long leftOnLastDay,
    @Nullable Year year,
    @Nullable Long voluntary,
    @Nullable BigDecimal exactClosingFte)
    implements ResultRow, Balance {

  private static final int RATE_PLACES = 4;

  /**
   * The twelve months up to the period's end.
   *
   * @param closings the sum of their twelve closing counts
   */
  public record Year(long left, long voluntary, long closings) {
    public Turnover turnoverOf(long leavers) {
      return new Turnover(leavers, closings, Periods.Unit.YEAR.months());
    }
  }

  public String dept() {
    return group.get(0);
  }

  /** Leavers over the mean of opening and closing; nothing where that mean is 0. */
  public Optional<BigDecimal> turnover() {
    return turnoverOf(left).rate(RATE_PLACES);
  }

  /** The twelve months' leavers over the mean of their closings. */
  public Optional<BigDecimal> turnover12m() {
    return year == null ? Optional.empty() : year.turnoverOf(year.left()).rate(RATE_PLACES);
  }

  public Optional<BigDecimal> voluntaryTurnover() {
    return voluntary == null ? Optional.empty() : turnoverOf(voluntary).rate(RATE_PLACES);
  }

  /** Full-time equivalents to two places. */
  public @Nullable BigDecimal closingFte() {
    return Breakdown.rounded(exactClosingFte);
  }

  static List<Column> columns(Breakdown breakdown, boolean showsVoluntary) {
    List<Column> columns = new ArrayList<>(List.of(Column.text("period")));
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
      columns.add(new Column("closing_fte", Column.Kind.HUNDREDTHS));
    }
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
    Optional.ofNullable(closingFte()).ifPresent(fte -> cells.add(fte.toPlainString()));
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
