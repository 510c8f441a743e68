package io.headcount.question;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * How one group gets from its count in the first roster to that in the second.
 *
 * @param group as in {@link GroupCount}
 * @param onlyFirst those whom the second does not count anywhere
 * @param movedOut those whom the second roster counts in another group
 * @param firstMeasures those that were asked of the first roster, such as FTE
 */
public record GroupComparison(
    List<String> group,
    long first,
    long onlyFirst,
    long movedOut,
    long movedIn,
    long onlySecond,
    List<Measured> firstMeasures,
    List<Measured> secondMeasures)
    implements ResultRow {
  public long second() {
    return first - onlyFirst - movedOut + movedIn + onlySecond;
  }

  /** Full-time equivalents to two places, or null unless they were asked for. */
  public @Nullable BigDecimal firstFte() {
    return Measured.fte(firstMeasures, Measured::rounded);
  }

  public @Nullable BigDecimal secondFte() {
    return Measured.fte(secondMeasures, Measured::rounded);
  }

  @Override
  public List<@Nullable String> cells() {
    List<@Nullable String> cells = new ArrayList<>(group);
    LongStream.of(first, onlyFirst, movedOut, movedIn, onlySecond, second())
        .forEach(figure -> cells.add(Long.toString(figure)));
    cells.addAll(Measured.cells(firstMeasures));
    cells.addAll(Measured.cells(secondMeasures));
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("HeadcountComparison");
  }
}
