package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.rules.Doubt;
import io.headcount.rules.Fate;
import io.headcount.rules.Retirement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a question adds up, or puts out, as the employees of one group after another go by. */
public interface Measure {

  Measure NONE = (employee, retirement, fate, left, out) -> {};

  /** {@code left} is the group's count so far, this employee included. */
  void add(EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out);

  /** What makes a row that counts on no day a bad row for this question, if anything does. */
  default @Nullable Doubt fault(EmployeeRow employee, Retirement retirement) {
    return null;
  }

  /**
   * The group has no more rows. One with no name had only filtered rows, and is not in the result.
   */
  default void endGroup(Optional<String> name, SideOutputs out) {}

  /** Both measures, with this one's faults. */
  default Measure and(Measure other) {
    if (this == NONE || other == NONE) {
      return this == NONE ? other : this;
    }
    Measure first = this;
    return new Measure() {
      @Override
      public void add(
          EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
        first.add(employee, retirement, fate, left, out);
        other.add(employee, retirement, fate, left, out);
      }

      @Override
      public @Nullable Doubt fault(EmployeeRow employee, Retirement retirement) {
        return first.fault(employee, retirement);
      }

      @Override
      public void endGroup(Optional<String> name, SideOutputs out) {
        first.endGroup(name, out);
        other.endGroup(name, out);
      }
    };
  }
}
