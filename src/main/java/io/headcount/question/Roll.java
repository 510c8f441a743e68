package io.headcount.question;

import static java.util.Objects.requireNonNull;

import io.headcount.batch.EmployeeRow;
import io.headcount.batch.States;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Fate;
import io.headcount.rules.Retirement;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * One roster of a {@link Comparison}: a count that also puts out each person's state.
 *
 * @param side see {@link States}
 * @param withNames whether the people who differ are to be listed
 */
public record Roll(Count count, int side, int shards, boolean withNames)
    implements Analysis<GroupCount> {
  static final OutputTag<States> STATES = new OutputTag<>("states", States.TYPE);

  @Override
  public LocalDate day() {
    return count.day();
  }

  @Override
  public Breakdown breakdown() {
    return count.breakdown();
  }

  @Override
  public List<Column> columns() {
    return count.columns();
  }

  @Override
  public Measure measure(CountRules rules, TaskReport report) {
    return count.measure(rules, report).and(new Calling(rules));
  }

  @Override
  public Answer<GroupCount> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    return count.answer(left, conclusion);
  }

  private final class Calling implements Measure {
    private final CountRules rules;
    private final States.Packer packer;
    private @Nullable SideOutputs out;

    Calling(CountRules rules) {
      this.rules = rules;
      this.packer =
          new States.Packer(
              side, shards, withNames, states -> requireNonNull(out).output(STATES, states));
    }

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs side) {
      out = side;
      boolean works = rules.works(employee.settled(), retirement, fate);
      if (works || employee.settled().speaksForPersonOn(rules.day())) {
        packer.add(employee, fate, works ? employee.workingTime() : 0);
      }
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs side) {
      out = side;
      packer.endGroup();
    }
  }
}
