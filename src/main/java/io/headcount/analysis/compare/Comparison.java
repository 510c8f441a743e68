package io.headcount.analysis.compare;

import static java.util.Objects.requireNonNull;

import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.JobOutput;
import io.headcount.analysis.PeopleList;
import io.headcount.analysis.count.Count;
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
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/**
 * How do two rosters differ on one day, person by person? Each is counted and audited by itself,
 * and then the two are joined by id. A value of the group that one lacks is the other's.
 *
 * @param breakdown of the result
 * @param shown the columns to add to the list of those who differ; null if there is no such list
 */
public record Comparison(
    LocalDate day,
    Breakdown breakdown,
    List<Roster> sides,
    @Nullable List<String> shown,
    boolean allowUnmatched)
    implements Serializable {
  static final List<String> NAMES = List.of("first", "second");

  /**
   * What one roster has.
   *
   * @param shown those of the list's columns
   */
  public record Roster(Breakdown breakdown, boolean hasDepartments, List<String> shown)
      implements Serializable {}

  /**
   * One roster, once it has been counted.
   *
   * @param left the output of its count, whose side outputs have its people
   */
  public record Counted<R>(SingleOutputStreamOperator<EmployeeLeft> left, Answer<R> answer) {}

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
    NAMES.forEach(
        side ->
            GroupRows.columns(breakdown)
                .forEach(value -> columns.add(Column.text(side + "_" + value.name()))));
    NAMES.forEach(side -> columns.add(Column.text(side + "_state")));
    columns.addAll(measureColumns(Column.Kind.DECIMAL));
    Objects.requireNonNullElse(shown, List.<String>of()).stream()
        .map(Column::text)
        .forEach(columns::add);
    return columns;
  }

  /** What one roster is asked. Both must have the same number of shards. */
  public ComparisonSide side(int side, int shards) {
    return new ComparisonSide(
        new Count(day, sides.get(side).breakdown()), side, shards, listsPeople());
  }

  /** {@code failsOnRefusal} is as in {@link Conclusion}. Neither roster's own count may do so. */
  public JobOutput<GroupComparison> answer(
      List<Counted<GroupCount>> rosters, Wording wording, boolean failsOnRefusal) {
    SingleOutputStreamOperator<GroupSums> matched =
        Operators.named(
            new MatchPeople(this)
                .over(
                    rosters.stream()
                        .<DataStream<PersonStates>>map(
                            roster -> roster.left().getSideOutput(ComparisonSide.STATES))
                        .toList(),
                    GroupSums.TAG.getTypeInfo()),
            "match-people",
            "Match people by id");
    Answer<GroupComparison> answer =
        new Reconcile(this, wording, failsOnRefusal)
            .over(matched, rosters.stream().<Answer<?>>map(Counted::answer).toList());
    return new JobOutput<>(
        answer, listsPeople() ? PeopleList.inOrder(matched, answer.results()) : null);
  }

  boolean listsPeople() {
    return shown != null;
  }

  /**
   * A person's group in one roster, from those that both have for them. One that is empty has no
   * such person.
   */
  List<String> groupOf(int side, String own, String other) {
    return IntStream.rangeClosed(0, breakdown.splits().size())
        .mapToObj(
            at ->
                valueIn(side, own, at)
                    .or(() -> valueIn(1 - side, other, at))
                    .orElse(
                        at == 0 && sides.stream().noneMatch(Roster::hasDepartments)
                            ? Groups.ALL
                            : Groups.NONE))
        .toList();
  }

  /** Each from the first roster that has it for the person. */
  List<String> cellsOf(IntFunction<List<String>> bySide) {
    return requireNonNull(shown).stream()
        .map(
            column ->
                IntStream.range(0, 2)
                    .filter(
                        side ->
                            sides.get(side).shown().contains(column)
                                && !bySide.apply(side).isEmpty())
                    .mapToObj(
                        side -> bySide.apply(side).get(sides.get(side).shown().indexOf(column)))
                    .findFirst()
                    .orElse(""))
        .toList();
  }

  private Optional<String> valueIn(int side, String group, int at) {
    Roster roster = sides.get(side);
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
    return Stream.of(0, 1)
        .flatMap(
            side ->
                measures(side).stream()
                    .map(measure -> Column.own(NAMES.get(side) + "_" + measure.name(), kind)))
        .toList();
  }
}
