package io.headcount.read.schema;

import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import java.time.LocalDate;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a date's text, knowing what else the user and the column take for no date. */
public final class DateTexts {

  private final DateParser parser;
  private final Set<String> noDateTexts;
  private final Set<DateText> noDates;

  public DateTexts(DateOptions options) {
    this.parser = options.parser();
    this.noDateTexts = options.noDate().stream().map(Text::fold).collect(Collectors.toSet());
    this.noDates =
        options.noDate().stream()
            .map(parser::parse)
            .filter(DateText::isDate)
            .collect(Collectors.toSet());
  }

  /**
   * Programs write a missing time as 0, which is 1970-01-01. Somebody may have started then,
   * though.
   */
  public DateText parse(String cell, boolean isEnd) {
    DateText text = parser.parse(cell);
    boolean absent =
        noDates.contains(text)
            || (!noDateTexts.isEmpty() && noDateTexts.contains(Text.fold(cell)))
            || (isEnd && text.dates().contains(LocalDate.EPOCH));
    return absent ? new DateText.Absent(false) : text;
  }
}
