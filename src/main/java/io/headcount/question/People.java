package io.headcount.question;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Tally;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.SpellingVote;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * Who is behind the numbers? It is asked beside the analysis, in the same pass.
 *
 * @param shown the roster's columns to add
 */
public record People(Analysis<?> analysis, List<String> shown) implements Serializable {

  static final OutputTag<PersonLine> LINES =
      new OutputTag<>("people", Types.POJO(PersonLine.class));

  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(analysis.listing().columns());
    shown.stream().map(Column::text).forEach(columns::add);
    return columns;
  }

  Measure measure(AuditSettings settings) {
    return analysis.listing().measure(settings);
  }

  public DataStream<PersonLine> list(
      SingleOutputStreamOperator<EmployeeLeft> left, DataStream<? extends ResultRow> results) {
    return inOrder(left.getSideOutput(LINES), results);
  }

  /** From a single subtask, and with each group spelled as the result spells it. */
  static DataStream<PersonLine> inOrder(
      DataStream<PersonLine> unordered, DataStream<? extends ResultRow> results) {
    DataStream<PersonLine> names =
        Operators.named(
                results.map(
                    row -> new PersonLine(Tally.FIRST, List.of(), row.group(), List.of()),
                    LINES.getTypeInfo()),
                "group-names",
                "Take names")
            .setParallelism(1);
    DataStream<PersonLine> lines =
        Operators.orderedBy(names, PersonLine::order, "Names first")
            .union(Operators.orderedBy(unordered, PersonLine::order, "Order people"));
    return Operators.named(
            lines.keyBy(line -> true, Types.BOOLEAN).flatMap(new Respell(), LINES.getTypeInfo()),
            "list-people",
            "List people")
        .setParallelism(1);
  }

  private static final class Respell implements FlatMapFunction<PersonLine, PersonLine> {
    private final SpellingVote names = new SpellingVote();
    private int width = Integer.MAX_VALUE;

    @Override
    public void flatMap(PersonLine line, Collector<PersonLine> out) {
      width = line.order() == Tally.FIRST ? line.group().size() : width;
      // A comparison's line has two groups, and an empty one for somebody who is absent.
      List<String> own = line.group();
      List<String> group =
          IntStream.range(0, own.size())
              .mapToObj(at -> own.get(at).isEmpty() ? "" : names.spell(at % width, own.get(at)))
              .toList();
      if (line.order() != Tally.FIRST) {
        out.collect(new PersonLine(line.order(), line.before(), group, line.after()));
      }
    }
  }
}
