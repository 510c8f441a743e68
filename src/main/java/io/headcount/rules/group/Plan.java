package io.headcount.rules.group;

import io.headcount.rules.PlanCovers;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How many people each group should have.
 *
 * @param name the file, for messages
 * @param reading tells the summary which columns were used, and what was added up or left out
 * @param groupValues the ascending places, among the values of the result's group, that the file
 *     has; 0 is the department
 * @param lines one for each group, by {@link Groups#key}, and month
 * @param years those that its title names, if it has no months and the user has not said whether it
 *     holds in others
 * @param covers null if it is not known whom it is for, should a filter drop somebody
 */
public record Plan(
    String name,
    String reading,
    List<Integer> groupValues,
    List<Line> lines,
    List<Integer> years,
    @Nullable PlanCovers covers)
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
   * Refuses a plan that lists the parts of a group, since it could then be added up twice.
   *
   * @param lookup as {@link Groups#lookedUp} takes it
   * @throws Refusal if it plans a department whose people are counted under another name
   */
  public void checkAgainst(Map<String, String> lookup) {
    Set<String> counted = new HashSet<>();
    lookup.values().forEach(found -> counted.add(Groups.key(Groups.values(found).get(0))));
    for (Line line : groupValues.contains(0) ? lines : List.<Line>of()) {
      String planned = line.group().get(0);
      String under = Groups.values(lookup.getOrDefault(Groups.key(planned), "")).get(0);
      if (!under.isEmpty() && !counted.contains(Groups.key(planned))) {
        throw new Refusal(
            "%s plans %s, whose people are counted under %s. Plan only the groups that are counted."
                .formatted(name, Text.quote(planned), Text.quote(under)));
      }
    }
  }
}
