package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.rules.time.DateParser;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells whether a table's times in UTC may all be midnights of a zone further east. */
record UtcMidnights(Layout layout) {

  private static final int MINUTES_A_DAY = 24 * 60;
  private static final int MOST_MINUTES_AHEAD = 14 * 60;

  /** A time that is midnight in no zone. */
  private static final int NO_MIDNIGHT = -1;

  /** The zone in which this time falls on the next day, if all the table's times suggest one. */
  Optional<ZoneOffset> zoneOf(OffsetTime time) {
    int ahead = minutesToMidnight(time);
    Profile profile = layout.profile();
    Predicate<Cells> hasOtherTime = row -> minutesAhead(row).contains(NO_MIDNIGHT);
    if (ahead <= 0 || profile.hasRow("no midnight in " + layout.dateColumns(), hasOtherTime)) {
      return Optional.empty();
    }
    Set<List<Integer>> all =
        profile.rowsBy("midnights in " + layout.dateColumns(), this::minutesAhead).keySet();
    int most = all.stream().flatMap(List::stream).reduce(ahead, Math::max);
    return Optional.of(ZoneOffset.ofTotalSeconds(60 * most));
  }

  private List<Integer> minutesAhead(Cells row) {
    return layout.dateColumns().stream()
        .map(row::text)
        .filter(cell -> cell.contains(":"))
        .flatMap(cell -> DateParser.zonedTime(cell).stream())
        .map(UtcMidnights::minutesToMidnight)
        .toList();
  }

  /** How far ahead of UTC the zone is in which this time is midnight, or 0 if it is behind. */
  private static int minutesToMidnight(OffsetTime time) {
    int minutes = MINUTES_A_DAY - time.getHour() * 60 - time.getMinute();
    if (!time.getOffset().equals(ZoneOffset.UTC) || minutes % 15 != 0) {
      return NO_MIDNIGHT;
    }
    return minutes <= MOST_MINUTES_AHEAD ? minutes : 0;
  }
}
