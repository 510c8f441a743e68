package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.analysis.compare.Comparison;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupComparison;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToLongFunction;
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

  /** Makes the headline. {@code names} holds the paths of the first and of the second roster. */
  List<Report.Tile> tiles(List<String> names) {
    String first = measures(0, GroupComparison::firstMeasures);
    String second = measures(1, GroupComparison::secondMeasures);
    return List.of(
        tile("In first", GroupComparison::first, names.get(0), first),
        tile("In second", GroupComparison::second, names.get(1), second),
        tile("Only in first", GroupComparison::onlyFirst, "not counted in the second", ""),
        tile("Only in second", GroupComparison::onlySecond, "not counted in the first", ""),
        tile("In another group", GroupComparison::movedOut, "counted in both", ""));
  }

  Table table() {
    List<Column> columns = comparison.columns();
    List<String> figures = new ArrayList<>(List.of("In first", "In second", "Difference"));
    figures.addAll(List.of("Only in first", "Moved out", "Moved in", "Only in second"));
    columns.stream()
        .filter(column -> column.kind() == Column.Kind.HUNDREDTHS)
        .forEach(column -> figures.add(column.heading()));
    int skipped = levels.hasDepartments() || levels.width() == 1 ? 0 : 1;
    List<Table.Header> headers = new ArrayList<>();
    for (Column column : columns.subList(skipped, levels.width())) {
      headers.add(new Table.Header(Text.printable(column.heading()), "", false));
    }
    figures.forEach(label -> headers.add(new Table.Header(label, "", true)));
    Map<String, Long> differing = new HashMap<>();
    for (GroupComparison row : groups) {
      long people = row.onlyFirst() + row.movedOut() + row.movedIn() + row.onlySecond();
      differing.merge(row.group().get(0), people, Long::sum);
    }
    List<Table.Row> rows =
        groups.stream()
            .sorted(
                Comparator.comparingLong(row -> -differing.getOrDefault(row.group().get(0), 0L)))
            .map(row -> new Table.Row(cells(row).skip(skipped).toList()))
            .toList();
    return new Table("groups", "", "Where they differ", List.of(), headers, rows);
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

  /** Words one roster's measures over everybody, such as "12.50 FTE". */
  private String measures(int side, Function<GroupComparison, List<Measured>> of) {
    List<Measured> all = total.map(of).orElse(List.of());
    StringJoiner text = new StringJoiner(", ");
    for (int at = 0; at < all.size(); at++) {
      String figure = Statistic.fixed(all.get(at).rounded()).text();
      text.add(figure + " " + comparison.measures(side).get(at).heading());
    }
    return text.toString();
  }
}
