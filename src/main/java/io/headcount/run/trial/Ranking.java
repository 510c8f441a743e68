package io.headcount.run.trial;

import io.headcount.diagnostics.Figure;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Orders a question's choices, the likeliest first. Those that are equally likely keep their order.
 */
final class Ranking {
  /** Most people of a roster have not left, so one value of a status is far the commonest. */
  private static final double USUAL_SHARE_PRESENT = 0.65;

  private Ranking() {}

  static Comparator<TriedChoice> of(ProblemKind cause, List<TriedChoice> all) {
    // A conflict between the rows of an id is the next question, and says nothing against the id.
    Function<TriedChoice, Boolean> hasObjection =
        one -> !one.objection().isEmpty() && cause != ProblemKind.WHICH_ID;
    ToDoubleFunction<TriedChoice> unlikeliness =
        switch (cause) {
          case WHICH_ID, WHICH_RETIRED_ID, MATCHES_NOBODY ->
              one ->
                  one.outcome().map(tried -> tried.audit().total(ProblemKind.UNMATCHED)).orElse(0L);
          case POSSIBLE_START -> byColumn(Ranking::asStart);
          case POSSIBLE_END -> byColumn(Ranking::asEnd);
          case POSSIBLE_STATUS -> byColumn(Ranking::asStatus);
          case UNCLEAR_STATUS -> Ranking::asLeaversWord;
          default ->
              cause.weight() == ProblemKind.Weight.BAD_ROW ? one -> asRemedy(one, all) : one -> 0;
        };
    return Comparator.comparingDouble(unlikeliness).thenComparing(hasObjection);
  }

  /** "None" scores 0, so a column comes before it if it scores less. */
  private static ToDoubleFunction<TriedChoice> byColumn(ToDoubleFunction<SeenColumn> score) {
    return choice -> choice.column().map(score::applyAsDouble).orElse(0.0);
  }

  /** Everybody has a start, and it lies later than their birth. */
  private static double asStart(SeenColumn column) {
    return column.nameSays(Words.SPEAKS_OF_STARTING)
        ? Double.NEGATIVE_INFINITY
        : column.contents().hasEmpty() ? 1 : -column.contents().meanYear();
  }

  /** Only some people have an end. */
  private static double asEnd(SeenColumn column) {
    return column.nameSays(Words.SPEAKS_OF_LEAVING) ? -2 : column.contents().hasEmpty() ? -1 : 1;
  }

  private static double asStatus(SeenColumn column) {
    boolean isNamedSo =
        column.nameSays(Words.STATUS)
            || column.nameSays(Words.MAY_SPEAK_OF_LEAVING)
            || column.contents().values().stream().anyMatch(Words.PRESENT::lists);
    return isNamedSo ? -1 : USUAL_SHARE_PRESENT - column.contents().largestShare();
  }

  /** Where leavers have a clear word of their own, another word seldom means that too. */
  private static double asLeaversWord(TriedChoice choice) {
    if (choice.option().setting() != Setting.LEFT_WHEN) {
      return 2;
    }
    String value = String.join(", ", Condition.parse(choice.option().value()).values());
    boolean soundsGone =
        StatusWords.read(value, Status.UNSTATED, Vocabulary.ALL).isOut()
            || Words.MAYBE_GONE.lists(value)
            || Words.GONE_CODE.lists(value);
    long rows = choice.column().map(column -> column.contents().rowsWith(value)).orElse(0L);
    return !choice.choice().says().isEmpty() ? 0 : soundsGone ? -1 : 2 - 1.0 / (1 + rows);
  }

  /** A remedy comes before skipping the bad rows if it changes the total by no more than those. */
  private static double asRemedy(TriedChoice choice, List<TriedChoice> all) {
    TriedChoice skipping =
        all.stream()
            .filter(one -> one.option().setting() == Setting.SKIP_BAD_ROWS)
            .findFirst()
            .orElse(choice);
    long skipped = skipping.outcome().map(tried -> tried.audit().total(Figure.SKIPPED)).orElse(0L);
    return choice.equals(skipping)
        ? 1
        : choice.objection().isEmpty() && Math.abs(choice.total() - skipping.total()) <= skipped
            ? 0
            : 2;
  }
}
