package io.headcount.read.discovery;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.rows.TableSource;
import io.headcount.rules.Refusal;
import io.headcount.rules.Wording;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Positions;
import java.util.Map;
import java.util.Optional;

/** Refuses inputs whose rows cannot be counted yet, before any job starts. */
public final class HeaderFaults {
  private HeaderFaults() {}

  /** Refuses if any of the tables, which are keyed by input number, has a fault. */
  public static void check(Map<Integer, ? extends TableSource> tables, CountRules rules) {
    Optional<Refusal> refusal = audit(tables, rules).refusal();
    if (refusal.isPresent()) {
      throw refusal.get();
    }
  }

  /** Returns an audit that has been told of the tables' faults, but of no row yet. */
  public static Audit audit(Map<Integer, ? extends TableSource> tables, CountRules rules) {
    TaskReport report = new TaskReport(false);
    tables.forEach(
        (input, table) -> {
          long line = table instanceof SurveyedFile file ? file.found().headerLine() : 0;
          long header = Positions.of(input, Math.max(0, line));
          table.faults().forEach(fault -> report.report(Problem.of(fault, header, "", "")));
        });
    AuditSettings settings =
        AuditSettings.of(rules, TableSource.origins(tables), false, Wording.OPTIONS);
    Audit audit = new Audit(settings);
    report.flush(audit::take);
    return audit;
  }
}
