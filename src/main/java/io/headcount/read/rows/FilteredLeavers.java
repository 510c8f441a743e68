package io.headcount.read.rows;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.util.List;

/** Doubts a filter on the status or the end date, which may drop leavers from a past count. */
final class FilteredLeavers {
  private final RowTests only;
  private final List<Integer> aboutLeaving;
  private final Doubt doubt;
  private final boolean isJoined;

  FilteredLeavers(Layout layout, RowTests only) {
    this.only = only;
    this.isJoined = layout.options().isJoined();
    this.aboutLeaving =
        layout.header().matching(column -> layout.hasRoleOrName(column, Field.STATUS, Field.END));
    String filters =
        layout.tests(Setting.ONLY).stream()
            .filter(test -> aboutLeaving.contains(test.column()))
            .map(test -> Text.quote(test.condition().toString()))
            .collect(joining(" and "));
    this.doubt = Doubt.of(ProblemKind.FILTERED_LEAVER, "does not pass " + filters, "");
  }

  /** Takes a row that the filter drops. Any row of a joined table may be a leaver's. */
  void addDoubt(Cells cells, Stint stint, List<Doubt> doubts) {
    if ((isJoined || stint.end() != Days.FOREVER || stint.status() == Status.GONE)
        && only.allPassBeside(aboutLeaving, cells)) {
      doubts.add(doubt);
    }
  }
}
