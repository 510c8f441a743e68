package io.headcount.read.format;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers answers for a column's few distinct cells, and stays small if they are many. */
public final class Memo<T> {

  private static final int MOST_CELLS = 50_000;
  private static final int LONGEST_CELL = 64;

  private final Map<String, T> known = new HashMap<>();
  private final Function<String, T> function;

  public Memo(Function<String, T> function) {
    this.function = function;
  }

  public T of(String cell) {
    T answer = known.get(cell);
    if (answer == null) {
      answer = function.apply(cell);
      if (known.size() == MOST_CELLS) {
        known.clear();
      }
      if (cell.length() <= LONGEST_CELL) {
        known.put(cell, answer);
      }
    }
    return answer;
  }
}
