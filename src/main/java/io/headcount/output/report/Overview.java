package io.headcount.output.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The part of a report that the reader can choose within. A query's or a comparison's has none.
 *
 * @param says see {@link Headline}
 * @param shows true under the key of each figure that this report has
 * @param noHistory why a count has no months before it, if it has none
 * @param groupedBy what makes a group, in words
 * @param json the ledger
 */
public record Overview(
    boolean isTrend,
    boolean hasDepartments,
    boolean hasPeriods,
    boolean hasScheduled,
    boolean hasPlan,
    Map<String, String> says,
    Map<String, Boolean> shows,
    List<String> noHistory,
    String groupedBy,
    String json) {

  static Overview of(
      ReportData ledger, boolean isTrend, Set<Statistic> shown, List<String> noHistory) {
    return new Overview(
        isTrend,
        ledger.dimensions().contains(ReportData.DEPARTMENT),
        !ledger.periods().isEmpty(),
        ledger.periods().stream().anyMatch(Period::scheduled),
        shown.contains(Statistic.PLAN) || shown.contains(Statistic.PLAN_FTE),
        Headline.of(ledger),
        ledger.shown(shown).stream().collect(Collectors.toMap(Statistic.Shown::key, any -> true)),
        noHistory,
        ledger.dimensions().stream()
            .map(ReportData.Dimension::inSentence)
            .collect(Collectors.joining(" and ")),
        ReportDataJson.of(ledger));
  }

  /** Writes the attributes of a line that stands only where the text of this name is known. */
  public Mustache.Lambda needs() {
    return (section, out) -> {
      String name = section.execute();
      boolean isKnown = !Set.of("", "–").contains(requireNonNull(says.get(name)));
      out.write("data-needs=\"" + name + "\"" + (isKnown ? "" : " hidden"));
    };
  }

  /** Writes the text of the name in its section, marked so that a choice can replace it. */
  public Mustache.Lambda say() {
    return (section, out) -> {
      String name = section.execute();
      String text = Escapers.HTML.escape(requireNonNull(says.get(name)));
      out.write("<span data-says=\"" + name + "\">" + text + "</span>");
    };
  }
}
