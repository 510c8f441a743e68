package io.headcount.run.trial;

import io.headcount.diagnostics.Figure;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A choice, and what came of it in the trial.
 *
 * @param objection what came up that had not before, or nothing
 * @param isSenseless whether that rules the choice out, and is not just some rows' fault
 */
record TriedChoice(
    Question.Choice choice,
    Optional<SeenColumn> column,
    Optional<Trial.Outcome> outcome,
    String objection,
    boolean isSenseless) {
  private static final int COLUMNS_LISTED = 5;

  /** Any other question is only the next step. */
  private static final Set<ProblemKind> AGAINST =
      Set.of(
          ProblemKind.UNKNOWN_COLUMN,
          ProblemKind.CONFLICT,
          ProblemKind.MATCHES_NOBODY,
          ProblemKind.ENDED_BUT_PRESENT,
          ProblemKind.GONE_BUT_NOT_ENDED,
          ProblemKind.MIXED_DATE_ORDER,
          ProblemKind.EMPTY_SNAPSHOT);

  /** {@code before} are the other questions' causes, which it need not settle. */
  static TriedChoice of(
      Question.Choice choice, Trial trial, List<SurveyedFile> files, Set<ProblemKind> before)
      throws IOException {
    Option option = choice.options().get(0);
    Optional<SeenColumn> column =
        choice.options().size() == 1 ? SeenColumn.of(option, files) : Optional.empty();
    Trial.Outcome outcome;
    try {
      outcome = trial.with(choice.options());
    } catch (Refusal refusal) {
      return new TriedChoice(
          choice, column, Optional.empty(), why(refusal), !why(refusal).isEmpty());
    }
    List<Question> faults =
        outcome.audit().questions().stream()
            .filter(raised -> !before.contains(raised.cause()))
            .filter(
                raised ->
                    AGAINST.contains(raised.cause())
                        || raised.cause().weight() == ProblemKind.Weight.BAD_ROW)
            .toList();
    String senseless = senseless(option, column, outcome, trial);
    String objection =
        senseless.isEmpty() ? outcome.objection().map(TriedChoice::why).orElse("") : senseless;
    long rows = outcome.audit().total(Figure.ROWS_READ);
    return new TriedChoice(
        choice,
        column,
        Optional.of(outcome),
        faults.isEmpty()
            ? objection
            : faults.get(0).cause().label()
                + ", "
                + Text.count(faults.get(0).rows(), "row", "rows"),
        !senseless.isEmpty() || faults.stream().anyMatch(fault -> 2 * fault.rows() > rows));
  }

  Option option() {
    return choice.options().get(0);
  }

  boolean holdsWords() {
    return column
        .map(SeenColumn::contents)
        .filter(holds -> !holds.holdsNumbers() && !holds.holdsDates())
        .isPresent();
  }

  Question.Choice withEvidence(boolean isProposed) {
    return new Question.Choice(
        choice.options(),
        choice.says().isEmpty()
            ? column.map(this::holds).orElseGet(this::columnsOfSheet)
            : choice.says(),
        outcome.map(Trial.Outcome::total).orElse(null),
        objection,
        isProposed);
  }

  private String holds(SeenColumn seen) {
    if (option().setting().form().kind() == Form.Kind.CONDITION) {
      Condition condition = Condition.parse(option().value());
      long rows = seen.contents().rowsWith(String.join(", ", condition.values()));
      return condition.operator() != Condition.Operator.IS || rows == 0
          ? ""
          : Text.count(rows, "row has it", "rows have it");
    }
    boolean isUnclear =
        option().setting() == Setting.STATUS_COLUMN
            && outcome.stream()
                .anyMatch(tried -> tried.audit().total(ProblemKind.UNCLEAR_STATUS) > 0);
    return seen.contents().describe()
        + (isUnclear ? " | which of them mean gone is asked next" : "");
  }

  private String columnsOfSheet() {
    return outcome.stream()
        .flatMap(tried -> tried.files().stream())
        .map(SurveyedFile::layout)
        .filter(layout -> layout.role().sheet == option().setting())
        .findFirst()
        .map(
            layout ->
                "columns "
                    + Text.few(
                        layout.header().names().stream().map(Text::quote).toList(),
                        COLUMNS_LISTED,
                        ", "))
        .orElse("");
  }

  /** A refusal that asks something is only the next step, and so no objection. */
  private static String why(Refusal refusal) {
    return refusal.questions().isEmpty() ? String.valueOf(refusal.getMessage()) : "";
  }

  private static String senseless(
      Option option, Optional<SeenColumn> column, Trial.Outcome outcome, Trial trial) {
    // The first rows of a list say nothing of whom it lacks.
    if (option.setting() == Setting.SNAPSHOTS
        && trial.rowsIfCut().isEmpty()
        && outcome.audit().hasShortSnapshot()) {
      return "a list lacks over a third of the people before it";
    }
    if (option.setting() == Setting.DEPT_COLUMN
        && column.filter(seen -> !seen.contents().hasRepeats()).isPresent()) {
      return "no two people share a value";
    }
    if (option.setting() == Setting.ID_COLUMN
        && 2 * outcome.audit().total(Figure.REPEAT) >= outcome.total()
        && outcome.total() > 0) {
      return "many rows would be one person";
    }
    return outcome.total() == 0 && outcome.audit().total(Figure.ROWS_READ) > 0
        ? "nobody is left"
        : "";
  }
}
