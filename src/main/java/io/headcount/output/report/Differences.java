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

  private static final String DIFFERENCE = "Difference";

  private final Comparison comparison;
  private final GroupLevels levels;
  private final List<GroupComparison> groups;

  /** The row of everybody, which gives the headline its measures. */
  private final Optional<GroupComparison> total;

  /** The paths of the two rosters, and the names by which the headings call them. */
  private final List<String> paths;

  private final String first;
  private final String second;

  Differences(Comparison comparison, List<GroupComparison> rows, List<String> paths) {
    this.comparison = comparison;
    this.paths = paths;
    List<String> files =
        paths.stream()
            .map(path -> path.contains(", ") ? path : path.replaceFirst(".*[/\\\\](?=.)", ""))
            .toList();
    List<String> names = files.get(0).equals(files.get(1)) ? paths : files;
    boolean areSame = names.get(0).equals(names.get(1));
    this.first = names.get(0) + (areSame ? " (first)" : "");
    this.second = names.get(1) + (areSame ? " (second)" : "");
    this.levels = GroupLevels.of(rows, comparison.breakdown(), row -> Planned.NONE);
    this.groups = rows.stream().filter(levels::isGroup).toList();
    this.total = rows.stream().filter(levels::isGrandTotal).findFirst();
  }

  String title() {
    return first + " compared with " + second;
  }

  List<Summary.Line> terms() {
    return List.of(
        new Summary.Line(
            "In " + first + ", In " + second, "The people whom each roster counts on the day."),
        new Summary.Line(
            "Difference",
            "The count of %s less that of %s. It can be 0 although people differ."
                .formatted(second, first)),
        new Summary.Line("Only in " + first, "Those whom " + second + " does not count anywhere."),
        new Summary.Line("Moved out", "Those whom " + second + " counts in another group."),
        new Summary.Line("Moved in", "Those whom " + first + " counts in another group."),
        new Summary.Line("Only in " + second, "Those whom " + first + " does not count anywhere."));
  }

  List<Report.Tile> tiles() {
    return List.of(
        tile(
            "In " + first,
            GroupComparison::first,
            paths.get(0),
            measures(0, GroupComparison::firstMeasures)),
        tile(
            "In " + second,
            GroupComparison::second,
            paths.get(1),
            measures(1, GroupComparison::secondMeasures)),
        tile("Only in " + first, GroupComparison::onlyFirst, "not counted in " + second, ""),
        tile("Only in " + second, GroupComparison::onlySecond, "not counted in " + first, ""),
        tile("In another group", GroupComparison::movedOut, "counted in both", ""));
  }

  /** {@code department} is what the rosters call their groups. */
  Table table(String department) {
    List<String> figures = new ArrayList<>(List.of("In " + first, "In " + second, DIFFERENCE));
    figures.addAll(List.of("Only in " + first, "Moved out", "Moved in", "Only in " + second));
    comparison.measures(0).forEach(measure -> figures.add(measure.heading() + " in " + first));
    comparison.measures(1).forEach(measure -> figures.add(measure.heading() + " in " + second));
    int skipped = levels.hasDepartments() || levels.width() == 1 ? 0 : 1;
    List<Table.Header> headers = new ArrayList<>();
    for (Column column : comparison.columns().subList(skipped, levels.width())) {
      boolean isDepartment = column.equals(Column.DEPARTMENT) && !department.isEmpty();
      headers.add(
          new Table.Header(
              Text.printable(isDepartment ? department : column.heading()),
              column.equals(Column.DEPARTMENT) ? "dept" : "",
              false));
    }
    figures.forEach(
        label ->
            headers.add(
                new Table.Header(label, label.equals(DIFFERENCE) ? "difference" : "", true)));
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
    return new Table(
        "groups", "", "Where " + first + " and " + second + " differ", List.of(), headers, rows);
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
