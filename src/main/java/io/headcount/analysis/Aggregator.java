package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Retirement;
import java.util.Optional;

/** What a question adds up, or puts out, as the employees of one group after another go by. */
public interface Aggregator {

  Aggregator NONE = (employee, retirement, fate, left, out) -> {};

  /** {@code left} is the group's count so far, this employee included. */
  void add(EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out);

  /**
   * The group has no more rows. One with no name had only filtered rows, and is not in the result.
   */
  default void endGroup(Optional<String> name, SideOutputs out) {}

  /** This one, and then the other. */
  default Aggregator and(Aggregator other) {
    if (this == NONE || other == NONE) {
      return this == NONE ? other : this;
    }
    Aggregator first = this;
    return new Aggregator() {
      @Override
      public void add(
          EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
        first.add(employee, retirement, fate, left, out);
        other.add(employee, retirement, fate, left, out);
      }

      @Override
      public void endGroup(Optional<String> name, SideOutputs out) {
        first.endGroup(name, out);
        other.endGroup(name, out);
      }
    };
  }
}
