package io.headcount.rules.time;

import java.time.LocalDate;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.chrono.MinguoChronology;
import java.time.chrono.ThaiBuddhistChronology;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** How years are numbered. The months and the days are the same in each. */
public enum Calendar {
  GREGORIAN(IsoChronology.INSTANCE),
  BUDDHIST(ThaiBuddhistChronology.INSTANCE),
  MINGUO(MinguoChronology.INSTANCE);

  /** How many years this calendar is ahead of the Gregorian one. */
  final int offset;

  Calendar(Chronology chronology) {
    ChronoLocalDate epoch = chronology.date(LocalDate.EPOCH);
    this.offset = epoch.get(ChronoField.YEAR) - LocalDate.EPOCH.getYear();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
