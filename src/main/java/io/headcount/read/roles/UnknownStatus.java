package io.headcount.read.roles;

import io.headcount.read.roles.Candidates.Candidate;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a status written in codes or in an unknown language, by its having few values. */
final class UnknownStatus {
  /** A letter that none of the languages with a word list uses. */
  private static final Pattern FOREIGN_LETTER =
      Pattern.compile(
          "(?iu)[\\p{L}&&[^a-zäöüßàâæçéèêëîïôœùûÿáíóúñãõºªìòąćęłńśźżğıİş"
              // Vietnamese, Russian and Arabic.
              + "ăđĩũơưý\\u1EA0-\\u1EF9а-яё\\u0621-\\u064A"
              + "\\p{IsHangul}\\p{IsHan}\\u3000-\\u30FF\\uFF00-\\uFFEF]]");

  private static final int MOST_UNKNOWN_STATUSES = 4;

  private UnknownStatus() {}

  static Optional<Candidate> rival(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.STATUS)
        || column.isSomethingElse()
        || column.yesMeans() != Status.UNSTATED
        || columns.isTested(Setting.ONLY, column)
        || columns.roles.getOrDefault(Field.PER, List.of()).contains(column.index)
        || !StatusRules.lacksStatus(columns)) {
      return Optional.empty();
    }
    Supplier<Optional<Rival>> byValues =
        () ->
            column
                .fewValues()
                .filter(rows -> mayBeAStatus(columns, column, rows))
                .map(
                    rows ->
                        new Rival.UnknownWords(column.index, mayMeanGone(columns, column, rows)));
    return Optional.of(new Candidate(new Rival.UnknownWords(column.index, null), byValues));
  }

  private static boolean mayBeAStatus(Columns columns, TableColumn column, Map<String, Long> rows) {
    if (rows.size() < 2
        || (rows.size() > MOST_UNKNOWN_STATUSES && Collections.max(rows.values()) <= 1)) {
      return false;
    }
    List<String> filled = rows.keySet().stream().filter(value -> !value.isEmpty()).toList();
    boolean isOnlyClue =
        columns.isAlone()
            && columns.first(Field.END).filter(TableColumn::hasDate).isEmpty()
            && filled.size() <= MOST_UNKNOWN_STATUSES;
    Predicate<String> isDate = columns.dates::isDate;
    if (filled.stream().anyMatch(isDate)
        && filled.stream().allMatch(isDate.or(columns.dates::isNoDate))) {
      return false;
    }
    Predicate<String> saysPresent =
        value -> StatusWords.read(value, Status.UNSTATED, Vocabulary.ALL) == Status.PRESENT;
    if (column.says(Words.STATUS)
        || filled.stream().anyMatch(saysPresent)
        || (isOnlyClue && column.says(Words.MAY_SPEAK_OF_LEAVING) && isFlag(filled))) {
      return true;
    }
    Stream<String> words = filled.stream().filter(value -> Character.isLowerCase(value.charAt(0)));
    return !column.hasKnownName()
        && (isForeign(columns)
            || areStatusCodes(filled)
            || Stream.concat(Stream.of(column.name), words).anyMatch(FOREIGN_LETTER.asPredicate())
            || (isOnlyClue
                && !columns.profile.isOfAStream()
                && column.name.matches("\\D*\\p{L}{3}\\D*")
                && (isFlag(filled) || filled.stream().allMatch(UnknownStatus::isUnknownWord))));
  }

  /**
   * The unknown values that may mean gone. Where there are end dates, at least half of such a
   * value's rows have one, and some other value has none. Otherwise all may, except the commonest
   * if no value is known.
   */
  private static Set<String> mayMeanGone(
      Columns columns, TableColumn column, Map<String, Long> rows) {
    Map<String, Long> ended = StatusRules.valuesBesideEnd(columns, column, true);
    Set<String> unknown = new HashSet<>(rows.keySet());
    unknown.removeIf(value -> StatusWords.isKnown(value, Status.UNSTATED, columns.words));
    if (!ended.isEmpty()) {
      boolean allEnd = ended.size() == rows.size();
      unknown.removeIf(
          value -> allEnd || ended.getOrDefault(value, 0L) * 2 < rows.getOrDefault(value, 0L));
    } else if (unknown.size() == rows.size()) {
      unknown.remove(
          Collections.max(new TreeMap<>(rows).entrySet(), Map.Entry.comparingByValue()).getKey());
    } else {
      unknown.remove("");
    }
    return unknown;
  }

  /** True if the id or the department has an unknown name, and so have half of all columns. */
  private static boolean isForeign(Columns columns) {
    List<TableColumn> named =
        columns.all.stream()
            .filter(one -> !columns.header.names().get(one.index).isEmpty())
            .toList();
    return Stream.of(Field.ID, Field.DEPT)
            .anyMatch(field -> columns.first(field).filter(TableColumn::hasKnownName).isEmpty())
        && named.stream().filter(TableColumn::hasKnownName).count() * 2 <= named.size();
  }

  private static boolean areStatusCodes(List<String> values) {
    return values.contains("A")
        && values.stream().anyMatch(Words.GONE_CODE::lists)
        && values.stream()
            .allMatch(value -> Words.GONE_CODE.lists(value) || Words.PRESENT_CODE.lists(value));
  }

  private static boolean isUnknownWord(String value) {
    return value.matches("[\\p{L} ]{2,}") && (value.contains(" ") || !Words.ORDINARY.lists(value));
  }

  /** A cross, or a letter, says yes in any language. */
  private static boolean isFlag(List<String> values) {
    return values.size() <= 2
        && values.stream()
            .allMatch(
                value -> Words.YES.lists(value) || Words.NO.lists(value) || value.matches("\\D"));
  }
}
