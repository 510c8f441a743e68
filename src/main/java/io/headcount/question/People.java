package io.headcount.question;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Tally;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Groups;
import io.headcount.rules.Move;
import io.headcount.rules.Origins;
import io.headcount.rules.Positions;
import io.headcount.rules.SpellingVote;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * Who is behind the numbers? For a count that is a line per person, and for a trend a line per
 * move. It is asked beside the analysis, in the same pass.
 *
 * @param shown the roster's columns to add
 */
public record People(Analysis<?> analysis, List<String> shown) implements Serializable {

  private static final OutputTag<PersonLine> LINES =
      new OutputTag<>("people", Types.POJO(PersonLine.class));

  public List<Column> columns() {
    List<Column> columns =
        new ArrayList<>(
            analysis instanceof Trend
                ? List.of(Column.text("date"), Column.text("id"))
                : List.of(Column.text("id")));
    columns.addAll(GroupRows.columns(analysis.breakdown()));
    if (analysis instanceof Trend trend) {
      columns.add(Column.text("movement"));
      columns.addAll(trend.showsVoluntary() ? List.of(Column.number("voluntary")) : List.of());
    } else {
      columns.addAll(List.of(Column.text("state"), Column.text("file"), Column.number("line")));
      columns.addAll(
          analysis.breakdown().fte() == null
              ? List.of()
              : List.of(new Column("fte", Column.Kind.DECIMAL)));
    }
    shown.stream().map(Column::text).forEach(columns::add);
    return columns;
  }

  Measure measure(AuditSettings settings) {
    return analysis instanceof Trend trend
        ? moves(trend, settings.rules())
        : persons(settings.origins(), settings.rules());
  }

  /** In order, from a single subtask, and with each group spelled as the result spells it. */
  public DataStream<PersonLine> list(
      SingleOutputStreamOperator<EmployeeLeft> left, DataStream<? extends ResultRow> results) {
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
            .union(
                Operators.orderedBy(left.getSideOutput(LINES), PersonLine::order, "Order people"));
    return Operators.named(
            lines.keyBy(line -> true, Types.BOOLEAN).flatMap(new Respell(), LINES.getTypeInfo()),
            "list-people",
            "List people")
        .setParallelism(1);
  }

  /** A second job has a line only where its working time is in the sum. */
  private static Measure persons(Origins origins, CountRules rules) {
    return (employee, retirement, fate, left, out) -> {
      boolean works = employee.settled().worksOn(rules.day(), retirement, rules.endDate());
      BigDecimal fte = rules.breakdown().inFullTimes(works ? employee.workingTime() : 0);
      if (employee.settled().speaksForPersonOn(rules.day()) || (works && fte != null)) {
        long position = employee.position();
        List<String> after =
            new ArrayList<>(
                List.of(
                    fate.toString(),
                    origins.of(position).name(),
                    Long.toString(Positions.line(position))));
        Optional.ofNullable(fte)
            .ifPresent(
                share ->
                    after.add(
                        share.round(MathContext.DECIMAL64).stripTrailingZeros().toPlainString()));
        after.addAll(employee.details().cells());
        out.output(
            LINES,
            new PersonLine(
                position, List.of(employee.id()), Groups.values(employee.group()), after));
      }
    };
  }

  private static Measure moves(Trend trend, CountRules rules) {
    int first = Days.of(trend.periods().firstDay());
    return (employee, retirement, fate, left, out) ->
        employee
            .settled()
            .moves(
                retirement,
                rules.endDate(),
                (move, day) -> {
                  if (day >= first && day <= rules.day()) {
                    List<String> after = new ArrayList<>(List.of(move.toString()));
                    if (trend.showsVoluntary()) {
                      after.add(
                          move == Move.LEFT && Movements.isVoluntary(employee, retirement)
                              ? "1"
                              : "0");
                    }
                    after.addAll(
                        move == Move.LEFT
                            ? employee.details().cellsOnLeaving()
                            : employee.details().cells());
                    out.output(
                        LINES,
                        new PersonLine(
                            order(day - first, employee.position(), move),
                            List.of(LocalDate.ofEpochDay(day).toString(), employee.id()),
                            Groups.values(employee.group()),
                            after));
                  }
                });
  }

  /** By day, and then by as much of the position as fits. */
  private static long order(int day, long position, Move move) {
    return (long) day << 46
        | (long) (Positions.input(position) & 0x3FFF) << 32
        | (Positions.line(position) & 0x3FFF_FFFF) << 2
        | move.ordinal();
  }

  private static final class Respell implements FlatMapFunction<PersonLine, PersonLine> {
    private final SpellingVote names = new SpellingVote();

    @Override
    public void flatMap(PersonLine line, Collector<PersonLine> out) {
      List<String> group = names.spell(line.group());
      if (line.order() != Tally.FIRST) {
        out.collect(new PersonLine(line.order(), line.before(), group, line.after()));
      }
    }
  }
}
