package io.headcount.output.report;

import static io.headcount.diagnostics.Caveats.inWords;

import io.headcount.question.TrendRow;
import io.headcount.rules.Periods;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One period, in the page's words.
 *
 * @param note what sets it apart from a whole period that has passed
 * @param year the label of the year that holds it
 * @param day of the headline, in a span that ends with it
 * @param scheduled whether it ends after the day on which the report was made
 */
record Period(
    String label,
    String note,
    String year,
    String firstDay,
    String lastDay,
    String day,
    boolean startsLate,
    boolean endsEarly,
    boolean scheduled) {

  /** {@code rows} are those of any one group, if a headline may be of today. */
  static List<Period> all(Periods periods, List<TrendRow> rows, LocalDate today) {
    return IntStream.range(0, periods.count())
        .mapToObj(
            at -> {
              TrendRow.ToDate toDate = rows.isEmpty() ? null : rows.get(at).toDate();
              LocalDate day =
                  toDate == null ? periods.lastDayOf(at) : LocalDate.ofEpochDay(toDate.day());
              return of(periods, at, day, today);
            })
        .toList();
  }

  private static Period of(Periods periods, int at, LocalDate day, LocalDate today) {
    LocalDate first = periods.startOf(at);
    LocalDate last = periods.lastDayOf(at);
    boolean startsLate = !periods.begins(periods.unit(), first);
    boolean endsEarly = !periods.begins(periods.unit(), last.plusDays(1));
    List<String> notes = new ArrayList<>();
    if (startsLate) {
      notes.add("from " + withoutYear(first));
    }
    if (endsEarly) {
      notes.add("to " + withoutYear(last));
    }
    if (last.isAfter(today)) {
      notes.add("scheduled");
    }
    return new Period(
        periods.label(at),
        String.join(", ", notes),
        new Periods(Periods.Unit.YEAR, first, first, periods.yearStarts()).label(0),
        inWords(first),
        inWords(last),
        marked(inWords(day), day.isAfter(today)),
        startsLate,
        endsEarly,
        last.isAfter(today));
  }

  /** From this period through another. One that is cut is named by its days. */
  String through(Period last) {
    return marked(
        startsLate || last.endsEarly
            ? firstDay + " to " + last.lastDay
            : equals(last) ? label : label + " to " + last.label,
        last.scheduled);
  }

  static String marked(String days, boolean scheduled) {
    return days + (scheduled ? " (scheduled)" : "");
  }

  private static String withoutYear(LocalDate day) {
    return inWords(day).replaceFirst(" \\S+$", "");
  }
}
