package io.headcount.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Staff;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What --min-group and --split-by keep out of a file, over random companies. */
class SharingPropertyIT extends InFolder {
  private static final LocalDate DAY = LocalDate.of(2024, 6, 30);
  private static final String COUNT = "count ./e.csv --as-of " + DAY;
  private static final String TREND = "trend ./e.csv --from 2024-01 --to 2024-06 --by quarter";
  private static final int LEAST = 5;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void noFileOfAPooledCountHoldsASmallGroup(int seed) throws IOException {
    Staff staff = Staff.random(seed, 90);
    writeRosterAndPlan(staff);
    Map<String, Long> sizes =
        staff.on(DAY).stream().collect(groupingBy(Staff.Job::dept, Collectors.counting()));
    List<String> small =
        sizes.keySet().stream().filter(dept -> sizes.getOrDefault(dept, 0L) < LEAST).toList();

    List<String> files = List.of("r.csv", "r.json", "r.xlsx", "r.html");
    exports
        .run(
            COUNT
                + " --per Gender --totals --plan ./p.csv --sum Salary --min-group "
                + LEAST
                + " --output ./"
                + String.join(" --output ./", files))
        .result();

    for (String file : files) {
      assertThat(Staff.textOf(folder.path(file)))
          .as(file)
          .contains("(other)")
          .doesNotContain(small);
    }
    String csv = Files.readString(folder.path("r.csv"));
    assertThat(Exports.cells(csv, "count"))
        .map(Long::valueOf)
        .allMatch(people -> people == 0 || people >= LEAST);
    assertThat(sum(csv, "count", row -> !row.contains("(all)"))).isEqualTo(staff.on(DAY).size());
    assertThat(sum(csv, "plan", row -> row.contains("(all)") && !row.startsWith("(all)")))
        .isEqualTo(7 * staff.jobs().stream().map(Staff.Job::dept).distinct().count());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aPooledTrendIsTheTrendOfTheRegroupedRoster(int seed) {
    Staff staff = Staff.random(seed, 150);
    exports.file("e.csv", staff.csv());

    String pooled = exports.run(TREND + " --totals --min-group " + LEAST).result();

    for (String column : List.of("opening", "closing", "last_day_count")) {
      assertThat(Exports.cells(pooled, column))
          .map(Long::valueOf)
          .allMatch(people -> people == 0 || people >= LEAST);
    }
    assertThat(pooled).contains("(other)");
    exports.file(
        "e.csv",
        Pattern.compile("Unit.")
            .matcher(staff.csv())
            .replaceAll(dept -> pooled.contains(dept.group()) ? "$0" : "(other)"));
    assertThat(pooled.lines())
        .containsExactlyInAnyOrderElementsOf(
            exports.run(TREND + " --totals").result().lines().toList());
  }

  @ParameterizedTest
  @CsvSource({
    "1, count, --plan ./p.csv --totals --per Gender",
    "2, trend, --plan ./p.csv --totals --sum Salary",
    "3, trend, --per age:40 --totals --only Gender!=X",
    "4, count, --plan ./own.csv --mean age",
    "5, trend, --min-group 3 --totals"
  })
  void eachFileOfASplitIsItsFilteredRun(int seed, String command, String options)
      throws IOException {
    Staff staff = Staff.random(seed, 150);
    writeRosterAndPlan(staff);
    exports.file(
        "own.csv",
        staff.jobs().stream()
            .map(job -> job.division() + "," + job.dept() + ",3")
            .distinct()
            .collect(joining("~", "Division,dept,Budget~", "")));
    String run = (command.equals("count") ? COUNT : TREND) + " " + options;
    String people = options.contains("--min-group") ? "" : " --people ./who.csv";

    exports
        .run(
            run
                + people
                + " --split-by Division --output ./r.csv --output ./r.html --output ./r.xlsx")
        .result();

    for (String division : staff.jobs().stream().map(Staff.Job::division).distinct().toList()) {
      String covers = options.contains("p.csv") ? " --plan-covers everybody" : "";
      exports
          .run(run + people + covers + " --only Division=" + division + " --output ./r.csv")
          .result();
      assertThat(folder.path("r-" + division + ".csv"))
          .hasSameTextualContentAs(folder.path("r.csv"));
      if (!people.isEmpty()) {
        assertThat(Files.readAllLines(folder.path("who-" + division + ".csv")))
            .isEqualTo(
                Files.readAllLines(folder.path("who.csv")).stream()
                    .filter(line -> !line.contains(",filtered,"))
                    .toList());
      }
      Function<Staff.Job, Stream<String>> names = job -> Stream.of(job.division(), job.dept());
      Set<String> outside =
          staff.jobs().stream().flatMap(names).collect(Collectors.toCollection(HashSet::new));
      staff.jobs().stream()
          .filter(job -> job.division().equals(division))
          .flatMap(names)
          .forEach(outside::remove);
      for (String format : List.of(".html", ".xlsx")) {
        assertThat(Staff.textOf(folder.path("r-" + division + format)))
            .contains(division)
            .doesNotContain(outside)
            .doesNotContain("Rows read");
      }
    }
  }

  private static long sum(String csv, String column, Predicate<String> isAdded) {
    String rows =
        csv.lines()
            .filter(row -> row.startsWith("dept,") || isAdded.test(row))
            .collect(joining("\n"));
    return Exports.cells(rows, column).stream().mapToLong(Long::parseLong).sum();
  }

  private void writeRosterAndPlan(Staff staff) {
    exports.file("e.csv", staff.csv());
    exports.file(
        "p.csv",
        staff.jobs().stream()
            .map(job -> job.dept() + ",7")
            .distinct()
            .collect(joining("~", "dept,Budget~", "")));
  }
}
