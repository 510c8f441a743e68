package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Average;
import io.headcount.testing.Companies;
import io.headcount.testing.Company;
import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.FileUtils;

/** Random histories in random order, against {@link Company}'s day-by-day count. */
class CountPropertyIT {

  private Folder folder;

  @BeforeTry
  void makeFolder() throws IOException {
    folder = new Folder(Files.createTempDirectory("headcount-property"));
  }

  @AfterTry
  void deleteFolder() throws IOException {
    FileUtils.deleteDirectory(folder.root().toFile());
  }

  @Provide
  Arbitrary<Company> companies() {
    return Companies.any();
  }

  @Property(tries = 60, seed = "2024")
  void countsAsThePlainMethodDoes(
      @ForAll("companies") Company company,
      @ForAll @IntRange(max = Company.DAYS) int day,
      @ForAll @IntRange(min = 1, max = 5) int parallelism) {
    LocalDate asOf = Company.FIRST_DAY.plusDays(day);
    Run run =
        Run.of(
            "count",
            company.write(folder),
            "--as-of",
            asOf,
            "--parallelism",
            parallelism,
            "-D",
            "headcount.slice-size=500");

    assertThat(run.result()).isEqualTo(Company.asRecords(company.countOn(asOf)));
    long counted = company.countOn(asOf).values().stream().mapToLong(Long::longValue).sum();
    assertThat(run.err())
        .contains("Rows read: " + company.rows().size() + " = " + counted + " counted");
  }

  @Property(tries = 32, seed = "2026")
  void anAverageIsTheMeanOfTheCountsOnItsDays(
      @ForAll("companies") Company company,
      @ForAll @IntRange(max = 40) int skipped,
      @ForAll @IntRange(max = 130) int length,
      @ForAll Average average) {
    Assume.that(company.rows().stream().anyMatch(row -> row.start() != null));
    Assume.that(average != Average.OPENING_CLOSING);
    LocalDate from = Company.FIRST_DAY.plusDays(skipped);
    LocalDate to = from.plusDays(length);
    List<SortedMap<String, Long>> counts =
        from.datesUntil(to.plusDays(1))
            .filter(
                day ->
                    average == Average.DAYS
                        || day.equals(to)
                        || (day.getDayOfMonth() == day.lengthOfMonth()
                            && (average == Average.MONTH_ENDS || day.getMonthValue() % 3 == 0)))
            .map(company::countOn)
            .toList();
    String trend =
        Run.of(
                "trend",
                company.write(folder),
                "--from",
                from,
                "--to",
                to,
                "--by",
                "year",
                "--average",
                average,
                "--skip-bad-rows")
            .result();
    assertThat(
            Exports.cells(
                trend.replace("\"R&D, Seoul\"", "R&D"),
                "first_day",
                "last_day",
                "last_day_count",
                "average"))
        .isEqualTo(
            company.countOn(to).entrySet().stream()
                .map(
                    last ->
                        from
                            + " "
                            + to
                            + " "
                            + last.getValue()
                            + " "
                            + BigDecimal.valueOf(
                                    counts.stream().mapToLong(day -> day.get(last.getKey())).sum())
                                .divide(BigDecimal.valueOf(counts.size()), 2, RoundingMode.HALF_UP))
                .toList());
  }

  @Property(tries = 30, seed = "2025")
  void aTrendHasEachDaysChangesAndEndsEachPeriodOnItsCount(
      @ForAll("companies") Company company, @ForAll @IntRange(min = 1, max = 4) int parallelism) {
    Assume.that(company.rows().stream().anyMatch(row -> row.start() != null));
    List<Object> input = company.write(folder);
    String trend =
        Run.of(
                "trend",
                input,
                "--from",
                "2024-01-01",
                "--to",
                "2024-04-02",
                "--parallelism",
                parallelism,
                "--skip-bad-rows")
            .result();

    List<String> expected = new ArrayList<>();
    Map<String, Long> closings = new TreeMap<>(company.countOn(Company.FIRST_DAY.minusDays(1)));
    for (YearMonth month = YearMonth.of(2024, 1);
        month.getMonthValue() <= 4;
        month = month.plusMonths(1)) {
      LocalDate last = month.getMonthValue() == 4 ? month.atDay(2) : month.atEndOfMonth();
      Map<String, Long> moves = company.movesIn(month.atDay(1), last);
      for (Map.Entry<String, Long> onLastDay : company.countOn(last).entrySet()) {
        String dept = onLastDay.getKey();
        List<Long> by =
            Stream.of("hired ", "in ", "left ", "out ")
                .map(kind -> moves.getOrDefault(kind + dept, 0L))
                .toList();
        long opening = closings.get(dept);
        closings.put(dept, opening + by.get(0) + by.get(1) - by.get(2) - by.get(3));
        expected.add(
            Stream.of(
                    month,
                    dept,
                    opening,
                    by.get(0),
                    by.get(1),
                    by.get(2),
                    by.get(3),
                    closings.get(dept),
                    onLastDay.getValue())
                .map(String::valueOf)
                .collect(joining(" ")));
      }
    }
    assertThat(
            Exports.cells(
                trend.replace("\"R&D, Seoul\"", "R&D"),
                "period",
                "dept",
                "opening",
                "hired",
                "moved_in",
                "left",
                "moved_out",
                "closing",
                "last_day_count"))
        .isEqualTo(expected.stream().map(row -> row.replace(", Seoul", "")).toList());
    assertThat(Run.of("count", input, "--as-of", "2024-03-31").result())
        .isEqualTo(Company.asRecords(company.countOn(LocalDate.of(2024, 3, 31))));
  }
}
