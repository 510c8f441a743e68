package io.headcount.output.report;

import static io.headcount.diagnostics.Caveats.inWords;

import io.headcount.question.TrendRow;
import io.headcount.rules.Periods;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One period as the page words it. The page's scripts read the components by name.
 *
 * @param year the label of the year that holds it
 * @param note says whether it is cut short or lies in the future
 * @param day the day that the headline is about when the chosen span ends with this period
 * @param scheduled whether it ends after the day of the export, or else today
 * @param inAYear how many periods, from this one on, end within a year of its first day
 */
record Period(
    String label,
    String year,
    String note,
    String firstDay,
    String lastDay,
    String day,
    boolean startsLate,
    boolean endsEarly,
    boolean scheduled,
    int inAYear) {
  /**
   * If {@code rows} holds one group's rows, a period that is under way is headlined by {@code
   * knownOn}.
   */
  static List<Period> all(Periods periods, List<TrendRow> rows, LocalDate knownOn) {
    List<Period> all = new ArrayList<>();
    for (int at = 0; at < periods.count(); at++) {
      TrendRow.ToDate toDate = rows.isEmpty() ? null : rows.get(at).toDate();
      LocalDate day = toDate == null ? periods.lastDayOf(at) : LocalDate.ofEpochDay(toDate.day());
      all.add(of(periods, at, day, knownOn));
    }
    return all;
  }

  private static Period of(Periods periods, int at, LocalDate day, LocalDate knownOn) {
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
    if (last.isAfter(knownOn)) {
      notes.add("scheduled");
    }
    return new Period(
        periods.label(at),
        new Periods(Periods.Unit.YEAR, first, first, periods.yearStarts()).label(0),
        String.join(", ", notes),
        inWords(first),
        inWords(last),
        marked(inWords(day), day.isAfter(knownOn)),
        startsLate,
        endsEarly,
        last.isAfter(knownOn),
        (int)
            IntStream.range(at, periods.count())
                .takeWhile(later -> periods.lastDayOf(later).isBefore(first.plusYears(1)))
                .count());
  }

  /** Names the span from this period through {@code last}, by its days if an end is cut short. */
  String through(Period last) {
    String labels = equals(last) ? label : label + " to " + last.label;
    String days = firstDay + " to " + last.lastDay;
    return marked(startsLate || last.endsEarly ? days : labels, last.scheduled);
  }

  static String marked(String days, boolean scheduled) {
    return days + (scheduled ? " (scheduled)" : "");
  }

  private static String withoutYear(LocalDate day) {
    return inWords(day).replaceFirst(" \\S+$", "");
  }
}
