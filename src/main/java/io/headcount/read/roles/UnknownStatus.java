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
  private static final int MOST_VALUES = 6;

  /**
   * So many rows must share a first name, and not by chance a value too, for that to follow from
   * the name.
   */
  private static final int FEWEST_TELLING_ROWS = 10;

  private UnknownStatus() {}

  static Optional<Candidate> rival(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.STATUS)
        || column.yesMeans() != Status.UNSTATED
        || columns.isTested(Setting.ONLY, column)
        || columns.isSplitBy(column)
        || !StatusRules.lacksStatus(columns)
        || (isRuledOutByName(column) && !mayBeAllThatTells(columns, column))) {
      return Optional.empty();
    }
    Predicate<Map<String, Long>> mayBeAStatus =
        rows ->
            (!isRuledOutByName(column)
                    || rows.keySet().stream().anyMatch(UnknownStatus::saysActive))
                && mayBeAStatus(columns, column, rows);
    Supplier<Optional<Rival>> byValues =
        () ->
            column
                .fewValues()
                .filter(mayBeAStatus)
                .map(
                    rows ->
                        new Rival.UnknownWords(column.index, mayMeanGone(columns, column, rows)));
    // A large file is not read to its end for a column that is no status in its first part.
    Rival byName =
        column
            .fewValuesInFirstPart()
            .filter(rows -> rows.size() > 1 && !mayBeAStatus.test(rows))
            .<Rival>map(rows -> new Rival.NewWords(column.index, Set.copyOf(rows.keySet())))
            .orElse(new Rival.UnknownWords(column.index, null));
    return Optional.of(new Candidate(byName, byValues));
  }

  private static boolean isRuledOutByName(TableColumn column) {
    return column.isSomethingElse() || column.isAboutTheJob();
  }

  /**
   * A name that speaks of a job or of another status does not hide "Active", where nothing else
   * says who left.
   */
  private static boolean mayBeAllThatTells(Columns columns, TableColumn column) {
    return columns.lacks(Field.END)
        && columns.isAlone()
        && !columns.profile.isOfAStream()
        && (column.says(Words.STATUS) || !column.isSomethingElse());
  }

  private static boolean saysActive(String cell) {
    return cell.matches("\\D{2,}") && Words.PRESENT.lists(cell) && !Words.TERMS.lists(cell);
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
    boolean isListedLanguage = !columns.words.isEnglish();
    return !column.hasKnownName()
        && filled.size() <= MOST_VALUES
        && (isForeign(columns)
            || areStatusCodes(filled)
            || Stream.concat(Stream.of(column.name), words).anyMatch(FOREIGN_LETTER.asPredicate())
            || (isOnlyClue
                && !columns.profile.isOfAStream()
                && column.name.matches("\\D*\\p{L}{3}\\D*")
                && (isFlag(filled)
                    || (!isListedLanguage
                        && filled.stream().allMatch(UnknownStatus::isUnknownWord)))))
        && filled.stream().noneMatch(value -> value.matches("\\d{4,}.*"))
        && !areNames(columns, filled, rows)
        && !followsFromNames(columns, column, rows);
  }

  /** Names begin with a capital, and few people share one. Nobody shares a staff number. */
  private static boolean areNames(Columns columns, List<String> filled, Map<String, Long> rows) {
    long people =
        columns
            .first(Field.ID)
            .filter(any -> columns.isWhole())
            .map(id -> (long) id.variety().values())
            .orElseGet(() -> rows.values().stream().mapToLong(Long::longValue).sum());
    return filled.size() > 2
        && 3L * filled.size() > 2 * people
        && filled.stream()
            .allMatch(
                value ->
                    value.matches("\\p{Lu}\\p{Ll}[\\p{L} .,'-]*")
                        || (filled.size() == people && value.matches("\\S*\\d")));
  }

  /**
   * Whether different people of one name always have the same value, as they have the same gender.
   */
  private static boolean followsFromNames(
      Columns columns, TableColumn column, Map<String, Long> rows) {
    double people = rows.values().stream().mapToLong(Long::longValue).sum();
    double chanceToDiffer =
        1 - rows.values().stream().mapToDouble(count -> Math.pow(count / people, 2)).sum();
    List<TableColumn> id = columns.first(Field.ID).stream().toList();
    return columns.isWhole()
        && columns
            .free(other -> !other.hasKnownName() || other.is(Words.PERSON))
            .filter(
                other ->
                    other.variety().shape() == Variety.Shape.WORD && other.variety().isNearlyFull())
            .filter(
                other ->
                    other.variety().values() > 2 * MOST_VALUES
                        && 3 * other.variety().valuesThatRepeat() > other.variety().values())
            .anyMatch(
                names -> {
                  int namesakes =
                      (id.isEmpty() ? names.variety().rows() : names.varietyWith(id).values())
                          - names.variety().values();
                  return namesakes * chanceToDiffer >= FEWEST_TELLING_ROWS
                      && !column.mayDifferWithin(names);
                });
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
    return (columns.first(Field.DEPT).filter(TableColumn::hasKnownName).isEmpty()
            || columns.first(Field.ID).filter(id -> !id.hasKnownName()).isPresent())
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
