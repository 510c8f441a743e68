package io.headcount.rules.judge;

import io.headcount.rules.Returns;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.history.History;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.SettledRow.Neighbour;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.measure.Years;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/**
 * Gives a person's settled rows their bands. A row during which the person passes an edge is cut in
 * two there, so a trend sees an ordinary move. A leaver stays in the band of their last day.
 */
public final class Banding {

  private final List<Split> splits;
  private final int tenure;
  private final boolean isTenureJoined;
  private final CountRules rules;
  private final Span shown;

  /** Caches each split's schedule of bands by the date that it counts from. */
  private final List<Map<Integer, Split.BandSchedule>> schedules;

  /** Rows are cut only within {@code shown}. Before and after it they keep one band. */
  public Banding(CountRules rules, Span shown) {
    this.splits = rules.breakdown().read();
    this.tenure = splits.stream().map(Split::subject).toList().indexOf(Split.Subject.TENURE);
    this.isTenureJoined = tenure >= 0 && isJoined(splits.get(tenure), rules);
    this.rules = rules;
    this.shown = shown;
    this.schedules =
        Stream.<Map<Integer, Split.BandSchedule>>generate(HashMap::new)
            .limit(splits.size())
            .toList();
  }

  public static boolean isNeededFor(Breakdown breakdown) {
    return breakdown.read().stream().anyMatch(Split::needsHistory);
  }

  /**
   * Whether a newly read row has an age as a number, which tells only of the day of the export. A
   * snapshot's own ages tell of its own day.
   */
  public boolean hasAgeOfExport(Row row, boolean isOnSnapshot) {
    for (int at = 0; at < splits.size(); at++) {
      Split split = splits.get(at);
      if (split.subject() != Split.Subject.TENURE
          && split.isAgeAsNumber(Groups.value(row.group(), at + 1))) {
        return row.wanted() && (!isOnSnapshot || isJoined(split, rules));
      }
    }
    return false;
  }

  private static boolean isJoined(Split split, CountRules rules) {
    return rules.breakdown().joining().tableOf(split.column()) != JoinedColumns.ROSTER;
  }

  /**
   * Takes all rows of one person, in the order in which {@link History} gives them.
   *
   * @param doubted receives each doubt that matters, since the parts of a cut row no longer show
   *     that. A doubt about a start date matters if it changes a tenure band.
   */
  public List<PlacedRow> cut(
      List<PlacedRow> person, Retirement retirement, BiConsumer<Row, Doubt> doubted) {
    for (PlacedRow one : person) {
      if (one.doubts().isEmpty()) {
        continue;
      }
      for (Doubt doubt : Doubts.thatMatter(one.settled(), one.doubts(), retirement, rules)) {
        if (one.doubts().contains(doubt) && !doubt.isOfTheFilter()) {
          doubted.accept(one.row(), doubt);
        }
      }
    }
    List<PlacedRow> parts = new ArrayList<>();
    NavigableMap<Integer, Integer> hiredByStart = new TreeMap<>();
    int hired = Days.ALWAYS;
    int lastDay = Days.ALWAYS;
    int endOfEarlierEmployment = Days.ALWAYS;
    for (int at = person.size() - 1; at >= 0; at--) {
      PlacedRow one = person.get(at);
      Stint stint = one.settled().stint();
      Neighbour before = one.settled().before();
      if (one.settled().kind() != SettledRow.Kind.HOLDS) {
        continue;
      }
      boolean wasAway =
          rules.booking().returns() == Returns.ABSENCE
              && one.settled().comesBack(retirement, rules.endDate());
      boolean goesOn =
          wasAway
              || (before != null
                  && before.stint().countsOn(stint.start() - 1, retirement, rules.endDate()));
      endOfEarlierEmployment = goesOn ? endOfEarlierEmployment : lastDay;
      if (tenure >= 0) {
        hired = hired(one, goesOn, hired, endOfEarlierEmployment);
        hiredByStart.put(stint.start(), hired);
        if (hired == one.row().start()
            && !one.row().doubts().isEmpty()
            && countsAtAll(person, retirement)) {
          doubtStart(one.row(), doubted);
        }
      }
      int last = stint.lastDay(retirement, rules.endDate());
      lastDay = last >= stint.start() ? last : lastDay;
      int latest = lastDay == Days.ALWAYS ? shown.first() : lastDay;
      addParts(one, one.row().wanted() ? last : Days.ALWAYS, latest, hired, parts);
    }
    link(parts);
    for (PlacedRow one : person) {
      if (one.settled().kind() != SettledRow.Kind.HOLDS) {
        addBeside(one, retirement, hiredByStart, parts);
      }
    }
    return parts;
  }

  /**
   * Bands a row that adds no head. A second job takes the main job's tenure, so a rehire cuts it.
   */
  private void addBeside(
      PlacedRow one,
      Retirement retirement,
      NavigableMap<Integer, Integer> hiredByStart,
      List<PlacedRow> parts) {
    Stint stint = one.settled().stint();
    int last = stint.lastDay(retirement, rules.endDate());
    int lastCut = one.settled().kind() == SettledRow.Kind.SECOND_JOB ? last : Days.ALWAYS;
    int first = Math.max(stint.start(), Math.min(last, shown.first()));
    Map.Entry<Integer, Integer> main = hiredByStart.floorEntry(first);
    int hired = main == null ? stint.start() : main.getValue();
    PlacedRow rest = one;
    for (Map.Entry<Integer, Integer> later : hiredByStart.tailMap(first, false).entrySet()) {
      int day = later.getKey();
      if (day <= Math.min(lastCut, shown.last()) && later.getValue() != hired) {
        Stint before = stint.part(rest.settled().stint().start(), day);
        addParts(
            new PlacedRow(rest.row(), one.settled().on(before)), day - 1, day - 1, hired, parts);
        rest = new PlacedRow(one.row().asAdded(), one.settled().on(stint.part(day, Days.FOREVER)));
        hired = later.getValue();
      }
    }
    addParts(rest, lastCut, last, hired, parts);
  }

