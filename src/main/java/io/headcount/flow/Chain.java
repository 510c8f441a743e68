package io.headcount.flow;

/**
 * Operators that run in one thread, handing records on without serializing them.
 *
 * @param operators their names as Flink joins them, such as "a -> (b, c)"
 */
public record Chain(String operators, int parallelism, String slotSharingGroup) {

  @Override
  public String toString() {
    return "parallelism "
        + parallelism
        + (slotSharingGroup.equals("default") ? "" : ", slots " + slotSharingGroup)
        + ": "
        + operators;
  }
}
