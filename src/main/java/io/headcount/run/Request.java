package io.headcount.run;

import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.JobOutput;
import io.headcount.analysis.PeopleList;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.pipeline.Pipeline;
import io.headcount.question.ResultRow;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a command wants of its job.
 *
 * @param analysis the one that a trial of its questions counts for
 * @param peopleColumns of the list of people; none unless that list is asked for
 * @param job adds the operators, given each roster's pipeline
 * @param cover null if a workbook is to have no front sheet
 * @param isPlain whether a program gets the result as records, and not as CSV, unless the user has
 *     chosen
 * @param view the result's name in --sql
 */
record Request<R extends ResultRow>(
    Analysis<?> analysis,
    List<Column> columns,
    List<Column> peopleColumns,
    Function<List<Pipeline>, JobOutput<R>> job,
    Report.Maker<R> report,
    OutputPlan.@Nullable Cover cover,
    boolean isPlain,
    String view) {

  /** For one roster. {@code shown} is null unless a list of people is asked for. */
  static <R extends ResultRow> Request<R> of(
      Analysis<R> analysis,
      @Nullable List<String> shown,
      Report.Maker<R> report,
      OutputPlan.@Nullable Cover cover,
      boolean isPlain,
      String view) {
    PeopleList people = shown == null ? null : new PeopleList(analysis, shown);
    return new Request<>(
        analysis,
        analysis.columns(),
        people == null ? List.of() : people.columns(),
        only -> only.get(0).answer(analysis, people),
        report,
        cover,
        isPlain,
        view);
  }
}
