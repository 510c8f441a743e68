package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Full-time equivalents: each row's working time as a share of full time.
 *
 * @param fullTime the value that means full time, if the user has stated one
 * @param fullTimeColumn the column that has that value for each row, if the user has named one
 */
public record Fte(String column, @Nullable BigDecimal fullTime, @Nullable String fullTimeColumn)
    implements Measure {

  public static final String NAME = "fte";

  /** The highest value that can mean full time, which is more than the hours of a year. */
  public static final BigDecimal LONGEST_FULL_TIME = BigDecimal.valueOf(10_000);

  private static final int PLACES = 9;

  /**
   * Rows with their own full time are scaled to this one. In billionths it is a multiple of the
   * usual weeks, such as 35, 37.5, 38, 38.5, 39 and 40, so that their shares need no rounding.
   */
  private static final BigDecimal COMMON_FULL_TIME = new BigDecimal("25.333308");

  private static final BigDecimal MOST_FTE = new BigDecimal("1.5");
  private static final int MOST_TIMES_FULL_TIME = 10;

  static @Nullable Fte in(Settings settings) {
    BigDecimal stated = fullTimeIn(settings).orElse(null);
    String perRow = stated == null ? settings.text(Setting.FULL_TIME).orElse(null) : null;
    return settings.text(Setting.FTE).map(column -> new Fte(column, stated, perRow)).orElse(null);
  }

  /** The full time that the user has given as a number. Any other value names a column. */
  public static Optional<BigDecimal> fullTimeIn(Settings settings) {
    try {
      return settings.text(Setting.FULL_TIME).map(BigDecimal::new);
    } catch (NumberFormatException aColumn) {
      return Optional.empty();
    }
  }

  public static boolean canBeFullTime(BigDecimal value) {
    return value.signum() > 0 && value.compareTo(LONGEST_FULL_TIME) <= 0;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String heading() {
    return "FTE";
  }

  @Override
  public String definition() {
    return "Full-time equivalents: the sum of those people's working time, second jobs included. Two half-time people are 1.00.";
  }

  @Override
  public List<Input> inputs() {
    Input time = new Input(Setting.FTE, heading(), column);
    return fullTimeColumn == null
        ? List.of(time)
        : List.of(time, new Input(Setting.FULL_TIME, "full time", fullTimeColumn));
  }

  @Override
  public int places() {
    return PLACES;
  }

  @Override
  public BigDecimal unit() {
    return fullTimeColumn != null
        ? COMMON_FULL_TIME
        : Objects.requireNonNullElse(fullTime, BigDecimal.ONE);
  }

  @Override
  public ProblemKind missing() {
    return ProblemKind.NO_WORKING_TIME;
  }

  @Override
  public MeasureKind kind() {
    return MeasureKind.SUM;
  }

  /**
   * A row's amount. A percentage is a share of full time.
   *
   * @param cells the row's cell for each of the {@link #inputs}
   * @param mark the decimal mark, if the user has stated one
   * @throws BadRow if the cells have no sure reading
   */
  public long amount(List<String> cells, @Nullable DecimalMark mark) {
    String where = Text.inColumn(cells.get(0), column);
    boolean isShare = cells.get(0).contains("%");
    BigDecimal value = number(cells.get(0), column, mark, 0);
    BigDecimal full =
        fullTimeColumn == null ? unit() : number(cells.get(1), fullTimeColumn, mark, 1);
    if (isShare) {
      value = value.multiply(full);
    } else if (fullTime == null && fullTimeColumn == null && value.compareTo(MOST_FTE) > 0) {
      throw new BadRow(ProblemKind.WHICH_FULL_TIME, where, value.toPlainString());
    }
    if (value.compareTo(full.multiply(BigDecimal.valueOf(MOST_TIMES_FULL_TIME))) > 0) {
      throw new BadRow(
          missing(), where + " is more than " + MOST_TIMES_FULL_TIME + " times full time");
    }
    BigDecimal scaled = value.multiply(unit()).divide(full, PLACES, RoundingMode.HALF_UP);
    return scaled.unscaledValue().longValueExact();
  }

  private BigDecimal number(String cell, String name, @Nullable DecimalMark mark, int leastSign) {
    String fault =
        cell.isEmpty() ? "column " + Text.quote(name) + " is empty" : Text.inColumn(cell, name);
    // A cell such as 1.000 reads as 1 or as 1000, and only the smaller can be a working time.
    return DecimalMark.readings(cell, mark).stream()
        .min(Comparator.naturalOrder())
        .filter(number -> number.signum() >= leastSign)
        .orElseThrow(() -> new BadRow(missing(), fault));
  }
}
