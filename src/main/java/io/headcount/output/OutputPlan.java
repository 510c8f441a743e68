package io.headcount.output;

import io.headcount.output.report.Report;
import io.headcount.question.Column;
import io.headcount.question.ResultRow;
import java.io.Serializable;
import java.util.List;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a result goes, and in what forms.
 *
 * @param screenWidth within which a table must stay; 0 unless a person is looking at it
 */
public record OutputPlan<R extends ResultRow>(
    List<Column> columns,
    Report.Maker<R> report,
    List<Target> targets,
    @Nullable Path problems,
    @Nullable PeopleFile people,
    int screenWidth)
    implements Serializable {
  /**
   * One copy of the result.
   *
   * @param path null for standard output
   */
  public record Target(Format format, @Nullable Path path) implements Serializable {}

  /** Where the list of people goes, as CSV or as a workbook. */
  public record PeopleFile(List<Column> columns, Format format, Path path)
      implements Serializable {}
}
