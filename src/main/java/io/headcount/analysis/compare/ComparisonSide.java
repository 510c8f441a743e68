package io.headcount.analysis.compare;

import static java.util.Objects.requireNonNull;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.SideOutputs;
import io.headcount.analysis.count.Count;
import io.headcount.batch.EmployeeRow;
import io.headcount.batch.PersonStates;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.GroupCount;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Retirement;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * One roster of a {@link Comparison}: a count that also puts out each person's state.
 *
 * @param side 0 for the first roster, and 1 for the second
 * @param withNames whether the people who differ are to be listed
 */
public record ComparisonSide(
    LocalDate day, Breakdown breakdown, int side, int shards, boolean withNames)
    implements Analysis<GroupCount> {
  static final OutputTag<PersonStates> STATES = new OutputTag<>("states", PersonStates.TYPE);

  private Count count() {
    return new Count(day, breakdown);
  }

  @Override
  public List<Column> columns() {
    return count().columns();
  }

  @Override
  public Aggregator aggregator(CountRules rules, TaskReport report) {
    return count().aggregator(rules, report).and(new SendStates(rules));
  }

  @Override
  public Answer<GroupCount> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    return count().answer(left, conclusion);
  }

  private final class SendStates implements Aggregator {
    private final CountRules rules;
    private final PersonStates.Packer packer;
    private @Nullable SideOutputs out;

    SendStates(CountRules rules) {
      this.rules = rules;
      Consumer<PersonStates> send = states -> requireNonNull(out).output(STATES, states);
      this.packer = new PersonStates.Packer(side, shards, withNames, send);
    }

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs side) {
      out = side;
      boolean works = rules.works(employee.settled(), retirement, fate);
      if (works || employee.settled().speaksForPersonOn(rules.day())) {
        packer.add(employee, fate, works ? employee.amounts() : Amounts.NONE);
      }
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs side) {
      out = side;
      packer.endGroup();
    }
  }
}
