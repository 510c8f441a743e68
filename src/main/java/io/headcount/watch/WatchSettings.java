package io.headcount.watch;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Ids;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/**
 * How a watching job reads and judges rows.
 *
 * @param latestWins the rules for stored rows; a watch cannot stop at a conflict, so the last wins
 * @param transforms the names of the user's steps
 * @param zone the time zone in which a day begins
 */
public record WatchSettings(
    ReadOptions reading,
    CountRules rules,
    CountRules latestWins,
    List<String> transforms,
    ZoneId zone,
    boolean isLocal)
    implements Serializable {

  public static WatchSettings of(
      ReadOptions reading, List<String> transforms, ZoneId zone, boolean isLocal) {

    Settings given = reading.settings().without(Setting.ID_COLUMN);
    boolean hasJobs = CountRules.duplicates(given) == Duplicates.JOBS;
    ReadOptions latest =
        reading.with(hasJobs ? given : given.with(Setting.DUPLICATES.to(Duplicates.LATEST)));
    CountRules rules = reading.rulesOver(Span.NO_DAY);
    CountRules latestWins = latest.rulesOver(Span.NO_DAY);
    return new WatchSettings(reading, rules, latestWins, transforms, zone, isLocal);
  }

  /** Whether the user has said if rows add up or replace each other. */
  public boolean hasChosen() {
    return reading.settings().has(Setting.DUPLICATES);
  }

  /** Whether every row replaces the earlier one with its key. */
  public boolean allReplace() {
    return rules.duplicates() == Duplicates.REPLACE;
  }

  public boolean isSnapshots() {
    return reading.snapshotsByNames();
  }

  public Breakdown breakdown() {
    return reading.breakdown();
  }

  /** The key of the entry's person; empty if it has no id. */
  public String personOf(Entry entry) {
    return entry.row().id().isEmpty() ? "" : Ids.key(entry.row().id(), rules.exactIds());
  }

  public long startOf(int day) {
    return LocalDate.ofEpochDay(day).atStartOfDay(zone).toInstant().toEpochMilli();
  }

  /** How rows are judged at this time. */
  public CountRules rulesAt(long millis) {
    int today = Days.of(LocalDate.ofInstant(Instant.ofEpochMilli(millis), zone));
    return rulesOver(new Span(today, today));
  }

  /** How rows are judged for all days from the start of the run on. */
  public CountRules rulesFromNowOn() {
    return rulesOver(new Span(rules.knownOn(), Span.ANY_DAY.last()));
  }

  private CountRules rulesOver(Span days) {
    return latestWins.on(days.first(), days, days.first());
  }
}
