package io.headcount.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.group.Totals;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * The list of the people behind the numbers, which is made in the same pass as the analysis.
 *
 * @param shown the roster's columns to add
 */
public record PeopleList(Analysis<?> analysis, List<String> shown) implements Serializable {
  public static final OutputTag<PeopleLines> LINES = new OutputTag<>("people", PeopleLines.TYPE);

  /** The block number of a batch that holds no lines, but the name of a group in the result. */
  private static final long NAME = -1;

  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(analysis.listing().columns());
    shown.forEach(column -> columns.add(new Column(column, Column.Kind.AS_READ)));
    if (analysis.listing().namesOtherEnd()) {
      columns.add(Column.text("other_dept"));
    }
    return columns;
  }

  Aggregator aggregator(AuditSettings settings) {
    PeopleListing.Lister lister = analysis.listing().lister(settings);
    PeopleLines.Packer packer = new PeopleLines.Packer();
    Breakdown breakdown = analysis.breakdown();
    return new Aggregator() {
      @Override
      public void add(
          EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
        // A file of --split-by holds nobody from outside its filter.
        if (fate == Fate.FILTERED && breakdown.sharing().isSplit()) {
          return;
        }
        String file = Audit.keyOf(breakdown.fileOf(employee.group()));
        String group = breakdown.shown(employee.group());
        lister.list(
            employee,
            retirement,
            fate,
            (order, before, after, otherDept) ->
                packer.add(
                    order,
                    new PeopleLines.Line(file, before, group, after, otherDept),
                    lines -> out.output(LINES, lines)));
      }

      @Override
      public void endGroup(Optional<String> name, SideOutputs out) {
        packer.flush(lines -> out.output(LINES, lines));
      }
    };
  }

  /** Sorts the lines in a single subtask, and spells each group as the result spells it. */
  public static <R extends ResultRow> DataStream<PeopleLines> inOrder(
      SingleOutputStreamOperator<?> listing, DataStream<R> results) {
    FlatMapFunction<R, PeopleLines> nameOf =
        (row, out) -> {
          // The mark of a total that is only for display would read as empty values.
          if (!row.group().contains(Totals.APART.mark())) {
            out.collect(new PeopleLines(NAME, Groups.of(row.group()).getBytes(UTF_8)));
          }
        };
    SingleOutputStreamOperator<PeopleLines> names = results.flatMap(nameOf, PeopleLines.TYPE);
    Operators.named(names, "group-names", "Take names").setParallelism(1);
    DataStream<PeopleLines> people = listing.getSideOutput(LINES);
    SingleOutputStreamOperator<PeopleLines> merged =
        Operators.orderedBy(names, PeopleLines::block, "Names first")
            .union(Operators.orderedBy(people, PeopleLines::block, "Order people"))
            .keyBy(line -> true, Types.BOOLEAN)
            .process(new Merge())
            .returns(PeopleLines.TYPE);
    return Operators.named(merged, "list-people", "List people").setParallelism(1);
  }

  /** Needs no Flink state: there is one key, and a failed BATCH task starts again from scratch. */
  private static final class Merge extends KeyedProcessFunction<Boolean, PeopleLines, PeopleLines> {
    private final SpellingVote names = new SpellingVote();
    private final Map<String, String> spelled = new HashMap<>();
    private final List<PeopleLines> block = new ArrayList<>();
    private int width = Integer.MAX_VALUE;

    @Override
    public void processElement(PeopleLines lines, Context context, Collector<PeopleLines> out) {
      if (lines.block() == NAME) {
        width = names.spell(Groups.values(new String(lines.bytes(), UTF_8))).size();
        return;
      }
      if (!block.isEmpty() && block.get(0).block() != lines.block()) {
        send(out);
      }
      block.add(lines);
      context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
    }

    @Override
    public void onTimer(long end, OnTimerContext context, Collector<PeopleLines> out) {
      send(out);
    }

    private void send(Collector<PeopleLines> out) {
      PeopleLines.merge(block, group -> spelled.computeIfAbsent(group, this::spell), out::collect);
      block.clear();
    }

    /** A comparison's line has two groups, and an empty one for somebody who is absent. */
    private String spell(String group) {
      List<String> values = new ArrayList<>();
      for (String value : Groups.values(group)) {
        values.add(value.isEmpty() ? "" : names.spell(values.size() % width, value));
      }
      return Groups.of(values);
    }
  }
}
