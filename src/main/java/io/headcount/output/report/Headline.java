package io.headcount.output.report;

import io.headcount.rules.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The texts at the top of the page, by the names that the template and {@code page.js} use. */
final class Headline {

  private Headline() {}

  static Map<String, String> of(ReportData data) {
    Map<String, String> texts = new HashMap<>();
    put(data.shown(List.of(Statistic.values())), data.whole(), texts);
    List<Map.Entry<String, Sums>> departments =
        data.department().map(data::ranking).orElse(List.of());
    texts.put("departments", Text.number(departments.size()));
    long empty =
        departments.stream().filter(it -> it.getValue().count(Sums.Part.PEOPLE) == 0).count();
    texts.put("empty_departments", Text.number(empty));
    if (!data.periods().isEmpty()) {
      Period last = data.periods().get(data.periods().size() - 1);
      texts.put("day", last.day());
      texts.put("last_day", Period.marked(last.lastDay(), last.scheduled()));
      texts.put("later_day", last.day().startsWith(last.lastDay()) ? "" : last.lastDay());
      // Nobody resigns in a period that is only scheduled, so its turnover would show a fall.
      List<Period> past = data.periods().stream().filter(period -> !period.scheduled()).toList();
      Sums ended = past.isEmpty() ? Sums.NOBODY : data.in(past.size() - 1);
      put(data.shown(List.of(Statistic.TURNOVER, Statistic.VOLUNTARY_TURNOVER)), ended, texts);
      texts.put(
          "last_period",
          past.isEmpty()
              ? "no period has ended yet"
              : past.get(past.size() - 1).through(past.get(past.size() - 1)) + " alone");
      texts.put("span", data.periods().get(0).through(last));
    }
    return texts;
  }

  private static void put(List<Statistic.Shown> statistics, Sums sums, Map<String, String> texts) {
    for (Statistic.Shown statistic : statistics) {
      Table.Cell cell = statistic.cell().apply(sums, sums);
      texts.put(statistic.key(), cell.text());
      texts.put(statistic.key() + "_note", cell.note());
    }
  }
}
