package io.headcount.question;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one group gets from its count in the first roster to that in the second.
 *
 * @param group as in {@link GroupCount}
 * @param onlyFirst those whom the second does not count anywhere
 * @param movedOut those whom it counts in another group
 * @param firstFte to two places; null unless the roster's working time was asked for
 */
public record GroupComparison(
    List<String> group,
    long first,
    long onlyFirst,
    long movedOut,
    long movedIn,
    long onlySecond,
    @Nullable BigDecimal firstFte,
    @Nullable BigDecimal secondFte)
    implements ResultRow {
  public long second() {
    return first - onlyFirst - movedOut + movedIn + onlySecond;
  }

  @Override
  public List<@Nullable String> cells() {
    List<@Nullable String> cells = new ArrayList<>(group);
    LongStream.of(first, onlyFirst, movedOut, movedIn, onlySecond, second())
        .forEach(figure -> cells.add(Long.toString(figure)));
    Stream.of(firstFte, secondFte)
        .filter(Objects::nonNull)
        .forEach(fte -> cells.add(fte.toPlainString()));
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("HeadcountComparison");
  }
}
