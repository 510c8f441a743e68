package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * The mean age or tenure. A person's amount is the day from which it runs, which is found as it is
 * for a band.
 *
 * @param column "age" or "tenure"
 */
public record Years(String column) implements Measure {
  static final Set<String> NAMES = Set.of("age", "tenure");

  private static final BigDecimal DAYS_A_YEAR = new BigDecimal("365.25");

  public boolean isAge() {
    return column.equals("age");
  }

  @Override
  public MeasureKind kind() {
    return MeasureKind.MEAN;
  }

  @Override
  public String name() {
    return "mean_" + column;
  }

  @Override
  public String heading() {
    return isAge() ? "Mean age" : "Mean years of service";
  }

  @Override
  public String definition() {
    return "The mean of those people's days since %s, divided by 365.25."
        .formatted(isAge() ? "their birth" : "their unbroken employment began");
  }

  @Override
  public List<Input> inputs() {
    return List.of();
  }

  @Override
  public int places() {
    return 0;
  }

  @Override
  public BigDecimal unit() {
    return DAYS_A_YEAR;
  }

  @Override
  public BigDecimal sumOn(int day, BigDecimal sum, long people) {
    return BigDecimal.valueOf(day * people).subtract(sum);
  }
}
