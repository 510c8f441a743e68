package io.headcount.read.schema;

import io.headcount.rules.time.Calendar;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.DateParser;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about dates.
 *
 * @param noDate more values that stand for no date
 * @param zone the zone to which timestamps with an offset are converted; null keeps their own day
 * @param today decides the century of two-digit years
 * @param readsSerials whether a number such as 45747 is a spreadsheet's number of a day
 */
public record DateOptions(
    @Nullable DateOrder order,
    List<String> noDate,
    @Nullable ZoneId zone,
    LocalDate today,
    @Nullable Calendar calendar,
    boolean readsSerials)
    implements Serializable {

  /** The options for one column. Only under the name of a date can a number be taken for a day. */
  public DateOptions in(Header header, int column) {
    return withSerials(header.isNamedAsDate(column));
  }

  public DateOptions withSerials(boolean reads) {
    return new DateOptions(order, noDate, zone, today, calendar, reads);
  }

  public DateParser parser() {
    return new DateParser(today, Objects.requireNonNullElse(calendar, Calendar.GREGORIAN));
  }
}
