package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.output.report.Report;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.group.Totals;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a result goes, and in what forms.
 *
 * @param cover null if a workbook is to have no front sheet
 * @param screenWidth the terminal's width, which a table must fit; 0 if there is no terminal
 */
public record OutputPlan<R extends ResultRow>(
    List<Column> columns,
    Report.Maker<R> report,
    @Nullable Cover cover,
    List<Target> targets,
    @Nullable Path problems,
    @Nullable PeopleFile people,
    Sharing sharing,
    int screenWidth)
    implements Serializable {
  /** One copy of the result. A null path stands for standard output. */
  public record Target(Format format, @Nullable Path path) implements Serializable {}

  /**
   * What a workbook's front sheet needs beyond the rows.
   *
   * @param from the first day, if the result is about a span
   * @param heads the names of the columns that count people on the day
   */
  public record Cover(String title, @Nullable LocalDate from, List<String> heads, Totals totals)
      implements Serializable {}

  /** Where the list of people goes, as CSV or as a workbook. */
  public record PeopleFile(List<Column> columns, Format format, Path path)
      implements Serializable {}
}
