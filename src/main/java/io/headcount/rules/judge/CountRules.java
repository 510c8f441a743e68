package io.headcount.rules.judge;

import io.headcount.rules.BookLeavers;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Returns;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.history.Booking;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.History;
import io.headcount.rules.history.MaxGap;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.Snapshots;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.function.BiConsumer;

/**
 * The choices that decide a count once the rows are read.
 *
 * @param day on which people are counted
 * @param span all days that the answer depends on
 * @param turnoverDays the days whose leavers the answer counts, so that each needs a date
 * @param knownOn the day that the input tells of: that of the export, or else today. Statuses are
 *     judged on it, and later days are only scheduled.
 * @param hasExportDay whether that is the day of the export
 */
public record CountRules(
    int day,
    Span span,
    Span turnoverDays,
    int knownOn,
    boolean hasExportDay,
    Booking booking,
    MaxGap maxGap,
    Duplicates duplicates,
    boolean exactIds,
    boolean allowUnmatched,
    boolean allowEmptySnapshots,
    boolean skipBadRows,
    Breakdown breakdown)
    implements Serializable {

  public static CountRules of(
      LocalDate day,
      Span span,
      Span turnoverDays,
      LocalDate today,
      Settings settings,
      Breakdown breakdown) {
    Booking booking =
        new Booking(
            settings.word(Setting.END_DATE, EndDateRule.class).orElse(EndDateRule.USUAL),
            settings.word(Setting.BOOK_LEAVERS, BookLeavers.class).orElse(BookLeavers.LAST_DAY),
            settings.word(Setting.RETURNS, Returns.class).orElse(null));
    return new CountRules(
        Days.of(day),
        span,
        turnoverDays,
        Days.of(settings.date(Setting.EXPORTED).orElse(today)),
        settings.has(Setting.EXPORTED),
        booking,
        settings.number(Setting.MAX_GAP).map(MaxGap::new).orElse(MaxGap.WEEKEND),
        duplicates(settings),
        settings.has(Setting.EXACT_IDS),
        settings.has(Setting.ALLOW_UNMATCHED),
        settings.has(Setting.ALLOW_EMPTY_SNAPSHOTS),
        settings.has(Setting.SKIP_BAD_ROWS),
        breakdown);
  }

  /** With no ids, every row is a person. */
  public static Duplicates duplicates(Settings settings) {
    return settings.isNone(Setting.ID_COLUMN)
        ? Duplicates.EACH
        : settings.word(Setting.DUPLICATES, Duplicates.class).orElse(Duplicates.REFUSE);
  }

  /** The same choices for other days. */
  public CountRules on(int otherDay, Span days, int otherKnownOn) {
    return new CountRules(
        otherDay,
        days,
        turnoverDays,
        otherKnownOn,
        hasExportDay,
        booking,
        maxGap,
        duplicates,
        exactIds,
        allowUnmatched,
        allowEmptySnapshots,
        skipBadRows,
        breakdown);
  }

  public EndDateRule endDate() {
    return booking.endDate();
  }

  /** Settles one person's rows by these rules, among the snapshots of some days. */
  public History history(Snapshots snapshots, Span days, BiConsumer<Row, SettledRow> out) {
    return new History(duplicates, endDate(), maxGap, snapshots, days, out);
  }

  public Fate fateOf(SettledRow row, Retirement retirement) {
    return row.fateOn(day, retirement, endDate());
  }

  /** Whether the amounts of a row with this fate are added up, as those of a second job are too. */
  public boolean works(SettledRow row, Retirement retirement, Fate fate) {
    return fate == Fate.COUNTED
        || (fate == Fate.SECOND_JOB && row.worksOn(day, retirement, endDate()));
  }

  /** The days of the span on which a stint counts. */
  Span daysOf(Stint stint, Retirement retirement) {
    return span.within(stint.start(), stint.lastDay(retirement, endDate()));
  }
}
