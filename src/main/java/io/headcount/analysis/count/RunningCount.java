package io.headcount.analysis.count;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.RunningLine;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.runtime.Operators;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/** What does each employee, in roster order, do to their department's count? */
public record RunningCount(LocalDate day) implements Analysis<RunningLine> {

  public static final List<Column> COLUMNS =
      List.of(Column.text("dept"), Column.number("count"), Column.text("retired"));

  private static final OutputTag<Placed> LINES = new OutputTag<>("lines", Types.POJO(Placed.class));

  /** A line with its row's position. One at {@link Tally#FIRST} only spells a department. */
  public record Placed(long position, RunningLine line) {}

  @Override
  public Breakdown breakdown() {
    return Breakdown.NONE;
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public boolean needsRosterOrder() {
    return true;
  }

  @Override
  public Aggregator aggregator(CountRules rules, TaskReport report) {
    return (employee, retirement, fate, left, out) -> {
      if (fate == Fate.COUNTED || fate == Fate.LEFT) {
        String retiredId = fate == Fate.LEFT ? employee.id() : null;
        RunningLine line = new RunningLine(employee.group(), left, retiredId);
        out.output(LINES, new Placed(employee.position(), line));
      }
    };
  }

  @Override
  public Answer<RunningLine> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    MapFunction<EmployeeLeft, Placed> nameOf =
        last -> new Placed(Tally.FIRST, new RunningLine(last.dept(), last.count(), null));
    DataStream<Placed> names =
        Operators.named(left.map(nameOf, LINES.getTypeInfo()), "take-names", "Take names");
    DataStream<Placed> first = Operators.orderedBy(names, Placed::position, "Names first");
    DataStream<Placed> lines =
        Operators.orderedBy(left.getSideOutput(LINES), Placed::position, "Order by line");
    return conclusion.of(first.union(lines), new Lines(), RunningLine.class);
  }

  private static final class Lines implements Conclusion.Assembly<Placed, RunningLine> {
    private final SpellingVote names = new SpellingVote();

    @Override
    public void add(Placed part, Consumer<RunningLine> out) {
      RunningLine line = part.line();
      String name = names.spell(0, line.dept());
      if (part.position() != Tally.FIRST) {
        out.accept(new RunningLine(name, line.count(), line.retiredId()));
      }
    }

    @Override
    public void finish(Audit audit, Consumer<RunningLine> out) {}
  }
}
