package io.headcount.rules.group;

import io.headcount.rules.Refusal;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How many people each group should have.
 *
 * @param name the file, for messages
 * @param reading for the summary: which columns were taken for what, and what was added up and left
 *     out
 * @param groupValues the ascending places, among the values of the result's group, that the file
 *     has; 0 is the department
 * @param lines one for each group, by {@link Groups#key}, and month
 */
public record Plan(String name, String reading, List<Integer> groupValues, List<Line> lines)
    implements Serializable {

  /**
   * A number is null if the plan has none of its kind for that month.
   *
   * @param group a value for each of the plan's groupValues, as it is shown
   * @param month null in a plan with no months
   */
  public record Line(
      List<String> group,
      @Nullable YearMonth month,
      @Nullable BigDecimal heads,
      @Nullable BigDecimal fte)
      implements Serializable {}

  /**
   * A plan that lists both a group and its parts would be added up twice.
   *
   * @param lookup as {@link Groups#lookedUp} takes it
   * @throws Refusal if it plans a department whose people are counted under another name
   */
  public void checkAgainst(Map<String, String> lookup) {
    Set<String> counted =
        lookup.values().stream()
            .map(found -> Groups.key(Groups.values(found).get(0)))
            .collect(Collectors.toSet());
    for (Line line : groupValues.contains(0) ? lines : List.<Line>of()) {
      String planned = line.group().get(0);
      String found = lookup.get(Groups.key(planned));
      if (found != null
          && Groups.namesDepartment(found)
          && !counted.contains(Groups.key(planned))) {
        throw new Refusal(
            name
                + " plans "
                + Text.quote(planned)
                + ", whose people are counted under "
                + Text.quote(Groups.values(found).get(0))
                + ". Plan only the groups that are counted.");
      }
    }
  }
}