  /**
   * When the row's unbroken employment began. A hire date beside the start may reach further back
   * than the rows do, and each snapshot keeps its own.
   */
  private int hired(PlacedRow one, boolean goesOn, int soFar, int endOfEarlierEmployment) {
    Stint stint = one.settled().stint();
    IntPredicate fits = day -> day > endOfEarlierEmployment && day <= stint.start();
    String value = Groups.value(one.row().group(), tenure + 1);
    int stated = Split.dayIn(value);
    boolean isUndated = stint.start() == Days.ALWAYS;
    if (isUndated || (fits.test(stated) && (!goesOn || stint.isOnSnapshot()))) {
      return stated;
    }
    if (goesOn) {
      return soFar;
    }
    boolean startIsNoHire =
        isTenureJoined || value.equals(Split.NO_HIRE_DATE) || one.row().details().followsHire();
    boolean beginsLate =
        one.settled().before() == null && (startIsNoHire || stint.since() <= Days.ALWAYS + 1);
    return beginsLate
        ? Days.ALWAYS
        : fits.test(one.row().start()) ? one.row().start() : stint.start();
  }

  private boolean countsAtAll(List<PlacedRow> person, Retirement retirement) {
    return person.stream()
        .anyMatch(
            one ->
                one.row().wanted() && !rules.daysOf(one.settled().stint(), retirement).isEmpty());
  }

  private void doubtStart(Row row, BiConsumer<Row, Doubt> doubted) {
    for (Doubt doubt : row.doubts()) {
      int other = doubt.other().start();
      if (other != Days.FOREVER
          && splits.stream()
              .anyMatch(
                  split ->
                      split.subject() == Split.Subject.TENURE
                          && split.tellsApart(row.start(), other, rules.span()))) {
        doubted.accept(row, doubt);
      }
    }
  }

  /** The row is cut up to {@code last}, and no band is taken of a day after {@code latest}. */
  private void addParts(PlacedRow one, int last, int latest, int hired, List<PlacedRow> parts) {
    Stint whole = one.settled().stint();
    String own = one.row().group();
    RowDetails details = withYears(one, hired);
    int day = Math.min(latest, Math.max(whole.start(), shown.first()));
    for (int start = whole.start(), next = start; next != Days.FOREVER; start = next, day = next) {
      next = Days.FOREVER;
      StringBuilder group = new StringBuilder(Groups.value(own, 0));
      for (int at = 0; at < splits.size() && !splits.get(at).isMeasured(); at++) {
        int date = dateOf(at, own, hired);
        if (splits.get(at).subject() != Split.Subject.TENURE && date == Days.ALWAYS) {
          Groups.append(group, Groups.value(own, at + 1));
          continue;
        }
        Split.BandSchedule schedule = scheduleOf(at, date);
        Groups.append(group, schedule.on(day));
        int crossing = schedule.nextAfter(Math.max(day, start));
        next = crossing <= Math.min(last, shown.last()) ? Math.min(next, crossing) : next;
      }
      Row row = one.row().with(group.toString(), one.row().wanted(), details);
      SettledRow part = one.settled().on(whole.part(start, next));
      parts.add(new PlacedRow(start == whole.start() ? row : row.asAdded(), part));
    }
  }

  private int dateOf(int split, String group, int hired) {
    return splits.get(split).subject() == Split.Subject.TENURE
        ? hired
        : splits.get(split).needsHistory()
            ? Split.dayIn(Groups.value(group, split + 1))
            : Days.ALWAYS;
  }

  /** Gives a mean age or tenure the day that it runs from, as its amount. */
  private RowDetails withYears(PlacedRow one, int hired) {
    RowDetails details = one.row().details();
    if (!splits.get(splits.size() - 1).isMeasured()
        || one.settled().kind() != SettledRow.Kind.HOLDS) {
      return details;
    }
    List<Measure> measures = rules.breakdown().measures();
    IntToLongFunction amount =
        at -> {
          if (!(measures.get(at) instanceof Years years)) {
            return details.amounts().get(at);
          }
          int date = dateOf(splits.indexOf(Split.of(years)), one.row().group(), hired);
          return date == Days.ALWAYS ? Amounts.UNSTATED : date;
        };
    return details.with(Amounts.of(measures.size(), amount));
  }

  /** Avoids computeIfAbsent, which is too slow for code that runs for every row. */
  private Split.BandSchedule scheduleOf(int split, int date) {
    Split.BandSchedule schedule = schedules.get(split).get(date);
    if (schedule == null) {
      schedule = splits.get(split).scheduleOf(date);
      schedules.get(split).put(date, schedule);
    }
    return schedule;
  }

  /** Makes each part the neighbour of the next. */
  private static void link(List<PlacedRow> parts) {
    for (int at = 0; parts.size() > 1 && at < parts.size(); at++) {
      PlacedRow one = parts.get(at);
      Neighbour before = at > 0 ? neighbour(one, parts.get(at - 1)) : null;
      Neighbour after = at + 1 < parts.size() ? neighbour(one, parts.get(at + 1)) : null;
      Stint stint = one.settled().stint();
      SettledRow linked =
          new SettledRow(
              stint, one.row().wanted(), SettledRow.Kind.HOLDS, before, after, List.of());
      parts.set(at, new PlacedRow(one.row(), linked));
    }
  }

  private static Neighbour neighbour(PlacedRow own, PlacedRow other) {
    return Neighbour.of(own.row(), other.row(), other.settled().stint());
  }
}
