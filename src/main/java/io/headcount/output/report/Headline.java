package io.headcount.output.report;

import io.headcount.rules.Text;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The texts at the top of the page, by the names that the template and {@code page.js} use. */
final class Headline {

  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

  private Headline() {}

  static Map<String, String> of(Ledger ledger) {
    Map<String, String> texts = new HashMap<>();
    Sums whole = ledger.whole();
    EnumSet.allOf(Statistic.class)
        .forEach(
            statistic -> put(texts, statistic, statistic.of(whole, whole, ledger.breakdown())));
    List<Map.Entry<String, Sums>> departments = ledger.ranking(Ledger.DEPARTMENT);
    texts.put("departments", Text.number(departments.size()));
    texts.put(
        "empty_departments",
        Text.number(departments.stream().filter(dept -> dept.getValue().closing() == 0).count()));
    if (!ledger.periods().isEmpty()) {
      Ledger.Period first = ledger.periods().get(0);
      Ledger.Period last = ledger.periods().get(ledger.periods().size() - 1);
      // A rate over the whole span would grow with the span's length.
      Sums latest = ledger.in(ledger.periods().size() - 1);
      Stream.of(Statistic.TURNOVER, Statistic.VOLUNTARY_TURNOVER)
          .forEach(
              statistic -> put(texts, statistic, statistic.of(latest, latest, ledger.breakdown())));
      String scheduled = last.scheduled() ? " (scheduled)" : "";
      texts.put("last_period", last.label() + scheduled);
      texts.put("last_day", inWords(last.lastDay()) + scheduled);
      texts.put(
          "span", (first.equals(last) ? "" : first.label() + " to ") + last.label() + scheduled);
      texts.put("change", change(whole.closing() - whole.opening()));
    }
    return texts;
  }

  static String inWords(LocalDate day) {
    return DAY.format(day);
  }

  private static void put(Map<String, String> texts, Statistic statistic, Table.Cell cell) {
    texts.put(statistic.key(), cell.text());
    texts.put(statistic.key() + "_base", cell.note());
  }

  private static String change(long change) {
    return change == 0
        ? "no change"
        : (change > 0 ? "up " : "down ") + Text.number(Math.abs(change));
  }
}
