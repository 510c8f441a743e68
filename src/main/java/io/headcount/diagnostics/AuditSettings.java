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
 * @param sentences the rules by which the input is counted, for the reader of a report
 * @param conditions each COLUMN=VALUE that some row should have
 * @param listsEveryProblem whether every problem is put out, or only counted
 */
public record AuditSettings(
    CountRules rules,
    Origins origins,
    List<Summary.Line> notes,
    List<Summary.Line> sentences,
    List<String> conditions,
    boolean listsEveryProblem,
    Wording wording)
    implements Serializable {

  /** For an input of which nothing but its rows is to be told. */
  public static AuditSettings of(
      CountRules rules, Origins origins, boolean listsEveryProblem, Wording wording) {
    return new AuditSettings(
        rules, origins, List.of(), List.of(), List.of(), listsEveryProblem, wording);
  }

  public AuditSettings withNotes(List<Summary.Line> more) {
    List<Summary.Line> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new AuditSettings(
        rules, origins, all, sentences, conditions, listsEveryProblem, wording);
  }

  public TaskReport newReport() {
    return new TaskReport(listsEveryProblem);
  }
}
