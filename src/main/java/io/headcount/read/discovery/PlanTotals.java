package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.rules.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the rows of a plan that are sums of the rows above or below them. */
final class PlanTotals {
  /** The ranks of a row that may be a total by its name, and of one that must be. */
  private static final int MAYBE = Integer.MAX_VALUE - 1;

  private static final int SURE = Integer.MAX_VALUE;

  /**
   * @param keys the folded cells that say whose numbers these are
   * @param numbers by column
   */
  record Row(Cells cells, List<String> keys, Map<Integer, BigDecimal> numbers) {}

  private final List<Row> rows;
  private final List<Integer> all;

  /** The places of the rows that have a key, so that no total need look at all rows. */
  private final Map<String, List<Integer>> byKey = new HashMap<>();

  /** A row can add up those of lower rank. With no label, its rank is its number of empty keys. */
  private final int[] ranks;

  private final Set<Integer> totals = new HashSet<>();

  private PlanTotals(List<Row> rows) {
    this.rows = rows;
    all = IntStream.range(0, rows.size()).boxed().toList();
    for (int at : all) {
      Set.copyOf(rows.get(at).keys())
          .forEach(key -> byKey.computeIfAbsent(key, first -> new ArrayList<>()).add(at));
    }
    Set<String> values = byKey.keySet();
    Map<String, Integer> known = new HashMap<>();
    values.forEach(key -> known.put(key, rank(key, values)));
    ranks = new int[rows.size()];
    for (int at = 0; at < ranks.length; at++) {
      List<String> keys = rows.get(at).keys();
      ranks[at] = (int) keys.stream().filter(String::isEmpty).count();
      for (String key : keys) {
        boolean closes =
            at == ranks.length - 1
                && Words.TOTAL.lists(key.replaceFirst(" .*", ""))
                && isLabel(key);
        ranks[at] = Math.max(ranks[at], closes ? SURE : known.getOrDefault(key, 0));
      }
    }
  }

  static boolean isLabel(String cell) {
    return rank(cell, Set.of()) > 0;
  }

  /** The totals among the rows. It refuses one that is labelled so and does not add up. */
  static List<Row> among(List<Row> rows, PlanTable table) {
    PlanTotals found = new PlanTotals(rows);
    List<Row> copies = new ArrayList<>();
    boolean hasUnlabelled = false;
    for (int at :
        found.all.stream()
            .filter(at -> found.ranks[at] > 0)
            .sorted(Comparator.comparingInt(at -> found.ranks[at]))
            .toList()) {
      Row row = rows.get(at);
      boolean isSure = found.ranks[at] == SURE;
      if (isSure || row.numbers().values().stream().anyMatch(number -> number.signum() > 0)) {
        int above = found.rowsAddingUp(at, -1);
        int parts = above > 1 ? above : Math.max(above, found.rowsAddingUp(at, 1));
        if (parts > 0) {
          found.totals.add(at);
          hasUnlabelled |= !isSure && parts > 1;
          copies.addAll(!isSure && parts == 1 ? List.of(row) : List.of());
        } else if (isSure && !row.numbers().isEmpty()) {
          throw table.refusal(
              row.cells(),
              "the total is not the sum of the rows above or below it. Correct or delete it.");
        } else if (isSure) {
          found.totals.add(at);
        }
      }
    }
    if (!copies.isEmpty() && !hasUnlabelled) {
      throw table.refusal(
          copies.get(0).cells(),
          "the row has the numbers of one beside it, and may be its total. Delete it, or fill in whose it is.");
    }
    return found.totals.stream().sorted().map(rows::get).toList();
  }

  private static int rank(String cell, Set<String> values) {
    String first = cell.replaceFirst(" .*", "");
    if (Words.TOTAL.lists(cell) || Words.TOTAL.lists(cell.substring(cell.lastIndexOf(' ') + 1))) {
      return SURE;
    }
    if (Words.TOTAL.lists(first) && !PlanWord.any(cell, PlanWord.NO_TOTAL)) {
      return values.contains(cell.substring(first.length()).strip()) ? SURE : MAYBE;
    }
    return (Words.TOTAL_OR_NAME.lists(cell) && PlanWord.ofNumbers(cell).isEmpty())
            || PlanWord.any(first, PlanWord.ALL)
        ? MAYBE
        : 0;
  }

  /** How many rows, from here to the end of a block, have this one as their sum; 0 if none do. */
  private int rowsAddingUp(int total, int step) {
    List<String> keys = rows.get(total).keys();
    List<Integer> own =
        IntStream.range(0, keys.size())
            .filter(key -> !keys.get(key).isEmpty() && !isLabel(keys.get(key)))
            .boxed()
            .toList();
    List<Integer> near =
        own.stream()
            .map(key -> byKey.getOrDefault(keys.get(key), all))
            .min(Comparator.comparingInt(List::size))
            .orElse(all);
    Map<Integer, BigDecimal> sums = new HashMap<>();
    int parts = 0;
    for (int place = Collections.binarySearch(near, total) + step;
        place >= 0 && place < near.size();
        place += step) {
      int at = near.get(place);
      Row row = rows.get(at);
      if (ranks[at] < ranks[total]
          && !totals.contains(at)
          && own.stream().allMatch(key -> keys.get(key).equals(row.keys().get(key)))) {
        row.numbers().forEach((column, number) -> sums.merge(column, number, BigDecimal::add));
        parts++;
        if (endsBlock(total, at, at + step) && isSum(total, sums, parts)) {
          return parts;
        }
      }
    }
    return isSum(total, sums, parts) ? parts : 0;
  }

  /** A block ends at another total, at a gap, or with the outer group that its total is for. */
  private boolean endsBlock(int total, int at, int next) {
    if (next < 0
        || next == rows.size()
        || ranks[next] >= Math.min(ranks[total], MAYBE)
        || totals.contains(next)) {
      return true;
    }
    List<String> keys = rows.get(total).keys();
    String outer = rows.get(at).keys().get(0);
    return ranks[total] >= MAYBE
        && (Math.abs(rows.get(next).cells().line() - rows.get(at).cells().line()) > 1
            || (!outer.equals(rows.get(next).keys().get(0))
                && (keys.get(0).isEmpty()
                    || (" " + keys.get(0) + " ").contains(" " + outer + " "))));
  }

  /** Fractions may have been rounded one by one. */
  private boolean isSum(int total, Map<Integer, BigDecimal> sums, int parts) {
    return rows.get(total).numbers().entrySet().stream()
        .allMatch(
            cell -> {
              BigDecimal gap =
                  cell.getValue().subtract(sums.getOrDefault(cell.getKey(), BigDecimal.ZERO)).abs();
              return gap.signum() == 0
                  || (ranks[total] == SURE
                      && gap.compareTo(new BigDecimal("0.5")) < 0
                      && gap.compareTo(
                              BigDecimal.valueOf(5L * (parts + 1), Math.min(gap.scale(), 6) + 1))
                          <= 0);
            });
  }
}
