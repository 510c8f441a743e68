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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Refuses inputs whose rows cannot be counted yet, before any job starts. */
public final class HeaderFaults {
  private HeaderFaults() {}

  /**
   * Looks at the tables, by input number.
   *
   * @throws Refusal if one has a fault
   */
  public static void check(Map<Integer, ? extends TableSource> tables, CountRules rules) {
    Optional<Refusal> refusal = audit(tables, rules).refusal();
    if (refusal.isPresent()) {
      throw refusal.get();
    }
  }

  /** An audit that has been told of the tables' faults, and of no row yet. */
  public static Audit audit(Map<Integer, ? extends TableSource> tables, CountRules rules) {
    TaskReport report = new TaskReport(false);
    tables.forEach(
        (input, table) -> {
          long header =
              Positions.of(
                  input,
                  table instanceof SurveyedFile file ? Math.max(0, file.found().headerLine()) : 0);
          table.faults().forEach(fault -> report.report(Problem.of(fault, header, "", "")));
        });

    Audit audit =
        new Audit(
            new AuditSettings(
                rules, TableSource.origins(tables), List.of(), List.of(), false, Wording.OPTIONS));
    report.flush(audit::take);
    return audit;
  }
}
