package io.headcount.question;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** Leavers over the mean of {@code counts} head counts, which add up to {@code people}. */
public record Turnover(long leavers, long people, int counts) {

  /** Nothing where the mean is 0. */
  public Optional<BigDecimal> rate(int places) {
    return people == 0 ? Optional.empty() : Optional.of(quotient(leavers * counts, people, places));
  }

  public BigDecimal mean(int places) {
    return quotient(people, counts, places);
  }

  private static BigDecimal quotient(long part, long whole, int places) {
    return BigDecimal.valueOf(part).divide(BigDecimal.valueOf(whole), places, RoundingMode.HALF_UP);
  }
}
