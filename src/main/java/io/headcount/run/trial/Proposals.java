package io.headcount.run.trial;

import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.words.NameWords;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.List;

/**
 * People paste a proposed command unread. So a choice is proposed only if its column's name and its
 * values both speak for it, the trial has nothing against it, and no rival is as good. No choice
 * that loses rows or dates has a column to speak for it.
 */
final class Proposals {
  private Proposals() {}

  /** {@code sawAll} is whether the trial had every row. */
  static List<TriedChoice> among(
      ProblemKind cause, List<TriedChoice> choices, Settings given, boolean sawAll) {
    List<TriedChoice> favoured =
        switch (cause) {
          case WHICH_ID, WHICH_DEPARTMENT, POSSIBLE_START, POSSIBLE_END ->
              theOnly(choices, Field.of(cause.answeredBy().orElseThrow()).orElseThrow());
          case LOOKS_LIKE_SNAPSHOTS ->
              sawAll ? choices.stream().filter(Proposals::datesLists).toList() : List.of();
          case UNCLEAR_STATUS -> sawAll ? goneWords(choices) : List.of();
          case POSSIBLE_LEAVER ->
              choices.size() == 2 && !given.has(Setting.RETIRED) && isLeaversFlag(choices.get(0))
                  ? choices.subList(0, 1)
                  : List.of();
          default -> List.of();
        };
    boolean holds =
        favoured.stream()
            .allMatch(
                one ->
                    one.outcome().isPresent()
                        && one.objection().isEmpty()
                        && !given.has(one.option().setting()));
    return holds && (favoured.size() == 1 || cause == ProblemKind.UNCLEAR_STATUS)
        ? favoured
        : List.of();
  }

  private static List<TriedChoice> theOnly(List<TriedChoice> choices, Field field) {
    List<TriedChoice> good =
        choices.stream()
            .filter(one -> one.column().filter(column -> isAsGood(one, column, field)).isPresent())
            .toList();
    // Two ids that count differently cannot both be right, and a name alone does not say which is.
    boolean agree =
        field != Field.ID
            || choices.stream()
                    .filter(
                        one -> one.option().setting() == Setting.ID_COLUMN && !one.isSenseless())
                    .flatMap(one -> one.outcome().stream())
                    .map(Trial.Outcome::total)
                    .distinct()
                    .count()
                == 1;
    return agree && good.size() == 1 && speaksFor(good.get(0).column().orElseThrow(), field)
        ? good
        : List.of();
  }

  private static boolean isAsGood(TriedChoice choice, SeenColumn column, Field field) {
    Header header = column.layout().header();
    return switch (field) {
      // Its rows may conflict only because the date that orders them is not yet known.
      case ID ->
          header.mayName(field, column.index())
              && column.contents().values().stream()
                  .allMatch(value -> value.matches("\\S*\\d\\S*"));
      case DEPT ->
          !choice.isSenseless() && header.rank(Field.STATUS, column.index()) == Field.NO_RANK;
      default -> !choice.isSenseless();
    };
  }

  private static boolean speaksFor(SeenColumn column, Field field) {
    ColumnContents holds = column.contents();
    return field.meaning().filter(meaning -> NameWords.saysOnly(meaning, column.name())).isPresent()
        && switch (field) {
          case ID -> !holds.hasEmpty() && !holds.hasRepeats();
          case START -> holds.holdsDates() && !holds.hasEmpty();
          case END -> holds.holdsDates() && holds.hasEmpty();
          default -> !holds.hasEmpty() && !holds.holdsDates() && !holds.holdsNumbers();
        };
  }

  private static boolean datesLists(TriedChoice choice) {
    return choice.option().setting() == Setting.SNAPSHOTS
        && choice
            .column()
            .map(column -> NameWords.saysOnly(Words.MEANS_A_SNAPSHOT, column.name()))
            .orElse(true);
  }

  /** Every other value will mean present, so each must be a word that some list knows. */
  private static List<TriedChoice> goneWords(List<TriedChoice> choices) {
    List<TriedChoice> values =
        choices.stream()
            .filter(
                one -> one.option().setting() == Setting.LEFT_WHEN && one.choice().says().isEmpty())
            .toList();
    return values.stream().allMatch(one -> isStatusByName(one) && meaningOf(one) != Status.UNSTATED)
        ? values.stream().filter(one -> meaningOf(one) == Status.GONE).toList()
        : List.of();
  }

  private static boolean isStatusByName(TriedChoice choice) {
    return choice
        .column()
        .filter(
            column -> column.layout().header().rank(Field.STATUS, column.index()) != Field.NO_RANK)
        .isPresent();
  }

  private static boolean isLeaversFlag(TriedChoice choice) {
    return choice
        .column()
        .filter(
            column ->
                !column.layout().saysWhoLeft()
                    && NameWords.saysOnly(Words.MEANS_LEAVING, column.name()))
        .filter(
            column ->
                column.contents().values().stream()
                    .allMatch(value -> Words.YES.lists(value) || Words.NO.lists(value)))
        .isPresent();
  }

  private static Status meaningOf(TriedChoice choice) {
    return StatusWords.read(valueOf(choice), Status.UNSTATED, Vocabulary.ALL);
  }

  private static String valueOf(TriedChoice choice) {
    return String.join(",", Condition.parse(choice.option().value()).values());
  }
}
