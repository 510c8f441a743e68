package io.headcount.result;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A column of the result. */
public record Column(String name, boolean numeric) implements Serializable {

  public static Column text(String name) {
    return new Column(name, false);
  }

  public static Column number(String name) {
    return new Column(name, true);
  }

  /** False too for the NaN and Infinity that a query can produce. */
  public boolean holdsNumber(@Nullable String cell) {
    return numeric && cell != null && Character.isDigit(cell.charAt(cell.length() - 1));
  }
}
