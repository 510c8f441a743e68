package io.headcount.question;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.measure.Fte;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One measure of a group, such as its FTE, as a sum that has not been divided yet. Sums of groups
 * can be added up exactly, which their rounded figures cannot.
 *
 * @param name such as {@code fte} or {@code mean_Salary}
 * @param divisor 0 where there is no figure: for a mean of nobody, or a total over currencies
 */
public record Measured(String name, MeasureKind kind, BigDecimal sum, BigDecimal divisor) {

  private static final int EXACT_PLACES = 18;

  /** The figure before rounding, cut off after 18 places; null if there is none. */
  public @Nullable BigDecimal exact() {
    return divisor.signum() == 0 ? null : sum.divide(divisor, EXACT_PLACES, RoundingMode.DOWN);
  }

  /** The figure as it is shown, to two places or to four for a share; null if there is none. */
  public @Nullable BigDecimal rounded() {
    return divisor.signum() == 0 ? null : sum.divide(divisor, kind.places(), RoundingMode.HALF_UP);
  }

  /** The same measure over this group and another. */
  public Measured plus(Measured other) {
    return new Measured(
        name,
        kind,
        sum.add(other.sum),
        kind == MeasureKind.SUM ? divisor : divisor.add(other.divisor));
  }

  /** The figure of the FTE among some measures, or null if it was not asked for. */
  static @Nullable BigDecimal fte(
      List<Measured> all, Function<Measured, @Nullable BigDecimal> figure) {
    return all.stream()
        .filter(one -> one.name.equals(Fte.NAME))
        .findFirst()
        .map(figure)
        .orElse(null);
  }

  static List<@Nullable String> cells(List<Measured> all) {
    List<@Nullable String> cells = new ArrayList<>();
    all.forEach(one -> cells.add(Planned.text(Optional.ofNullable(one.rounded()))));
    return cells;
  }

  /** The cells of the FTE alone, or of all other measures, which come last in a row. */
  static List<@Nullable String> cells(List<Measured> all, boolean ofFte) {
    return cells(
        all.isEmpty()
            ? all
            : all.stream().filter(one -> one.name.equals(Fte.NAME) == ofFte).toList());
  }
}
