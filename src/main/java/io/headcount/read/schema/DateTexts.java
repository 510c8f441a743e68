package io.headcount.read.schema;

import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import java.time.LocalDate;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses dates, and recognises the values that the user has said stand for no date. */
public final class DateTexts {

  private final DateParser parser;
  private final Set<String> noDateTexts;
  private final Set<DateText> noDates;

  public DateTexts(DateOptions options) {
    this.parser = options.parser();
    this.noDateTexts = options.noDate().stream().map(Text::fold).collect(Collectors.toSet());
    Stream<DateText> parsed = options.noDate().stream().map(parser::parse);
    this.noDates = parsed.filter(DateText::isDate).collect(Collectors.toSet());
  }

  /** An end on 1970-01-01 is a missing time written as 0. A start on that day may be real. */
  public DateText parse(String cell, boolean isEnd) {
    DateText text = parser.parse(cell);
    boolean absent =
        noDates.contains(text)
            || (!noDateTexts.isEmpty() && noDateTexts.contains(Text.fold(cell)))
            || (isEnd && text.dates().contains(LocalDate.EPOCH));
    return absent ? new DateText.Absent(false) : text;
  }
}
