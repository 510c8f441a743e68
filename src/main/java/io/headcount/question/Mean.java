package io.headcount.question;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** The mean of {@code counts} head counts, which add up to {@code people}. */
public record Mean(long people, int counts) {
  /** Stands for a mean that is not known, which gives no turnover. */
  public static final Mean NONE = new Mean(0, 1);

  /** Adds the mean of another group over the same days. */
  public Mean plus(Mean other) {
    return new Mean(people + other.people, Math.max(counts, other.counts));
  }

  public BigDecimal value(int places) {
    return quotient(people, counts, places);
  }

  /** Leavers over this mean; nothing where it is 0. */
  public Optional<BigDecimal> turnover(long leavers, int places) {
    return people == 0 ? Optional.empty() : Optional.of(quotient(leavers * counts, people, places));
  }

  private static BigDecimal quotient(long part, long whole, int places) {
    return BigDecimal.valueOf(part).divide(BigDecimal.valueOf(whole), places, RoundingMode.HALF_UP);
  }
}
