package io.headcount.run.trial;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Observer;
import io.headcount.analysis.SideOutputs;
import io.headcount.batch.EmployeeRow;
import io.headcount.batch.Employees;
import io.headcount.batch.GroupRenamer;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RetiredList;
import io.headcount.batch.Retirees;
import io.headcount.batch.RosterShard;
import io.headcount.batch.ShardSettler;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Positions;
import io.headcount.rules.row.Retirement;
import io.headcount.source.FileInput;
import io.headcount.source.RowConversion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.flink.util.OutputTag;

/** Runs the job's stages one after another, on rows that are few enough for one shard. */
final class TrialCount {

  final Audit audit;
  private final CountRules rules;
  private final TaskReport report = new TaskReport(false);
  private final List<RosterShard> shard = new ArrayList<>();
  private final List<RetireIds> retireIds = new ArrayList<>();

  /** Reads the files of the roster and the retired list, by input number, and the joined tables. */
  TrialCount(Map<Integer, SurveyedFile> files, List<FileInput> joined, CountRules rules)
      throws IOException {
    Map<Integer, SurveyedFile> all = new TreeMap<>(files);
    joined.forEach(table -> all.putAll(table.files()));
    this.rules = rules;
    this.audit = HeaderFaults.audit(all, rules);
    RowConversion<RosterShard> rows = RowConversion.ofRoster(rules.span(), 1, rules.exactIds());
    Span retireSpan = RetireReader.spanFor(files.values(), rules.span());
    read(files, Role.ROSTER, rows, shard::add).flush(audit::take);
    read(files, Role.RETIRED, RowConversion.ofRetired(retireSpan, rules.exactIds()), retireIds::add)
        .flush(audit::take);
    for (int at = 0; at < joined.size(); at++) {
      int table = at + 1;
      Consumer<RosterShard> add = batch -> shard.add(new RosterShard(0, table, batch.rows()));
      read(joined.get(at).files(), Role.ROSTER, rows, add)
          .flush(tally -> audit.take(tally.ofJoinedTable()));
    }
  }

  /** Settles and counts the rows, and tells the audit all that the job would. */
  SortedMap<String, Long> byDepartment(
      Span shown, Optional<GroupRenamer> lookup, boolean isSnapshots) {
    if (lookup.isPresent()) {
      shard.replaceAll(
          batch ->
              batch.table() == JoinedColumns.ROSTER
                  ? lookup.get().rename(batch, audit::take)
                  : batch);
    }
    ShardSettler settler = new ShardSettler(rules, shown, false, report);
    audit.snapshots().stream().filter(day -> isSnapshots).forEach(settler::addSnapshot);
    retireIds.forEach(settler::add);
    List<Employees> settled = new ArrayList<>();
    settler.settle(shard, settled::add);
    settler.flush(settled::add);
    SortedMap<String, Long> counts = count(settled);
    retireIds.forEach(ids -> ids.reportTo(audit, listed -> {}));
    return counts;
  }

  /** What {@code CountEmployeesLeft} does, with a map in place of Flink's state. */
  private SortedMap<String, Long> count(List<Employees> settled) {
    SideOutputs toAudit =
        new SideOutputs() {
          @Override
          public <T> void output(OutputTag<T> tag, T tally) {
            audit.take((Tally) tally);
          }
        };
    RetiredList retired = new RetiredList();
    retireIds.forEach(ids -> retired.addAll(ids, rules.duplicates()));
    SpellingVote names = new SpellingVote();
    SortedMap<String, Long> counts = new TreeMap<>();
    try (Observer observer = new Observer(rules, report, Aggregator.NONE, true)) {
      observer.sawRetireIds(retired, toAudit);
      for (Employees employees : settled) {
        Retirees retirees = retired.among(employees);
        long left = 0;
        observer.sawBatch(employees, toAudit);
        for (EmployeeRow employee : employees) {
          Retirement retirement = retirees.retirementOf(employee);
          Fate fate = rules.fateOf(employee.settled(), retirement);
          left += fate == Fate.COUNTED ? 1 : 0;
          observer.saw(employee, retirement, fate, left);
        }
        if (employees.wanted() > 0) {
          counts.merge(names.spell(0, Groups.department(employees.group())), left, Long::sum);
        }
      }
      observer.endGroup(toAudit);
    }
    return counts;
  }

  /** A file is passed over if its columns are too unsure for even a trial. Its faults say so. */
  private static <T> TaskReport read(
      Map<Integer, SurveyedFile> files, Role role, RowConversion<T> conversion, Consumer<T> out)
      throws IOException {
    TaskReport report = new TaskReport(false);
    Predicate<Doubt> isFatal =
        fault -> role == Role.RETIRED || fault.kind() == ProblemKind.UNKNOWN_COLUMN;
    for (Map.Entry<Integer, SurveyedFile> input : files.entrySet()) {
      SurveyedFile file = input.getValue();
      if (file.layout().role() == role && file.layout().faults().stream().noneMatch(isFatal)) {
        RowConversion.Converter run = conversion.begin().over(file, report, out);
        file.found()
            .forEach(cells -> run.rows().accept(cells, Positions.of(input.getKey(), cells.line())));
        run.finish().run();
      }
    }
    return report;
  }
}
