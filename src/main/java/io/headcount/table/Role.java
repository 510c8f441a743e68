package io.headcount.table;

/** Which of the two inputs a table is. */
public enum Role {
  ROSTER,
  RETIRED
}
