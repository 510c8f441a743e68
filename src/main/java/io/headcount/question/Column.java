package io.headcount.question;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A column of the result. */
public record Column(String name, Kind kind) implements Serializable {

  /** What its cells hold. */
  public enum Kind {
    TEXT,
    WHOLE_NUMBER,
    DECIMAL,
    /** A share, such as 0.1250. */
    RATE,
    /** An exact number with two places. */
    HUNDREDTHS
  }

  public static Column text(String name) {
    return new Column(name, Kind.TEXT);
  }

  public static Column number(String name) {
    return new Column(name, Kind.WHOLE_NUMBER);
  }

  public static Column rate(String name) {
    return new Column(name, Kind.RATE);
  }

  static Column hundredths(String name) {
    return new Column(name, Kind.HUNDREDTHS);
  }

  public boolean numeric() {
    return kind != Kind.TEXT;
  }

  /** False too for the NaN and Infinity that a query can produce. */
  public boolean holdsNumber(@Nullable String cell) {
    return numeric() && cell != null && Character.isDigit(cell.charAt(cell.length() - 1));
  }
}
