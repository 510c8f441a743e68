package io.headcount.analysis.count;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.PlanSums;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.GroupCount;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Basis;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** How many people are in each group on one day? */
public record Count(LocalDate day, Breakdown breakdown) implements Analysis<GroupCount> {

  @Override
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(GroupRows.columns(breakdown));
    columns.add(Column.number("count"));
    columns.addAll(Column.of(breakdown.fte(), Basis.DAY));
    columns.addAll(PlanSums.columns(breakdown.plan()));
    columns.addAll(Column.of(breakdown.otherMeasures(), Basis.DAY));
    return columns;
  }

  @Override
  public Aggregator aggregator(CountRules rules, TaskReport report) {
    return GroupSums.aggregator(rules);
  }

  @Override
  public Answer<GroupCount> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    return conclusion.of(GroupSums.of(left), new Rows(day, breakdown), GroupCount.class);
  }

  private static final class Rows extends GroupRows<GroupCount> {
    private final LocalDate day;

    Rows(LocalDate day, Breakdown breakdown) {
      super(breakdown, List.of(day));
      this.day = day;
    }

    @Override
    public void finish(Audit audit, Consumer<GroupCount> out) {
      groups(audit.file()).forEach(group -> out.accept(group.countOn(day, breakdown.measures())));
    }
  }
}
