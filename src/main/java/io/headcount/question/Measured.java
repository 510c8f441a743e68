package io.headcount.question;

import io.headcount.rules.measure.Fte;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One measure of a group, such as its FTE, as a sum that has not been divided yet. Sums of groups
 * can be added up exactly, which their rounded figures cannot.
 *
 * @param name such as {@code fte}
 */
public record Measured(String name, BigDecimal sum, BigDecimal divisor) {

  private static final int EXACT_PLACES = 18;

  /** The figure before rounding, cut off after 18 places. */
  public BigDecimal exact() {
    return sum.divide(divisor, EXACT_PLACES, RoundingMode.DOWN);
  }

  /** The figure as it is shown, to two places. */
  public BigDecimal rounded() {
    return sum.divide(divisor, 2, RoundingMode.HALF_UP);
  }

  /** The figure of the FTE among some measures, or null if it was not asked for. */
  static @Nullable BigDecimal fte(List<Measured> all, Function<Measured, BigDecimal> figure) {
    return all.stream()
        .filter(one -> one.name.equals(Fte.NAME))
        .findFirst()
        .map(figure)
        .orElse(null);
  }

  static List<String> cells(List<Measured> all) {
    return all.stream().map(one -> one.rounded().toPlainString()).toList();
  }
}
