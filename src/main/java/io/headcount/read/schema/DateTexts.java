package io.headcount.read.schema;

import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import java.time.LocalDate;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses dates, and recognises the values that the user has said stand for no date. */
public final class DateTexts {

  /** Matches the numbers of the days from 1927 to 2119, and of the last day of 9999. */
  private static final Pattern SERIAL = Pattern.compile("([1-7]\\d{4}|2958465)(?:[.,]\\d+)?");

  private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);

  private final boolean readsSerials;
  private final DateParser parser;
  private final Set<String> noDateTexts;
  private final Set<DateText> noDates;

  public DateTexts(DateOptions options) {
    this.parser = options.parser();
    this.readsSerials = options.readsSerials();
    this.noDateTexts = options.noDate().stream().map(Text::fold).collect(Collectors.toSet());
    Stream<DateText> parsed = options.noDate().stream().map(parser::parse);
    this.noDates = parsed.filter(DateText::isDate).collect(Collectors.toSet());
  }

  /** Whether a cell is a spreadsheet's number of a day, which a CSV file may have kept. */
  boolean isSerial(CharSequence cell) {
    return readsSerials
        && cell.length() >= 5
        && cell.charAt(4) != '-'
        && SERIAL.matcher(cell).matches();
  }

  /** An end on 1970-01-01 is a missing time written as 0. A start on that day may be real. */
  public DateText parse(String cell, boolean isEnd) {
    DateText text =
        parser.parse(
            isSerial(cell)
                ? SERIAL_ZERO.plusDays(Long.parseLong(cell.split("[.,]", 2)[0])).toString()
                : cell);
    boolean absent =
        noDates.contains(text)
            || (!noDateTexts.isEmpty() && noDateTexts.contains(Text.fold(cell)))
            || (isEnd && text.dates().contains(LocalDate.EPOCH));
    return absent ? new DateText.Absent(false) : text;
  }
}
