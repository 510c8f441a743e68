package io.headcount.output.report;

import static java.util.stream.Collectors.joining;

import io.headcount.analysis.Column;
import io.headcount.analysis.compare.Comparison;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupComparison;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a report shows of a comparison: the whole, and then the groups that differ most. */
final class Differences {
  static final List<Summary.Line> TERMS =
      List.of(
          new Summary.Line("In first, In second", "The people whom each roster counts on the day."),
          new Summary.Line(
              "Only in first", "Those whom the second roster does not count anywhere."),
          new Summary.Line("Moved out", "Those whom the second roster counts in another group."),
          new Summary.Line("Moved in", "Those whom the first roster counts in another group."),
          new Summary.Line(
              "Only in second", "Those whom the first roster does not count anywhere."),
          new Summary.Line(
              "Difference",
              "The second count less the first. It can be 0 although people differ."));

  private final Comparison comparison;
  private final GroupLevels levels;
  private final List<GroupComparison> groups;

  /** The row of everybody, which gives the headline its measures. */
  private final Optional<GroupComparison> total;

  Differences(Comparison comparison, List<GroupComparison> rows) {
    this.comparison = comparison;
    this.levels = GroupLevels.of(rows, comparison.breakdown(), row -> Planned.NONE);
    this.groups = rows.stream().filter(levels::isGroup).toList();
    this.total = rows.stream().filter(levels::isGrandTotal).findFirst();
  }

  /** {@code names} are the paths of each roster. */
  List<Report.Tile> tiles(List<String> names) {
    return List.of(
        tile(
            "In first",
            GroupComparison::first,
            names.get(0),
            measures(0, GroupComparison::firstMeasures)),
        tile(
            "In second",
            GroupComparison::second,
            names.get(1),
            measures(1, GroupComparison::secondMeasures)),
        tile("Only in first", GroupComparison::onlyFirst, "not counted in the second", ""),
        tile("Only in second", GroupComparison::onlySecond, "not counted in the first", ""),
        tile("In another group", GroupComparison::movedOut, "counted in both", ""));
  }

  Table table() {
    int skipped = levels.hasDepartments() || levels.width() == 1 ? 0 : 1;
    List<Table.Header> headers = new ArrayList<>();
    List<Column> columns = comparison.columns();
    columns
        .subList(0, levels.width())
        .forEach(
            column -> headers.add(new Table.Header(Text.printable(column.heading()), "", false)));
    Stream.concat(
            Stream.of(
                "In first",
                "In second",
                "Difference",
                "Only in first",
                "Moved out",
                "Moved in",
                "Only in second"),
            columns.stream()
                .filter(column -> column.kind() == Column.Kind.HUNDREDTHS)
                .map(Column::heading))
        .forEach(label -> headers.add(new Table.Header(label, "", true)));
    Map<String, Long> differing =
        groups.stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.group().get(0),
                    Collectors.summingLong(
                        row ->
                            row.onlyFirst() + row.movedOut() + row.movedIn() + row.onlySecond())));
    return new Table(
        "groups",
        "",
        "Where they differ",
        List.of(),
        headers.subList(skipped, headers.size()),
        groups.stream()
            .sorted(
                Comparator.comparingLong(row -> -differing.getOrDefault(row.group().get(0), 0L)))
            .map(row -> new Table.Row(cells(row).skip(skipped).toList()))
            .toList());
  }

  private static Stream<Table.Cell> cells(GroupComparison row) {
    return Stream.of(
            row.group().stream().map(Table.Cell::text),
            Stream.of(row.first(), row.second()).map(Table.Cell::number),
            Stream.of(Statistic.signed(Table.Cell.number(row.second() - row.first()))),
            Stream.of(row.onlyFirst(), row.movedOut(), row.movedIn(), row.onlySecond())
                .map(Table.Cell::number),
            Stream.concat(row.firstMeasures().stream(), row.secondMeasures().stream())
                .map(one -> Statistic.fixed(one.rounded())))
        .flatMap(some -> some);
  }

  private Report.Tile tile(
      String heading, ToLongFunction<GroupComparison> figure, String note, String more) {
    return new Report.Tile(
        heading, Text.number(groups.stream().mapToLong(figure).sum()), note, more);
  }

  /** One roster's measures over everybody, such as "12.50 FTE". */
  private String measures(int side, Function<GroupComparison, List<Measured>> of) {
    List<Measured> all = total.map(of).orElse(List.of());
    return IntStream.range(0, all.size())
        .mapToObj(
            at ->
                Statistic.fixed(all.get(at).rounded()).text()
                    + " "
                    + comparison.measures(side).get(at).heading())
        .collect(joining(", "));
  }
}
