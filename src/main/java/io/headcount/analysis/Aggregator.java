package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Retirement;
import java.util.Optional;

/** What an analysis adds up or emits while it sees the employees, one group after another. */
public interface Aggregator {

  Aggregator NONE = (employee, retirement, fate, left, out) -> {};

  /** {@code left} is the group's count so far, this employee included. */
  void add(EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out);

  /** Ends a group. One without a name had only filtered rows, and is not in the result. */
  default void endGroup(Optional<String> name, SideOutputs out) {}

  /** Returns an aggregator that calls this one and then {@code other}. */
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
