package io.headcount.pipeline;

import io.headcount.HeadcountJob;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.JobOutput;
import io.headcount.analysis.Observer;
import io.headcount.analysis.PeopleList;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.compare.Comparison.CountStreams;
import io.headcount.batch.Employees;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RosterShard;
import io.headcount.batch.SettlePeople;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Summary;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.GroupComparison;
import io.headcount.question.GroupCount;
import io.headcount.question.ResultRow;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.settings.Settings;
import io.headcount.source.Inputs;
import io.headcount.steps.LookUpDepartments;
import io.headcount.steps.Step;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/**
 * Assembles the job that the example, the command line and the library all run. Its stages are to
 * read, to settle each person, to count and to conclude.
 *
 * @param assumed those of the settings that the user has not given, since there was no other choice
 * @param failsOnRefusal false if whoever gets the summary will tell of a refusal
 */
public record Pipeline(
    Inputs inputs,
    Settings settings,
    List<Option> assumed,
    LocalDate today,
    List<Step> steps,
    boolean listsEveryProblem,
    boolean failsOnRefusal) {

  /** Adds the whole count to the job, with the list of its people if that is asked for. */
  public <R extends ResultRow> JobOutput<R> answer(
      Analysis<R> analysis, @Nullable PeopleList people) {
    CountStreams<R> counted = count(analysis, people, listsEveryProblem, failsOnRefusal);
    return new JobOutput<>(
        counted.answer(),
        people == null ? null : PeopleList.inOrder(counted.left(), counted.answer().results()));
  }

  /** Adds this roster's count, another's, and their comparison to the job. */
  public JobOutput<GroupComparison> compare(Comparison comparison, Pipeline second) {
    List<Pipeline> both = List.of(this, second);
    if (settings.has(Setting.EXACT_IDS) != second.settings.has(Setting.EXACT_IDS)
        || both.stream().anyMatch(one -> CountRules.duplicates(one.settings) == Duplicates.EACH)) {
      throw new Refusal(
          "Rosters are compared person by person, so both need an id for each, and the same rule for when two ids are equal.");
    }
    int shards = Math.max(inputs.shards(), second.inputs.shards());
    List<CountStreams<GroupCount>> counted = new ArrayList<>();
    for (Pipeline one : both) {
      try {
        counted.add(
            one.count(comparison.side(counted.size(), shards), null, listsEveryProblem, false));
      } catch (Refusal refusal) {
        throw refusal.about(counted.size() + 1);
      }
    }
    return comparison.answer(counted, inputs.wording(), failsOnRefusal);
  }

  private <R extends ResultRow> CountStreams<R> count(
      Analysis<R> analysis, @Nullable PeopleList people, boolean listsProblems, boolean fails) {
    CountRules rules = analysis.rules(today, settings, analysis.breakdown());
    Optional<DepartmentFile> departments = DepartmentFile.in(settings);
    List<Summary.Line> notes = new ArrayList<>();
    assumed.forEach(
        option ->
            notes.add(
                new Summary.Line("Assumed", option + ", since no other choice fits the file")));
    steps.forEach(step -> notes.add(new Summary.Line("Transform", step.name())));
    departments.ifPresent(
        file -> notes.add(new Summary.Line("Departments", file.describe(rules.breakdown()))));
    AuditSettings audit = inputs.describe(rules, listsProblems).withNotes(notes);
    Diagnostics diagnostics = new Diagnostics(audit);
    // Flink starts sources in the order of adding, so this is read while the roster is being split.
    Optional<DataStream<RetireIds>> listed = inputs.retired(diagnostics);
    DataStream<RosterShard> roster = roster(analysis, departments, diagnostics);
    DataStream<Employees> employees =
        new SettlePeople(audit, analysis.needsRosterOrder(), analysis.daysShown())
            .of(roster, listed, inputs.isSnapshots(), diagnostics);
    DataStream<RetireIds> retired =
        listed.orElseGet(() -> RetireIds.none(employees.getExecutionEnvironment()));
    SingleOutputStreamOperator<EmployeeLeft> left =
        HeadcountJob.count(
            employees, retired, rules, new Observer.Factory(analysis, people, audit));
    diagnostics.from(left, "count-employees-left", "Count employees left");
    return new CountStreams<>(
        left, analysis.answer(left, new Conclusion(analysis, retired, diagnostics, fails)));
  }

  private DataStream<RosterShard> roster(
      Analysis<?> analysis, Optional<DepartmentFile> departments, Diagnostics diagnostics) {
    try {
      DataStream<RosterShard> roster =
          inputs.roster(steps, analysis.needsRosterOrder(), analysis.rowsPerGroup(), diagnostics);
      return departments.isEmpty()
          ? roster
          : LookUpDepartments.apply(roster, departments.get(), diagnostics);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
