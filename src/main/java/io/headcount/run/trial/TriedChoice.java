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
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A choice, and what came of it in the trial.
 *
 * @param objection a problem that the choice brought up, or the empty string
 * @param fails whether that problem rules the choice out, and is not just some bad rows
 */
record TriedChoice(
    Question.Choice choice,
    Optional<SeenColumn> column,
    Optional<Trial.Result> outcome,
    String objection,
    boolean fails) {
  private static final int COLUMNS_LISTED = 5;

  /** The problems that count against a choice. Any other question is only the next step. */
  private static final Set<ProblemKind> AGAINST =
      Set.of(
          ProblemKind.UNKNOWN_COLUMN,
          ProblemKind.CONFLICT,
          ProblemKind.MATCHES_NOBODY,
          ProblemKind.ENDED_BUT_PRESENT,
          ProblemKind.GONE_BUT_NOT_ENDED,
          ProblemKind.MIXED_DATE_ORDER,
          ProblemKind.EMPTY_SNAPSHOT);

  /**
   * Bad rows of other kinds show that a column is badly written, and not that it is the wrong one.
   */
  private static final Set<ProblemKind> RULING_OUT =
      Set.of(
          ProblemKind.NO_ID,
          ProblemKind.END_BEFORE_START,
          ProblemKind.UNKNOWN_COLUMN,
          ProblemKind.MIXED_DATE_ORDER);

  /**
   * Tries a choice.
   *
   * @param before how many rows raise each other question without it, which it need not settle
   * @param hadPeople whether anybody counts without it
   */
  static TriedChoice of(
      Question.Choice choice,
      Trial trial,
      List<SurveyedFile> files,
      Map<ProblemKind, Long> before,
      boolean hadPeople)
      throws IOException {
    Option option = choice.options().get(0);
    Optional<SeenColumn> column =
        choice.options().size() == 1 ? SeenColumn.of(option, files) : Optional.empty();
    Trial.Result outcome;
    try {
      outcome = trial.with(choice.options());
    } catch (Refusal refusal) {
      return new TriedChoice(
          choice, column, Optional.empty(), why(refusal), !why(refusal).isEmpty());
    }
    Predicate<ProblemKind> isAgainst =
        cause -> AGAINST.contains(cause) || cause.weight() == ProblemKind.Weight.BAD_ROW;
    List<Question> faults =
        outcome.audit().questions().stream()
            .filter(
                raised ->
                    raised.rows() > before.getOrDefault(raised.cause(), 0L)
                        && isAgainst.test(raised.cause()))
            .toList();
    String senseless =
        hadPeople && losesEverybody(column, outcome) ? "nobody is left" : senseless(option, column);
    String objection =
        senseless.isEmpty() ? outcome.objection().map(TriedChoice::why).orElse("") : senseless;
    // The first rows of a snapshot cannot show whom it lacks.
    if (option.setting() == Setting.SNAPSHOTS
        && trial.rowsIfCut().isEmpty()
        && outcome.audit().hasShortSnapshot()) {
      objection = "a list lacks over a third of the people before it";
    }
    if (!faults.isEmpty()) {
      objection =
          faults.get(0).cause().label() + ", " + Text.count(faults.get(0).rows(), "row", "rows");
    }
    long rows = outcome.audit().total(Figure.ROWS_READ);
    boolean failsMost =
        faults.stream()
            .anyMatch(
                fault ->
                    fault.cause() == ProblemKind.MATCHES_NOBODY
                        || Set.of(Setting.EXPORTED, Setting.EXACT_IDS).contains(option.setting())
                        || (RULING_OUT.contains(fault.cause()) && 2 * fault.rows() > rows));
    return new TriedChoice(
        choice, column, Optional.of(outcome), objection, !senseless.isEmpty() || failsMost);
  }

  Option option() {
    return choice.options().get(0);
  }

  boolean leavesBadRows(ProblemKind kind) {
    return kind.weight() == ProblemKind.Weight.BAD_ROW
        && outcome.filter(tried -> tried.audit().total(kind) == 0).isEmpty();
  }

  long total() {
    return outcome.map(Trial.Result::total).orElse(0L);
  }

  /** Whether the trial has the choice leave out a row, or match a retire id with nobody. */
  boolean losesSomebody() {
    return !objection.isEmpty()
        || outcome
            .map(Trial.Result::audit)
            .filter(audit -> audit.total(Figure.SKIPPED) + audit.total(ProblemKind.UNMATCHED) == 0)
            .isEmpty();
  }

  /** A column that is named for leaving may rightly leave nobody, in a file of leavers. */
  private static boolean losesEverybody(Optional<SeenColumn> column, Trial.Result outcome) {
    return outcome.total() == 0
        && column.filter(seen -> !seen.nameSays(Words.SPEAKS_OF_LEAVING)).isPresent();
  }

  Question.Choice withEvidence(boolean isProposed) {
    String says = choice.says();
    says = says.isEmpty() ? column.map(this::holds).orElseGet(this::columnsOfSheet) : says;
    // No department changes the total, so a total of 0 can only come from another open question.
    Long total =
        outcome
            .map(Trial.Result::total)
            .filter(people -> people > 0 || option().setting() != Setting.DEPT_COLUMN)
            .orElse(null);
    return new Question.Choice(choice.options(), says, total, objection, fails, isProposed);
  }

  private String holds(SeenColumn seen) {
    if (option().setting().form().kind() == Form.Kind.CONDITION) {
      Condition condition = Condition.parse(option().value());
      long rows = seen.contents().rowsWith(String.join(", ", condition.values()));
      String yes = option().setting() == Setting.LEFT_WHEN ? "yes" : "";
      return condition.operator() != Condition.Operator.IS || rows == 0
          ? yes
          : (yes.isEmpty() ? "" : "yes, it does | ")
              + Text.count(rows, "row has it", "rows have it");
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
        .map(layout -> layout.header().names().stream().map(Text::quote).toList())
        .map(names -> "columns " + Text.few(names, COLUMNS_LISTED, ", "))
        .orElse("");
  }

  /** The objection that a refusal raises. There is none if it only asks a further question. */
  private static String why(Refusal refusal) {
    return refusal.questions().isEmpty() ? String.valueOf(refusal.getMessage()) : "";
  }

  private static String senseless(Option option, Optional<SeenColumn> column) {
    return option.setting() == Setting.DEPT_COLUMN
            && column.filter(seen -> seen.contents().isMostlyDifferent()).isPresent()
        ? "most people would be alone in their department"
        : "";
  }
}
