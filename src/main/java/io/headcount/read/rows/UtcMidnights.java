package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.rules.time.DateParser;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** Tells whether a table's times in UTC may all be midnights of a zone further east. */
record UtcMidnights(Layout layout) {

  private static final int MINUTES_A_DAY = 24 * 60;
  private static final int MOST_MINUTES_AHEAD = 14 * 60;

  /** A time that is midnight in no zone. */
  private static final int NO_MIDNIGHT = -1;

  /** The zone in which this time would be of the next day, if the table speaks for one. */
  Optional<ZoneOffset> zoneOf(OffsetTime time) {
    int ahead = minutesToMidnight(time);
    if (ahead <= 0
        || layout
            .profile()
            .hasRow(
                "no midnight in " + layout.dateColumns(),
                row -> minutesAhead(row).contains(NO_MIDNIGHT))) {
      return Optional.empty();
    }
    int most =
        layout
            .profile()
            .rowsBy("midnights in " + layout.dateColumns(), this::minutesAhead)
            .keySet()
            .stream()
            .flatMap(List::stream)
            .reduce(ahead, Math::max);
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

  /**
   * For a time in UTC, how far ahead the zone is in which it is midnight; 0 for a zone that is
   * behind.
   */
  private static int minutesToMidnight(OffsetTime time) {
    int minutes = MINUTES_A_DAY - time.getHour() * 60 - time.getMinute();
    if (!time.getOffset().equals(ZoneOffset.UTC) || minutes % 15 != 0) {
      return NO_MIDNIGHT;
    }
    return minutes <= MOST_MINUTES_AHEAD ? minutes : 0;
  }
}
