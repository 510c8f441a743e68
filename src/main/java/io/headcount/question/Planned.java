package io.headcount.question;

import io.headcount.analysis.Column;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a plan has for a group in one month. Each number is null if the plan lacks it for that
 * month, or does not go down to such groups.
 *
 * @param ofHeads whether the plan has head counts at all
 * @param ofFte likewise
 */
public record Planned(
    @Nullable BigDecimal heads, @Nullable BigDecimal fte, boolean ofHeads, boolean ofFte) {
  /** For a result with no plan. */
  public static final Planned NONE = new Planned(null, null, false, false);

  static List<Column> columns(@Nullable Plan plan) {
    List<Column> columns = new ArrayList<>();
    if (plan != null && plan.lines().stream().anyMatch(line -> line.heads() != null)) {
      boolean isWhole =
          plan.lines().stream()
              .map(Plan.Line::heads)
              .allMatch(heads -> heads == null || heads.stripTrailingZeros().scale() <= 0);
      Stream.of("plan", "variance")
          .map(name -> Column.own(name, isWhole ? Column.Kind.WHOLE_NUMBER : Column.Kind.DECIMAL))
          .forEach(columns::add);
    }
    if (plan != null && plan.lines().stream().anyMatch(line -> line.fte() != null)) {
      Stream.of("plan_fte", "variance_fte").map(Column::hundredths).forEach(columns::add);
    }
    return columns;
  }

  /** A count less the plan. */
  public Optional<BigDecimal> variance(long count) {
    return Optional.ofNullable(heads).map(BigDecimal.valueOf(count)::subtract);
  }

  /** Of the two as they are shown. */
  public Optional<BigDecimal> varianceFte(@Nullable BigDecimal counted) {
    return Optional.ofNullable(Breakdown.rounded(counted))
        .flatMap(own -> Optional.ofNullable(Breakdown.rounded(fte)).map(own::subtract));
  }

  void addCells(long count, @Nullable BigDecimal countedFte, List<@Nullable String> cells) {
    if (ofHeads) {
      Stream.of(Optional.ofNullable(heads), variance(count))
          .forEach(
              cell ->
                  cells.add(
                      cell.map(number -> number.stripTrailingZeros().toPlainString())
                          .orElse(null)));
    }
    if (ofFte) {
      Stream.of(Optional.ofNullable(Breakdown.rounded(fte)), varianceFte(countedFte))
          .forEach(cell -> cells.add(cell.map(BigDecimal::toPlainString).orElse(null)));
    }
  }
}
