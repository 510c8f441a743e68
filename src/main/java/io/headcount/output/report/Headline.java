package io.headcount.output.report;

import io.headcount.rules.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The texts at the top of the page, by the names that the template and {@code page.js} use. */
final class Headline {

  private Headline() {}

  static Map<String, String> of(ReportData ledger) {
    Map<String, String> texts = new HashMap<>();
    Sums whole = ledger.whole();
    for (Statistic.Shown statistic : ledger.shown(List.of(Statistic.values()))) {
      Table.Cell cell = statistic.cell().apply(whole, whole);
      texts.put(statistic.key(), cell.text());
      texts.put(statistic.key() + "_note", cell.note());
    }
    List<Map.Entry<String, Sums>> departments = ledger.ranking(ReportData.DEPARTMENT);
    texts.put("departments", Text.number(departments.size()));
    texts.put(
        "empty_departments",
        Text.number(
            departments.stream()
                .filter(dept -> dept.getValue().count(Sums.Part.PEOPLE) == 0)
                .count()));
    if (!ledger.periods().isEmpty()) {
      Period last = ledger.periods().get(ledger.periods().size() - 1);
      texts.put("day", last.day());
      texts.put("last_day", Period.marked(last.lastDay(), last.scheduled()));
      texts.put("later_day", last.day().startsWith(last.lastDay()) ? "" : last.lastDay());
      texts.put("last_period", last.through(last));
      texts.put("span", ledger.periods().get(0).through(last));
    }
    return texts;
  }
}
