package io.headcount.output.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import io.headcount.analysis.Column;
import io.headcount.rules.measure.Fte;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The part of a count's or a trend's report that the reader can filter by group and period.
 *
 * @param departments the heading of the number of departments, or empty if there are none
 * @param measures those beside FTE, each of which has a place in the headline
 * @param says the texts of the {@link Headline}, by name
 * @param shows true under the key of each figure that this report has
 * @param noHistory why a count has no months before it, if it has none
 * @param groupedBy what makes a group, in words
 * @param json the {@link ReportData}, for the page's scripts
 */
public record Overview(
    boolean isTrend,
    String departments,
    List<Table.Header> measures,
    boolean hasPeriods,
    boolean hasScheduled,
    boolean hasPlan,
    Map<String, String> says,
    Map<String, Boolean> shows,
    List<String> noHistory,
    String groupedBy,
    String json) {

  static Overview of(
      ReportData data, boolean isTrend, Set<Statistic> shown, List<String> noHistory) {
    return new Overview(
        isTrend,
        data.department()
            .map(
                by ->
                    by.label().equals(Column.DEPARTMENT.heading())
                        ? "Departments"
                        : "Groups by " + by.label())
            .orElse(""),
        data.shown(List.of(Statistic.MEASURES)).stream()
            .filter(one -> !one.key().equals(Fte.NAME))
            .map(one -> new Table.Header(one.label(), one.key(), true))
            .toList(),
        !data.periods().isEmpty(),
        data.periods().stream().anyMatch(Period::scheduled),
        shown.contains(Statistic.PLAN) || shown.contains(Statistic.PLAN_FTE),
        Headline.of(data),
        data.shown(shown).stream().collect(Collectors.toMap(Statistic.Shown::key, any -> true)),
        noHistory,
        data.dimensions().stream()
            .map(ReportData.Dimension::inSentence)
            .collect(Collectors.joining(" and ")),
        ReportDataJson.of(data));
  }

  /** Writes the attributes that hide an element while the named headline text is unknown. */
  public Mustache.Lambda needs() {
    return (section, out) -> {
      String name = section.execute();
      boolean isKnown = !Set.of("", "–").contains(requireNonNull(says.get(name)));
      out.write("data-needs=\"" + name + "\"" + (isKnown ? "" : " hidden"));
    };
  }

  /** Writes the named headline text, marked so that the page's scripts can replace it. */
  public Mustache.Lambda say() {
    return (section, out) -> {
      String name = section.execute();
      String text = Escapers.HTML.escape(requireNonNull(says.get(name)));
      out.write("<span data-says=\"" + name + "\">" + text + "</span>");
    };
  }
}
