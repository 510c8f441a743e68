package io.headcount.result;

import java.util.stream.IntStream;

/** A department's moves in every period of a trend. */
public record DepartmentMoves(String dept, long[] moves) implements Finding {

  public DepartmentMoves plus(DepartmentMoves other) {
    return new DepartmentMoves(
        "all departments",
        IntStream.range(0, moves.length).mapToLong(i -> moves[i] + other.moves[i]).toArray());
  }
}
