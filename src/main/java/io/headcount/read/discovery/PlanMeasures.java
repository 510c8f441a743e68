package io.headcount.read.discovery;

import static io.headcount.read.discovery.PlanWord.any;

import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the planned heads and FTE among a file's series of numbers. A series goes by its label:
 * what its column, the band over that, and its rows' scenario say, apart from the period.
 *
 * @param chosen the part of a label that the user named
 */
record PlanMeasures(PlanTable table, @Nullable String chosen) {

  /** For the one or two labels to read, whether each is FTE. */
  Map<List<String>, Boolean> among(Collection<List<String>> all, boolean wantsFte) {
    List<List<String>> named =
        all.stream().filter(label -> chosen == null || isChosen(label)).toList();
    if (named.isEmpty()) {
      throw notSure(
          chosen == null ? "it has no numbers" : "no numbers are called " + Text.quote(chosen),
          all);
    }
    Map<List<String>, Boolean> taken = new LinkedHashMap<>();
    for (boolean fte : wantsFte ? List.of(false, true) : List.of(false)) {
      // "Forecast FTE" goes with a chosen "Forecast heads".
      List<List<String>> fit =
          (named.stream().anyMatch(label -> isFte(label) == fte) ? named : all)
              .stream()
                  .filter(
                      label ->
                          named.contains(label) || scenario(label).equals(scenario(named.get(0))))
                  .filter(label -> isFte(label) == fte && mayBePlan(label))
                  .filter(
                      label ->
                          all.size() == 1 || chosen != null || !any(text(label), PlanWord.FORECAST))
                  .toList();
      int most = fit.stream().mapToInt(this::evidence).max().orElse(0);
      List<List<String>> best = fit.stream().filter(label -> evidence(label) == most).toList();
      if (best.size() > 1 || (best.size() == 1 && most == 0 && all.size() > 1)) {
        throw notSure("it is not sure which numbers are the plan", all);
      }
      best.forEach(label -> taken.put(label, fte));
    }
    if (taken.isEmpty()) {
      throw !wantsFte && named.stream().anyMatch(label -> isFte(label) && mayBePlan(label))
          ? table.refusal("it plans FTE, and no heads. Add --fte, or a column of heads.")
          : notSure("none of its numbers is sure to be a plan of people", all);
    }
    return taken;
  }

  /** False of actuals, differences and money. */
  boolean mayBePlan(List<String> label) {
    return label.stream()
            .noneMatch(
                part -> !isChosen(List.of(part)) && any(part, PlanWord.NO_PLAN, PlanWord.MONEY))
        && (saysPeople(label)
            || !any(table.title(), PlanWord.MONEY)
            || any(table.title(), PlanWord.HEADS, PlanWord.FTE));
  }

  /** Whether numbers as large as sums of money are people all the same. */
  boolean saysPeople(List<String> label) {
    return isChosen(label)
        || any(text(label), PlanWord.HEADS, PlanWord.FTE)
        || (any(table.title(), PlanWord.HEADS, PlanWord.FTE)
            && !any(table.title(), PlanWord.MONEY));
  }

  static String show(List<String> label) {
    return label.isEmpty()
        ? "the numbers under its periods"
        : Text.quote(String.join(" / ", label));
  }

  /** The title speaks for a label that does not say what it counts. */
  private boolean isFte(List<String> label) {
    String title = table.title();
    return any(text(label), PlanWord.FTE)
        || (!any(text(label), PlanWord.HEADS)
            && any(title, PlanWord.FTE)
            && (!any(title, PlanWord.HEADS) || title.matches("(?is).*(?:\\(|\\bin )FTE.*")));
  }

  private int evidence(List<String> label) {
    return (label.isEmpty() || isChosen(label) ? 1 : 0)
        + (any(text(label), PlanWord.HEADS, PlanWord.FTE) ? 1 : 0)
        + (int) label.stream().filter(part -> any(part, PlanWord.PLAN)).count();
  }

  private boolean isChosen(List<String> label) {
    return chosen != null
        && Stream.concat(label.stream(), Stream.of(text(label)))
            .anyMatch(part -> Text.squeeze(part).equals(Text.squeeze(chosen)));
  }

  private static String scenario(List<String> label) {
    return Text.squeeze(PlanWord.without(Set.of(PlanWord.HEADS, PlanWord.FTE), text(label)));
  }

  private static String text(List<String> label) {
    return String.join(" ", label);
  }

  private Refusal notSure(String cause, Collection<List<String>> all) {
    List<String> shown = all.stream().map(PlanMeasures::show).toList();
    return table.refusal(
        cause
            + (all.isEmpty() ? "." : ". It has " + Text.few(shown, 12, ", ") + ". ")
            + (all.isEmpty()
                ? ""
                : all.contains(List.of())
                    ? "Say \"Headcount\" in its title, or over the periods."
                    : "Name the plan's with --plan-column."));
  }
}
