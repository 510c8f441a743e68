package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.headcount.testing.Companies;
import io.headcount.testing.Company;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.Period;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.FileUtils;

class PlanningPropertyIT {
  private static final List<String> SUMS =
      List.of("opening", "hired", "left", "closing", "last_day_count");

  @Provide
  Arbitrary<Company> companies() {
    return Companies.any()
        .filter(company -> company.rows().stream().anyMatch(row -> row.start() != null));
  }

  @Property(tries = 8, seed = "24")
  void aComparisonLeadsFromOneCountToTheOther(
      @ForAll("companies") Company first,
      @ForAll("companies") Company second,
      @ForAll @IntRange(max = Company.DAYS) int days)
      throws IOException {
    LocalDate day = Company.FIRST_DAY.plusDays(days);
    List<Map<String, String>> rows =
        rows(
            folder -> {
              List<Object> other = new ArrayList<>(second.write(new Folder(folder.path("second"))));
              other.set(0, "--against");
              return Run.of(
                  "compare",
                  "--skip-bad-rows",
                  "--as-of",
                  day,
                  "-p",
                  1 + days % 3,
                  "--for-first",
                  first.write(folder),
                  other);
            });

    Map<String, Long> expected = new TreeMap<>();
    for (int id = 0; id <= 60; id++) {
      Optional<String> one = first.departmentOn(id, day);
      Optional<String> two = second.departmentOn(id, day);
      one.ifPresent(dept -> expected.merge("first " + dept, 1L, Long::sum));
      two.ifPresent(dept -> expected.merge("second " + dept, 1L, Long::sum));
      if (!one.equals(two)) {
        one.ifPresent(
            dept ->
                expected.merge(
                    (two.isEmpty() ? "only_first " : "moved_out ") + dept, 1L, Long::sum));
        two.ifPresent(
            dept ->
                expected.merge(
                    (one.isEmpty() ? "only_second " : "moved_in ") + dept, 1L, Long::sum));
      }
    }
    assertThat(
            sums(
                rows,
                List.of("first", "only_first", "moved_out", "moved_in", "only_second", "second"),
                "dept"))
        .isEqualTo(expected);
  }

  /** Edges of one and two months, so that short careers pass them. */
  @Property(tries = 8, seed = "24")
  void theBandsOfATrendAddUpToTheTrendWithoutThem(@ForAll("companies") Company company)
      throws IOException {
    List<String> trend =
        List.of(
            "trend",
            "--from",
            "2024-02",
            "--to",
            "2024-04",
            "--skip-bad-rows",
            "--totals",
            "--average",
            "days");
    List<Map<String, String>> whole = rows(folder -> Run.of(trend, company.write(folder)));
    List<Map<String, String>> banded =
        rows(folder -> Run.of(trend, company.write(folder), "--per", "tenure:0.08,0.16"));

    Map<Boolean, List<Map<String, String>>> isTotal =
        banded.stream()
            .collect(Collectors.partitioningBy(row -> row.remove("tenure").equals("(all)")));
    assertThat(isTotal.get(true))
        .containsAll(
            whole.stream()
                .filter(row -> !row.get("dept").equals("(all)") || whole.size() > 3)
                .toList());
    assertThat(sums(isTotal.get(false), SUMS, "period", "dept"))
        .isEqualTo(
            sums(
                whole.stream().filter(row -> !row.get("dept").equals("(all)")).toList(),
                SUMS,
                "period",
                "dept"));
  }

  @Property(tries = 8, seed = "24")
  void aBandOfTenureHasThoseWhoHaveBeenThereSoLongWithNoBreak(@ForAll("companies") Company company)
      throws IOException {
    List<Map<String, String>> rows =
        rows(
            folder ->
                Run.of(
                    "trend",
                    "--from",
                    "2024-02",
                    "--to",
                    "2024-04",
                    "--skip-bad-rows",
                    company.write(folder),
                    "--per",
                    "tenure:0.08"));

    Map<String, Long> expected = new TreeMap<>();
    for (YearMonth month = YearMonth.of(2024, 2);
        month.getMonthValue() <= 4;
        month = month.plusMonths(1)) {
      LocalDate day = month.atEndOfMonth();
      for (int id : company.ids()) {
        LocalDate since = day;
        while (!since.isBefore(Company.FIRST_DAY) && company.employs(id, since.minusDays(1))) {
          since = since.minusDays(1);
        }
        String key =
            "last_day_count "
                + month
                + " "
                + (since.isBefore(Company.FIRST_DAY)
                    ? "(none)"
                    : Period.between(since, day).toTotalMonths() > 0
                        ? "0.08 or more"
                        : "under 0.08");
        company
            .departmentOn(id, day)
            .ifPresent(dept -> expected.merge(key + " " + dept, 1L, Long::sum));
      }
    }
    assertThat(sums(rows, List.of("last_day_count"), "period", "tenure", "dept"))
        .isEqualTo(expected);
  }

  private static List<Map<String, String>> rows(Function<Folder, Run> command) throws IOException {
    Path root = Files.createTempDirectory("planning");
    try (CsvReader<NamedCsvRecord> csv =
        CsvReader.builder().ofNamedCsvRecord(command.apply(new Folder(root)).result())) {
      return csv.stream()
          .<Map<String, String>>map(row -> new HashMap<>(row.getFieldsAsMap()))
          .toList();
    } finally {
      FileUtils.deleteDirectory(root.toFile());
    }
  }

  /** Those that are not 0, by the column and the values of the keys. */
  private static Map<String, Long> sums(
      List<Map<String, String>> rows, List<String> columns, String... keys) {
    Map<String, Long> sums = new TreeMap<>();
    rows.forEach(
        row ->
            columns.forEach(
                column ->
                    sums.merge(
                        column + " " + Stream.of(keys).map(row::get).collect(joining(" ")),
                        Long.valueOf(row.get(column)),
                        Long::sum)));
    sums.values().removeIf(sum -> sum == 0);
    return sums;
  }
}
