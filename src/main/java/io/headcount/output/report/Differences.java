package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.analysis.compare.Comparison;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupComparison;
import io.headcount.question.Planned;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /** Each group's FTE is rounded, so only a total can give the whole. */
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
        tile("In first", GroupComparison::first, names.get(0), fte(GroupComparison::firstFte)),
        tile("In second", GroupComparison::second, names.get(1), fte(GroupComparison::secondFte)),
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
            Stream.concat(Stream.ofNullable(row.firstFte()), Stream.ofNullable(row.secondFte()))
                .map(Statistic::fixed))
        .flatMap(some -> some);
  }

  private Report.Tile tile(
      String heading, ToLongFunction<GroupComparison> figure, String note, String more) {
    return new Report.Tile(
        heading, Text.number(groups.stream().mapToLong(figure).sum()), note, more);
  }

  private String fte(Function<GroupComparison, @Nullable BigDecimal> side) {
    return total.map(side).map(fte -> Statistic.fixed(fte).text() + " FTE").orElse("");
  }
}
