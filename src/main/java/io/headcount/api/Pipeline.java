package io.headcount.api;

import io.headcount.HeadcountJob;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.Observer;
import io.headcount.analysis.PeopleList;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.compare.ComparisonSide;
import io.headcount.batch.Employees;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RosterShard;
import io.headcount.batch.SettlePeople;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Summary;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.ResultRow;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.source.Inputs;
import io.headcount.steps.LookUpDepartments;
import io.headcount.steps.Step;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/** The stages of every count: read, settle each person, count, conclude. */
record Pipeline(
    Inputs inputs,
    List<Step> steps,
    @Nullable DepartmentFile departments,
    boolean listsEveryProblem,
    boolean failsOnRefusal) {

  <R extends ResultRow> Answer<R> answer(
      Analysis<R> analysis, @Nullable PeopleList people, CountRules rules) {
    return count(
        analysis,
        people,
        rules,
        (left, answer) ->
            people == null
                ? answer
                : answer.withPeople(PeopleList.inOrder(left, answer.results())));
  }

  Comparison.Counted count(ComparisonSide roll, CountRules rules) {
    return count(roll, null, rules, Comparison.Counted::new);
  }

  private <R extends ResultRow, T> T count(
      Analysis<R> analysis,
      @Nullable PeopleList people,
      CountRules rules,
      BiFunction<SingleOutputStreamOperator<EmployeeLeft>, Answer<R>, T> then) {
    AuditSettings settings =
        inputs.describe(rules, listsEveryProblem).withNotes(notes(rules.breakdown()));
    Diagnostics diagnostics = new Diagnostics(settings);

    // Flink starts sources in the order of adding, so this one is read while the roster is scanned
    // for its splits.
    Optional<DataStream<RetireIds>> listed = inputs.retired(diagnostics);
    DataStream<Employees> employees =
        new SettlePeople(settings, analysis.needsRosterOrder(), analysis.daysShown())
            .of(roster(analysis, diagnostics), listed, inputs.isSnapshots(), diagnostics);
    DataStream<RetireIds> retired =
        listed.orElseGet(() -> RetireIds.none(employees.getExecutionEnvironment()));
    SingleOutputStreamOperator<EmployeeLeft> left =
        HeadcountJob.count(
            employees, retired, rules, new Observer.Factory(analysis, people, settings));
    diagnostics.from(left, "count-employees-left", "Count employees left");
    return then.apply(
        left,
        analysis.answer(left, new Conclusion(analysis, retired, diagnostics, failsOnRefusal)));
  }

  private DataStream<RosterShard> roster(Analysis<?> analysis, Diagnostics diagnostics) {
    try {
      DataStream<RosterShard> roster =
          inputs.roster(steps, analysis.needsRosterOrder(), analysis.rowsPerGroup(), diagnostics);
      return departments == null
          ? roster
          : LookUpDepartments.apply(roster, departments, diagnostics);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Summary.Line> notes(Breakdown breakdown) {
    return Stream.concat(
            steps.stream().map(step -> new Summary.Line("Transform", step.name())),
            Stream.ofNullable(departments)
                .map(file -> new Summary.Line("Departments", file.describe(breakdown))))
        .toList();
  }
}
