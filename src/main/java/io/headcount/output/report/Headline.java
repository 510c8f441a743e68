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
    Sums whole = data.whole();
    for (Statistic.Shown statistic : data.shown(List.of(Statistic.values()))) {
      Table.Cell cell = statistic.cell().apply(whole, whole);
      texts.put(statistic.key(), cell.text());
      texts.put(statistic.key() + "_note", cell.note());
    }
    List<Map.Entry<String, Sums>> departments = data.ranking(ReportData.DEPARTMENT);
    texts.put("departments", Text.number(departments.size()));
    long empty =
        departments.stream().filter(it -> it.getValue().count(Sums.Part.PEOPLE) == 0).count();
    texts.put("empty_departments", Text.number(empty));
    if (!data.periods().isEmpty()) {
      Period last = data.periods().get(data.periods().size() - 1);
      texts.put("day", last.day());
      texts.put("last_day", Period.marked(last.lastDay(), last.scheduled()));
      texts.put("later_day", last.day().startsWith(last.lastDay()) ? "" : last.lastDay());
      texts.put("last_period", last.through(last));
      texts.put("span", data.periods().get(0).through(last));
    }
    return texts;
  }
}
