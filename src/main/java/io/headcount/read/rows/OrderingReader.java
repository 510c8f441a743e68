package io.headcount.read.rows;

import static java.util.Objects.requireNonNull;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what orders the rows of one id, and what may show that two people share the id. */
final class OrderingReader {
  private static final Pattern TIME =
      Pattern.compile("[T ](\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,6}))?)?");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d{1,18})(?:\\.0+)?");

  private final Layout layout;
  private final DateColumn from;
  private final DateColumn to;
  private final int validFrom;
  private final int sequence;
  private final int job;
  private final int deleted;
  private final int hired;
  private final int[] companies;
  private final int[] names;
  private final boolean tellsPeopleApart;
  private final boolean ordersJobs;
  private final boolean hasOtherAmounts;
  private final List<Integer> firstAndLatestHire;
  private final PossibleDates dates;

  /** The column of working time, if it orders concurrent jobs and is not read as a measure. */
  private final int workingTime;

  private final Memo<Long> workingTimes = new Memo<>(OrderingReader::billionths);
  private final Memo<Boolean> yes = new Memo<>(Words.YES::lists);
  private final Memo<Boolean> transfers = new Memo<>(Words.TRANSFER_EVENT::lists);

  OrderingReader(TableSource table) {
    this.layout = table.layout();
    this.validFrom = layout.column(Field.VALID_FROM);
    this.from = new DateColumn(table, validFrom, false);
    this.to = new DateColumn(table, layout.column(Field.VALID_TO), true);
    this.sequence = layout.column(Field.SEQUENCE);
    this.job = layout.column(Field.JOB);
    this.deleted = layout.column(Field.DELETED);
    List<Integer> who = layout.tellingPeopleApart();
    Predicate<Integer> isName = column -> layout.header().meaning(column).contains(Words.PERSON);
    this.names = who.stream().filter(isName).mapToInt(Integer::intValue).toArray();
    this.companies = who.stream().filter(isName.negate()).mapToInt(Integer::intValue).toArray();
    this.hired = who.isEmpty() ? Layout.MISSING : layout.hireDate();
    this.tellsPeopleApart = hired != Layout.MISSING || (names.length > 0 && companies.length > 0);
    this.firstAndLatestHire = layout.firstAndLatestHire();
    this.dates = new PossibleDates(table.options().dates());
    this.ordersJobs =
        CountRules.duplicates(table.options().settings()) == Duplicates.JOBS
            && !table.options().settings().has(Setting.FTE);
    this.hasOtherAmounts =
        !table.options().breakdown().measures().isEmpty()
            || table.options().settings().has(Setting.WITH);
    List<Integer> times = ordersJobs ? layout.header().listedUnder(Words.FTE) : List.of();
    this.workingTime = times.isEmpty() ? Layout.MISSING : times.get(0);
  }

  boolean isOfVersions() {
    return validFrom != Layout.MISSING;
  }

  RowDetails withOrdering(RowDetails details, Cells cells) {
    Event event = details.event();
    boolean isTransfer =
        event != null
            && job != Layout.MISSING
            && transfers.of(cells.text(layout.column(Field.STATUS)));
    return (isTransfer ? details.with(requireNonNull(event).asTransfer()) : details)
        .with(of(cells));
  }

  private RowOrdering of(Cells cells) {
    int firstHired = firstHired(cells);
    if (!isOfVersions()
        && sequence == Layout.MISSING
        && job == Layout.MISSING
        && !tellsPeopleApart
        && workingTime(cells) == 0
        && firstHired == Days.ALWAYS) {
      return RowOrdering.NONE;
    }
    return new RowOrdering(
        isOfVersions()
            ? new RowOrdering.Version(
                from.of(cells).sure(),
                to.of(cells).sure(),
                deleted != Layout.MISSING && yes.of(cells.text(deleted)))
            : null,
        sequence(cells),
        job == Layout.MISSING ? "" : Ids.key(cells.text(job), false),
        hired == Layout.MISSING ? 0 : hash(cells.chars(hired)),
        tellsPeopleApart
            ? RowOrdering.who(foldedHash(cells, companies), foldedHash(cells, names))
            : 0,
        workingTime(cells),
        firstHired);
  }

  /** It is at least 1 beside other amounts, so that pay does not order the jobs in place of FTE. */
  private long workingTime(Cells cells) {
    long stated = workingTime == Layout.MISSING ? 0 : workingTimes.of(cells.text(workingTime));
    return ordersJobs && hasOtherAmounts ? Math.max(1, stated) : stated;
  }

  /** The original hire date, if it surely lies before the latest. */
  private int firstHired(Cells cells) {
    if (firstAndLatestHire.isEmpty()) {
      return Days.ALWAYS;
    }
    String first = cells.dateText(firstAndLatestHire.get(0));
    String latest = cells.dateText(firstAndLatestHire.get(1));
    Span days = first.equals(latest) ? null : dates.of(first).orElse(null);
    return days != null
            && dates
                .of(latest)
                .filter(hire -> days.first() < hire.first() && days.last() < hire.last())
                .isPresent()
        ? days.first()
        : Days.ALWAYS;
  }

  /** A cell that is no number counts as no working time, since it only decides an order. */
  private static long billionths(String cell) {
    Optional<BigDecimal> number =
        DecimalMark.readings(cell, null).stream().min(Comparator.naturalOrder());
    return (long) (Math.max(0, number.orElse(BigDecimal.ZERO).doubleValue()) * 1e9);
  }

  /** The row's sequence number. Without that column, the time of day orders a day's versions. */
  private long sequence(Cells cells) {
    if (sequence == Layout.MISSING) {
      if (!isOfVersions()) {
        return 0;
      }
      Matcher time = TIME.matcher(cells.dateText(validFrom));
      return time.find() ? microseconds(time, Text.fold(cells.dateText(validFrom))) : 0;
    }
    Matcher number = WHOLE_NUMBER.matcher(cells.text(sequence));
    if (!number.matches() && !Ids.isMissing(cells.text(sequence))) {
      String detail = Text.inColumn(cells.text(sequence), layout.header().name(sequence));
      throw new BadRow(ProblemKind.UNREADABLE_NUMBER, detail + " is no whole number");
    }
    return number.matches() ? Long.parseLong(number.group(1)) : 0;
  }

  private static long microseconds(Matcher time, String cell) {
    long hour = Long.parseLong(time.group(1));
    if (cell.endsWith("AM") || cell.endsWith("PM")) {
      hour = hour % 12 + (cell.endsWith("PM") ? 12 : 0);
    }
    long seconds =
        (hour * 60 + Long.parseLong(time.group(2))) * 60
            + Long.parseLong(Objects.toString(time.group(3), "0"));
    return seconds * 1_000_000
        + Long.parseLong((Objects.toString(time.group(4), "") + "000000").substring(0, 6));
  }

  /** Equals {@link String#hashCode} of the cell. Savepoints hold it, so it must not change. */
  private static int hash(CharSequence cell) {
    int hash = 0;
    for (int at = 0; at < cell.length(); at++) {
      hash = 31 * hash + cell.charAt(at);
    }
    return hash;
  }

  /** Hashes several cells, ignoring case and creating no string. It is stored in savepoints. */
  private static int foldedHash(Cells cells, int[] columns) {
    int hash = 0;
    for (int column : columns) {
      CharSequence cell = cells.chars(column);
      for (int at = 0; at < cell.length(); at++) {
        hash = 31 * hash + (cell.charAt(at) | ' ');
      }
    }
    return hash;
  }
}
