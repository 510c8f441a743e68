package io.headcount.rules;

import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.LocalDate;

/** The days that an answer depends on, as {@link Days}, both included. */
public record Span(int first, int last) implements Serializable {

  public static final Span ANY_DAY = new Span(Days.ALWAYS + 1, Days.FOREVER - 1);
  public static final Span NO_DAY = new Span(1, 0);

  public static Span of(LocalDate first, LocalDate last) {
    return new Span(Days.of(first), Days.of(last));
  }

  /** The days on which it matters whether something begins on one day or on another. */
  public static Span between(int day, int other) {
    return ANY_DAY.within(Math.min(day, other), Math.max(day, other) - 1);
  }

  /** The part of this span from one day to another. All empty parts are equal. */
  public Span within(int from, int to) {
    return Math.max(first, from) > Math.min(last, to)
        ? NO_DAY
        : new Span(Math.max(first, from), Math.min(last, to));
  }

  public boolean has(int day) {
    return first <= day && day <= last;
  }

  public boolean isEmpty() {
    return first > last;
  }

  /** Whether the answer could differ if a person left on {@code other} instead of {@code day}. */
  public boolean tellsApart(int day, int other) {
    return !within(Math.min(day, other), Math.max(day, other)).isEmpty() && day != other;
  }
}
