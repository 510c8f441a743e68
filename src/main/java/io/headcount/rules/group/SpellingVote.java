package io.headcount.rules.group;

import io.headcount.rules.row.Groups;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Decides how groups are shown: each value as most rows spell it, in whichever group they are. All
 * rows vote before the first value is spelled.
 */
public final class SpellingVote implements Serializable {

  /** A tie goes to mixed case and then to the alphabet, so that no order of rows decides it. */
  private static final Comparator<Map.Entry<String, Long>> PREFERENCE =
      Map.Entry.<String, Long>comparingByValue()
          .thenComparing(spelling -> isMixedCase(spelling.getKey()))
          .thenComparing(Map.Entry.<String, Long>comparingByKey().reversed());

  private final Map<String, Map<String, Long>> votes = new HashMap<>();
  private final Map<String, String> winners = new HashMap<>();

  public void add(List<String> group, long rows) {
    for (int at = 0; at < group.size(); at++) {
      votes.merge(ballot(at, group.get(at)), Map.of(group.get(at), rows), SpellingVote::plus);
    }
  }

  /** A value that only one group has keeps its small map, since there may be a million such. */
  private static Map<String, Long> plus(Map<String, Long> known, Map<String, Long> more) {
    Map<String, Long> all = known instanceof HashMap ? known : new HashMap<>(known);
    more.forEach((spelling, rows) -> all.merge(spelling, rows, Long::sum));
    return all;
  }

  public List<String> spell(List<String> group) {
    return IntStream.range(0, group.size()).mapToObj(at -> spell(at, group.get(at))).toList();
  }

  /** A value that had no vote keeps the spelling in which it first comes. */
  public String spell(int column, String value) {
    return winners.computeIfAbsent(
        ballot(column, value), key -> winner(votes.getOrDefault(key, Map.of())).orElse(value));
  }

  /** Equal for the spellings that compete. Savepoints are keyed by it. */
  public static String ballot(int column, String value) {
    return column + ":" + Groups.key(value);
  }

  /** The spelling that most rows use, if there is any row. */
  public static Optional<String> winner(Map<String, Long> rowsBySpelling) {
    return rowsBySpelling.entrySet().stream().max(PREFERENCE).map(Map.Entry::getKey);
  }

  private static boolean isMixedCase(String text) {
    return text.chars().anyMatch(Character::isUpperCase)
        && text.chars().anyMatch(Character::isLowerCase);
  }
}
