package io.headcount.rules.row;

import io.headcount.rules.time.Days;

/**
 * A line of the retired list that has been read.
 *
 * @param day its date, or {@link Days#ALWAYS} if it has none, or {@link Days#FOREVER} if it retires
 *     nobody
 * @param callsOff whether it takes back the id's line with the same day
 */
public record RetireRow(String id, int day, boolean voluntary, boolean callsOff, long position) {
  public int code() {
    return Retirement.code(day, voluntary, callsOff);
  }
}
