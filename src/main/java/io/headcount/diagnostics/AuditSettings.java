package io.headcount.diagnostics;

import io.headcount.rules.Wording;
import io.headcount.rules.judge.CountRules;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the audit must know of a job in order to explain its result.
 *
 * @param notes lines for the summary that say which settings shaped the input
 * @param conditions each COLUMN=VALUE that some row should have
 * @param listsEveryProblem whether every problem is put out, or only counted
 */
public record AuditSettings(
    CountRules rules,
    Origins origins,
    List<Summary.Line> notes,
    List<String> conditions,
    boolean listsEveryProblem,
    Wording wording)
    implements Serializable {

  public AuditSettings withNotes(List<Summary.Line> more) {
    List<Summary.Line> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new AuditSettings(rules, origins, all, conditions, listsEveryProblem, wording);
  }

  public TaskReport newReport() {
    return new TaskReport(listsEveryProblem);
  }
}
