package io.headcount.read.plan;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which measures hold the planned heads and FTE. A measure is a series of numbers with one
 * name, such as "Budget" or "Actual FTE". Columns that name only a month have the empty name. The
 * title decides what a name leaves open.
 */
record PlanSeries(PlanTable table, Collection<String> all, @Nullable String chosen) {

  /** Returns the one or two measures to read, each mapped to whether it is FTE. */
  Map<String, Boolean> choose(boolean wantsFte) {
    if (chosen != null && all.stream().noneMatch(this::isChosen)) {
      throw notSure("no numbers are called " + Text.quote(chosen));
    }
    List<String> fit = all.stream().filter(name -> mayBePlan(name, wantsFte)).toList();
    Map<String, Boolean> taken = new LinkedHashMap<>();
    for (boolean fte : wantsFte ? List.of(false, true) : List.of(false)) {
      List<String> best = new ArrayList<>(fit.stream().filter(it -> isFte(it) == fte).toList());
      int most = best.stream().mapToInt(this::evidence).max().orElse(-1);
      best.removeIf(name -> evidence(name) < most);
      // Beside "Plan FTE", a bare "Headcount" may be today's.
      boolean isOutdone =
          !fte && most == 1 && !saysPlan(best.get(0)) && fit.stream().anyMatch(this::saysPlan);
      if (best.size() > 1 || (most == 0 && all.size() > 1) || isOutdone) {
        throw notSure("it is not sure which numbers are the plan");
      }
      best.forEach(name -> taken.put(name, fte));
    }
    if (fit.isEmpty()) {
      throw notSure("by its header and title, no numbers are sure to be a plan of people");
    } else if (taken.isEmpty()) {
      throw table.refusal(
          wording ->
              "it plans FTE, and no heads. Add %s, or a column of heads."
                  .formatted(wording.of(Setting.FTE)));
    }
    return taken;
  }

  boolean saysPeople(String name) {
    return isChosen(name) || Keywords.of(name).has(Words.HEADS, Words.FTE);
  }

  static String show(Collection<String> names) {
    return Text.few(
        names.stream().map(it -> it.isEmpty() ? "the months" : Text.quote(it)).toList(), 12, ", ");
  }

  private Refusal notSure(String cause) {
    String start = cause + ". It has " + show(all) + ". ";
    return all.contains("")
        ? table.refusal(start + "Delete what is not the plan.")
        : table.refusal(
            wording -> start + "Name the plan's with " + wording.of(Setting.PLAN_COLUMN) + ".");
  }

  private boolean mayBePlan(String name, boolean wantsFte) {
    if (chosen != null) {
      // "Forecast FTE" goes with a chosen "Forecast heads".
      return isChosen(name) || (wantsFte && scenario(name).equals(scenario(chosen)));
    }
    return !Keywords.of(name).has(Words.NO_PLAN, Words.MONEY)
        && (Keywords.of(name).has(Words.PLAN) || !table.titleHas(Words.NO_PLAN))
        && (saysPeople(name) || !table.titleHas(Words.MONEY));
  }

  private boolean isChosen(String name) {
    return chosen != null && Text.squeeze(name).equals(Text.squeeze(chosen));
  }

  private boolean isFte(String name) {
    Keywords says = Keywords.of(name);
    return says.has(Words.FTE) || (!says.has(Words.HEADS) && table.titleHas(Words.FTE));
  }

  private int evidence(String name) {
    return isChosen(name) ? 3 : (saysPlan(name) ? 1 : 0) + (saysPeople(name) ? 1 : 0);
  }

  private boolean saysPlan(String name) {
    return name.isEmpty() || Keywords.of(name).has(Words.PLAN);
  }

  private static String scenario(String name) {
    return Text.squeeze(Keywords.of(name, Set.of(Words.HEADS, Words.FTE)).rest());
  }
}
