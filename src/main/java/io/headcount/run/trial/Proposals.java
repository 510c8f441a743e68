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
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Picks the choices to propose. People paste a proposed command unread, so a choice is proposed
 * only if both its column's name and its values support it, the trial has nothing against it, and
 * no other is as good. A choice that drops rows or dates names no column, and so is never proposed.
 */
final class Proposals {
  private Proposals() {}

  /** {@code sawAll} is whether the trial had every row. */
  static List<TriedChoice> among(
      ProblemKind cause, List<TriedChoice> choices, Settings given, boolean sawAll) {
    List<TriedChoice> favoured =
        switch (cause) {
          case WHICH_ID, POSSIBLE_START, POSSIBLE_END ->
              theOnly(choices, Field.of(cause.answeredBy().orElseThrow()).orElseThrow());
          case LOOKS_LIKE_SNAPSHOTS ->
              sawAll ? choices.stream().filter(Proposals::datesSnapshots).toList() : List.of();
          case UNCLEAR_STATUS -> sawAll ? goneWords(choices) : List.of();
          case POSSIBLE_LEAVER ->
              choices.size() == 2 && !given.has(Setting.RETIRED) && isLeaversFlag(choices.get(0))
                  ? choices.subList(0, 1)
                  : List.of();
          default -> List.of();
        };
    Predicate<TriedChoice> isSafe =
        one ->
            one.outcome().isPresent()
                && one.objection().isEmpty()
                && !given.has(one.option().setting());
    boolean isUnambiguous = favoured.size() == 1 || cause == ProblemKind.UNCLEAR_STATUS;
    return favoured.stream().allMatch(isSafe) && isUnambiguous ? favoured : List.of();
  }

  private static List<TriedChoice> theOnly(List<TriedChoice> choices, Field field) {
    List<TriedChoice> good =
        choices.stream()
            .filter(one -> one.column().filter(column -> isAsGood(one, column, field)).isPresent())
            .toList();
    // Two ids that count differently cannot both be right, and a name alone does not say which is.
    Stream<Trial.Result> byIds =
        choices.stream()
            .filter(one -> one.option().setting() == Setting.ID_COLUMN && !one.fails())
            .flatMap(one -> one.outcome().stream());
    boolean agree = field != Field.ID || byIds.map(Trial.Result::total).distinct().count() == 1;
    return agree && good.size() == 1 && speaksFor(good.get(0).column().orElseThrow(), field)
        ? good
        : List.of();
  }

  private static boolean isAsGood(TriedChoice choice, SeenColumn column, Field field) {
    Header header = column.layout().header();
    // Conflicts do not rule an id out: the date that orders its rows may not be known yet.
    return field == Field.ID
        ? header.mayName(field, column.index())
            && column.contents().values().stream().allMatch(value -> value.matches("\\S*\\d\\S*"))
        : !choice.fails();
  }

  private static boolean speaksFor(SeenColumn column, Field field) {
    ColumnContents holds = column.contents();
    return field.meaning().filter(meaning -> NameWords.saysOnly(meaning, column.name())).isPresent()
        && switch (field) {
          case ID -> !holds.hasEmpty() && !holds.hasRepeats();
          case START -> holds.holdsDates() && !holds.hasEmpty();
          default -> holds.holdsDates() && holds.hasEmpty();
        };
  }

  private static boolean datesSnapshots(TriedChoice choice) {
    return choice.option().setting() == Setting.SNAPSHOTS
        && choice.column().stream()
            .allMatch(one -> NameWords.saysOnly(Words.MEANS_A_SNAPSHOT, one.name()));
  }

  /** Every other value will mean present, so each must be a word that some list knows. */
  private static List<TriedChoice> goneWords(List<TriedChoice> choices) {
    List<TriedChoice> values =
        choices.stream()
            .filter(one -> one.option().setting() == Setting.LEFT_WHEN)
            .filter(one -> one.choice().says().isEmpty())
            .toList();
    return values.stream().allMatch(one -> isStatusByName(one) && meaningOf(one) != Status.UNSTATED)
        ? values.stream().filter(one -> meaningOf(one) == Status.GONE).toList()
        : List.of();
  }

  private static boolean isStatusByName(TriedChoice choice) {
    SeenColumn column = choice.column().orElse(null);
    return column != null && column.layout().header().isUsual(Field.STATUS, column.index());
  }

  private static boolean isLeaversFlag(TriedChoice choice) {
    SeenColumn column = choice.column().orElse(null);
    return column != null
        && !column.layout().saysWhoLeft()
        && NameWords.saysOnly(Words.MEANS_LEAVING, column.name())
        && column.contents().values().stream()
            .allMatch(value -> Words.YES.lists(value) || Words.NO.lists(value));
  }

  private static Status meaningOf(TriedChoice choice) {
    String value = String.join(",", Condition.parse(choice.option().value()).values());
    return StatusWords.read(value, Status.UNSTATED, Vocabulary.ALL);
  }
}
