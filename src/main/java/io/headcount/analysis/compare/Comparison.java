package io.headcount.analysis.compare;

import static java.util.Objects.requireNonNull;

import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.JobOutput;
import io.headcount.analysis.PeopleList;
import io.headcount.batch.PersonStates;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.GroupComparison;
import io.headcount.question.GroupCount;
import io.headcount.rules.Wording;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/**
 * How do two rosters differ on one day, person by person? Each is counted and audited by itself,
 * and then the two are joined by id. A group value that one roster lacks is taken from the other.
 *
 * @param breakdown the groups of the result
 * @param shown the columns to add to the list of those who differ; null if there is no such list
 */
public record Comparison(
    LocalDate day,
    Breakdown breakdown,
    List<Side> sides,
    @Nullable List<String> shown,
    boolean allowUnmatched)
    implements Serializable {
  static final List<String> NAMES = List.of("first", "second");

  /**
   * What one of the two rosters can supply.
   *
   * @param shown the columns of the list of people that this roster has
   */
  public record Side(Breakdown breakdown, boolean hasDepartments, List<String> shown)
      implements Serializable {}

  /**
   * One roster, once it has been counted.
   *
   * @param left the output of its count, whose side outputs have its people
   */
  public record CountStreams<R>(SingleOutputStreamOperator<EmployeeLeft> left, Answer<R> answer) {}

  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(GroupRows.columns(breakdown));
    Stream.of("first", "only_first", "moved_out", "moved_in", "only_second", "second")
        .map(Column::number)
        .forEach(columns::add);
    columns.addAll(measureColumns(Column.Kind.HUNDREDTHS));
    return columns;
  }

  public List<Column> peopleColumns() {
    List<Column> columns = new ArrayList<>(List.of(Column.text("id"), Column.text("difference")));
    for (String side : NAMES) {
      GroupRows.columns(breakdown).forEach(by -> columns.add(Column.text(side + "_" + by.name())));
    }
    NAMES.forEach(side -> columns.add(Column.text(side + "_state")));
    columns.addAll(measureColumns(Column.Kind.DECIMAL));
    Stream.ofNullable(shown)
        .flatMap(List::stream)
        .forEach(column -> columns.add(new Column(column, Column.Kind.AS_READ)));
    return columns;
  }

  /** The analysis to run on one roster. Both rosters must use the same number of shards. */
  public ComparisonSide side(int side, int shards) {
    return new ComparisonSide(day, sides.get(side).breakdown(), side, shards, listsPeople());
  }

  /** Joins the two counts, which must not fail on a refusal themselves; see {@link Conclusion}. */
  public JobOutput<GroupComparison> answer(
      List<CountStreams<GroupCount>> rosters, Wording wording, boolean failsOnRefusal) {
    List<DataStream<PersonStates>> states = new ArrayList<>();
    rosters.forEach(roster -> states.add(roster.left().getSideOutput(ComparisonSide.STATES)));
    SingleOutputStreamOperator<GroupSums> matched =
        new MatchPeople(this).over(states, GroupSums.TAG.getTypeInfo());
    Operators.named(matched, "match-people", "Match people by id");
    Reconcile reconcile = new Reconcile(this, wording, failsOnRefusal);
    Answer<GroupComparison> answer =
        reconcile.over(matched, rosters.get(0).answer(), rosters.get(1).answer());
    return new JobOutput<>(
        answer, listsPeople() ? PeopleList.inOrder(matched, answer.results()) : null);
  }

  boolean listsPeople() {
    return shown != null;
  }

  /** A person's group on one side, filled in from the other. An absent person's group is empty. */
  List<String> groupOf(int side, String own, String other) {
    List<String> values = new ArrayList<>();
    for (int at = 0; at <= breakdown.splits().size(); at++) {
      boolean isAll = at == 0 && !sides.get(0).hasDepartments() && !sides.get(1).hasDepartments();
      Optional<String> value = valueIn(side, own, at);
      value = value.isPresent() ? value : valueIn(1 - side, other, at);
      values.add(value.orElse(isAll ? Groups.ALL : Groups.NONE));
    }
    return values;
  }

  /** A person's cells in the added columns, each from the first roster that has it for them. */
  List<String> cellsOf(IntFunction<List<String>> bySide) {
    return requireNonNull(shown).stream().map(column -> cellOf(column, bySide)).toList();
  }

  private String cellOf(String column, IntFunction<List<String>> bySide) {
    for (int side = 0; side < 2; side++) {
      int at = sides.get(side).shown().indexOf(column);
      if (at >= 0 && !bySide.apply(side).isEmpty()) {
        return bySide.apply(side).get(at);
      }
    }
    return "";
  }

  private Optional<String> valueIn(int side, String group, int at) {
    Side roster = sides.get(side);
    int place =
        at == 0 ? 0 : roster.breakdown().splits().indexOf(breakdown.splits().get(at - 1)) + 1;
    return !group.isEmpty() && (at == 0 ? roster.hasDepartments() : place > 0)
        ? Optional.of(Groups.values(group).get(place))
        : Optional.empty();
  }

  public List<Measure> measures(int side) {
    return sides.get(side).breakdown().measures();
  }

  private List<Column> measureColumns(Column.Kind kind) {
    List<Column> columns = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      String prefix = NAMES.get(side) + "_";
      measures(side).forEach(measure -> columns.add(Column.own(prefix + measure.name(), kind)));
    }
    return columns;
  }
}
