package io.headcount.read.plan;

import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the labels of the planned heads and FTE. The title speaks where a label does not. */
record Labels(Sheet sheet, Collection<String> all, @Nullable String chosen) {

  /** For the one or two labels to read, whether each is FTE. */
  Map<String, Boolean> choose(boolean wantsFte) {
    if (chosen != null && all.stream().noneMatch(this::isChosen)) {
      throw notSure("no numbers are called " + Text.quote(chosen));
    }
    List<String> fit = all.stream().filter(label -> mayBePlan(label, wantsFte)).toList();
    Map<String, Boolean> taken = new LinkedHashMap<>();
    for (boolean fte : wantsFte ? List.of(false, true) : List.of(false)) {
      List<String> best = new ArrayList<>(fit.stream().filter(it -> isFte(it) == fte).toList());
      int most = best.stream().mapToInt(this::evidence).max().orElse(-1);
      best.removeIf(label -> evidence(label) < most);
      // Beside "Plan FTE", a bare "Headcount" may be today's.
      boolean isOutdone =
          !fte && most == 1 && !saysPlan(best.get(0)) && fit.stream().anyMatch(this::saysPlan);
      if (best.size() > 1 || (most == 0 && all.size() > 1) || isOutdone) {
        throw notSure("it is not sure which numbers are the plan");
      }
      best.forEach(label -> taken.put(label, fte));
    }
    if (fit.isEmpty()) {
      throw notSure("by its header and title, no numbers are sure to be a plan of people");
    } else if (taken.isEmpty()) {
      throw sheet.refusal("it plans FTE, and no heads. Add --fte, or a column of heads.");
    }
    return taken;
  }

  boolean saysPeople(String label) {
    return isChosen(label) || Caption.of(label).has(Words.HEADS, Words.FTE);
  }

  static String show(Collection<String> labels) {
    return Text.few(
        labels.stream().map(it -> it.isEmpty() ? "the months" : Text.quote(it)).toList(), 12, ", ");
  }

  private Refusal notSure(String cause) {
    String remedy =
        all.contains("") ? "Delete what is not the plan" : "Name the plan's with --plan-column";
    return sheet.refusal(cause + ". It has " + show(all) + ". " + remedy + ".");
  }

  private boolean mayBePlan(String label, boolean wantsFte) {
    if (chosen != null) {
      // "Forecast FTE" goes with a chosen "Forecast heads".
      return isChosen(label) || (wantsFte && scenario(label).equals(scenario(chosen)));
    }
    return !Caption.of(label).has(Words.NO_PLAN, Words.MONEY)
        && (Caption.of(label).has(Words.PLAN) || !sheet.titleHas(Words.NO_PLAN))
        && (saysPeople(label) || !sheet.titleHas(Words.MONEY));
  }

  private boolean isChosen(String label) {
    return chosen != null && Text.squeeze(label).equals(Text.squeeze(chosen));
  }

  private boolean isFte(String label) {
    Caption says = Caption.of(label);
    return says.has(Words.FTE) || (!says.has(Words.HEADS) && sheet.titleHas(Words.FTE));
  }

  private int evidence(String label) {
    return isChosen(label) ? 3 : (saysPlan(label) ? 1 : 0) + (saysPeople(label) ? 1 : 0);
  }

  private boolean saysPlan(String label) {
    return label.isEmpty() || Caption.of(label).has(Words.PLAN);
  }

  private static String scenario(String label) {
    return Text.squeeze(Caption.of(label, Set.of(Words.HEADS, Words.FTE)).rest());
  }
}
