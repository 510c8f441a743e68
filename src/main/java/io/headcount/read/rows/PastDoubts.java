package io.headcount.read.rows;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Layout;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.Stint;
import io.headcount.rules.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A roster tells of today. This doubts the leavers' rows that are taken to tell of the past. */
final class PastDoubts {
  private static final Doubt UNDATED =
      Doubt.of(ProblemKind.UNDATED_LEAVER, "the person has left, and no date says when", "");

  private final Layout layout;
  private final RowTests only;
  private final List<Integer> aboutLeaving;
  private final Doubt filtered;
  private final PossibleDates dates;
  private final Span span;
  private final boolean isOnePastDay;
  private @Nullable Boolean hasLaterStarts;

  PastDoubts(TableSource table, Span span, RowTests only) {
    this.layout = table.layout();
    this.only = only;
    this.span = span;
    this.dates = new PossibleDates(table.options().dates());
    this.aboutLeaving =
        Stream.of(Field.STATUS, Field.END).flatMap(field -> layout.all(field).stream()).toList();
    String filters =
        layout.tests(Setting.ONLY).stream()
            .filter(test -> aboutLeaving.contains(test.column()))
            .map(test -> Text.quote(test.condition().toString()))
            .collect(joining(" and "));
    this.filtered = Doubt.of(ProblemKind.FILTERED_LEAVER, "does not pass " + filters, "");
    // A trend has its own rule for leavers with no date.
    this.isOnePastDay =
        span.first() == span.last() && span.last() < Days.of(table.options().today());
  }

  void add(Cells cells, Stint stint, boolean wanted, List<Doubt> doubts) {
    if (!wanted
        && (stint.end() != Days.FOREVER || stint.status() == Status.GONE)
        && only.allPassBeside(aboutLeaving, cells)) {
      doubts.add(filtered);
    } else if (isOnePastDay && stint.lacksItsEnd() && hasLaterStarts()) {
      doubts.add(UNDATED);
    }
  }

  /** They show that the export was made after the day, and so the leaving may be later too. */
  private boolean hasLaterStarts() {
    if (hasLaterStarts == null) {
      int start = layout.column(Field.START);
      hasLaterStarts =
          start != Layout.MISSING
              && layout
                  .profile()
                  .hasRow(
                      "a start in " + start + " after " + span.last(),
                      row ->
                          dates
                              .of(row.dateText(start))
                              .filter(days -> days.last() > span.last())
                              .isPresent());
    }
    return hasLaterStarts;
  }
}
