package io.headcount.read.departments;

import io.headcount.read.discovery.SampledTable;
import io.headcount.read.format.Cells;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How well one column of a departments file holds some values.
 *
 * @param found how many of the values it has
 * @param rows how many rows the file has
 * @param isUnique whether each of those values stands for one row, or for equal rows
 */
record ColumnMatch(int column, int found, long rows, boolean isUnique) {

  /**
   * Reads the file once, and returns the columns that have any of the values.
   *
   * @param key gives a row's cell in a column the form that the values have, or null to pass it
   *     over
   */
  static List<ColumnMatch> of(
      SampledTable table, Set<String> values, BiFunction<Cells, Integer, @Nullable String> key)
      throws IOException {
    Map<Integer, Map<String, Integer>> rowHashes = new TreeMap<>();
    Set<Integer> repeating = new HashSet<>();
    long[] rows = {0};
    table.forEachRowBelowHeader(
        row -> {
          rows[0] += row.filled() > 0 ? 1 : 0;
          for (int column = 0; column < table.header().size(); column++) {
            String value = row.isEmpty(column) ? null : key.apply(row, column);
            if (value != null && values.contains(value)) {
              int hash = row.texts().hashCode();
              Integer other =
                  rowHashes.computeIfAbsent(column, none -> new HashMap<>()).put(value, hash);
              if (other != null && other != hash) {
                repeating.add(column);
              }
            }
          }
        });
    List<ColumnMatch> matches = new ArrayList<>();
    rowHashes.forEach(
        (column, found) ->
            matches.add(
                new ColumnMatch(column, found.size(), rows[0], !repeating.contains(column))));
    return matches;
  }

  /** Whether it has half of that many values, or half of its own cells are among them. */
  boolean isMostOf(int values) {
    return 2L * found >= Math.min(values, rows);
  }
}
