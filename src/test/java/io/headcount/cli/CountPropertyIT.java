package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.testing.Companies;
import io.headcount.testing.Company;
import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.FileUtils;

/** Random histories in random order, against {@link Company}'s day-by-day count. */
@Tag("sampled")
class CountPropertyIT {

  private static final int FULL_TIME = 39;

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

  @Property(seed = "2024")
  void countsAsThePlainMethodDoes(
      @ForAll("companies") Company company,
      @ForAll @IntRange(max = Company.DAYS) int day,
      @ForAll @IntRange(min = 1, max = 5) int parallelism) {
    LocalDate asOf = Company.FIRST_DAY.plusDays(day);
    // So long before the last start, a leaver with no date is asked about.
    Assume.that(
        company.rows().stream()
            .noneMatch(row -> row.start() != null && row.start().isAfter(asOf.plusDays(90))));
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
        .contains(
            "Rows read: "
                + company.rows().size()
                + (counted == 0 ? " = " : " = " + counted + " counted"));
  }

  /** Opening and closing are each worked out by themselves, so equal rows also balance. */
  @Property(seed = "2026")
  void everyRowAndTotalBalancesAndAgreesWithTheCountsOnItsDays(
      @ForAll("companies") Company company,
      @ForAll @IntRange(max = 40) int skipped,
      @ForAll @IntRange(max = 130) int length,
      @ForAll Periods.Unit by,
      @ForAll Average average) {
    Assume.that(company.rows().stream().anyMatch(row -> row.start() != null));
    LocalDate from = Company.FIRST_DAY.plusDays(skipped);
    LocalDate to = from.plusDays(length);
    List<Object> input = writeWithTeamsAndHours(company);
    List<Object> span = List.of("--from", from, "--to", to, "--by", by, "--average", average);
    String trend = Run.of("trend", input, span, "--skip-bad-rows").result();

    Map<String, Set<String>> groups = new TreeMap<>();
    for (String dept : company.countOn(to).keySet()) {
      Stream.of(team(dept), team(dept).replaceFirst(",.*", ",(all)"), "(all),(all)")
          .forEach(group -> groups.computeIfAbsent(group, none -> new HashSet<>()).add(dept));
    }
    List<String> expected = new ArrayList<>();
    LocalDate first = from;
    for (LocalDate last : ends(from, to, by)) {
      for (Map.Entry<String, Set<String>> group : groups.entrySet()) {
        expected.add(
            group.getKey().replace(',', ' ')
                + " "
                + new Part(company, group.getValue()).figures(first, last, average));
      }
      first = last.plusDays(1);
    }
    assertThat(Exports.cells(trend, ("dept team " + Part.FIGURES).split(" ")))
        .containsExactlyInAnyOrderElementsOf(expected);
    List<String> counted =
        Exports.cells(
            Run.of("count", input, "--as-of", to).result(), "dept", "team", "count", "fte");
    List<String> lastDays = Exports.cells(trend, "dept", "team", "last_day_count", "last_day_fte");
    assertThat(lastDays.subList(lastDays.size() - groups.size(), lastDays.size()))
        .isEqualTo(counted);
  }

  @Property(seed = "2025")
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

  private List<Object> writeWithTeamsAndHours(Company company) {
    List<Object> input = company.write(folder);
    for (int part = 0; part < 3; part++) {
      folder.file(
          "roster/" + part + ".csv",
          Pattern.compile("(?m)^E(\\d+),\"(.*)\"")
              .matcher("hours," + company.rosterPart(part, 3))
              .replaceAll(row -> hours(Integer.parseInt(row.group(1)), row.group(2)) + ",$0"));
    }
    Path teams =
        folder.file(
            "teams.csv",
            "dept,division,team",
            Company.DEPARTMENTS.stream()
                .map(dept -> '"' + dept + "\"," + team(dept))
                .collect(joining("\n")));
    return List.of(
        input,
        List.of("--departments", teams, "--group-by", "division", "--per", "team", "--totals"),
        List.of("--fte", "hours", "--full-time", FULL_TIME));
  }

  /** Two divisions, with two teams each. */
  private static String team(String dept) {
    int at = Company.DEPARTMENTS.indexOf(dept);
    return "D" + at / 2 + ",T" + at % 2;
  }

  private static long hours(int id, String dept) {
    return (7L * id + dept.length()) % FULL_TIME + 1;
  }

  /** The days of a span on which a unit ends, and its last. */
  private static List<LocalDate> ends(LocalDate first, LocalDate last, Periods.Unit unit) {
    return first
        .datesUntil(last.plusDays(1))
        .filter(
            day ->
                day.equals(last)
                    || (day.getDayOfMonth() == day.lengthOfMonth()
                        && day.getMonthValue() % unit.months() == 0))
        .toList();
  }

  /** The departments that a row or a total stands for. */
  private record Part(Company company, Set<String> depts) {
    static final String FIGURES =
        "first_day last_day opening hired moved_in left moved_out closing last_day_count average"
            + " closing_fte last_day_fte average_fte";

    String figures(LocalDate first, LocalDate last, Average average) {
      List<Long> opening = closing(first.minusDays(1));
      List<Long> closing = closing(last);
      List<Long> lastDay = hoursOn(last, id -> true);
      List<List<Long>> averaged =
          switch (average) {
            case OPENING_CLOSING -> List.of(opening, closing);
            case MONTH_ENDS -> counts(ends(first, last, Periods.Unit.MONTH).stream());
            case QUARTER_ENDS -> counts(ends(first, last, Periods.Unit.QUARTER).stream());
            case DAYS -> counts(first.datesUntil(last.plusDays(1)));
          };
      List<Long> all = averaged.stream().flatMap(List::stream).toList();
      Map<String, Long> moves = asOneDepartment(id -> true).movesIn(first, last);
      return Stream.of(
              first,
              last,
              opening.size(),
              moves.getOrDefault("hired true", 0L),
              moves.getOrDefault("in true", 0L),
              moves.getOrDefault("left true", 0L),
              moves.getOrDefault("out true", 0L),
              closing.size(),
              lastDay.size(),
              quotient(all.size(), averaged.size()),
              fte(closing, 1),
              fte(lastDay, 1),
              fte(all, averaged.size()))
          .map(String::valueOf)
          .collect(joining(" "));
    }

    private List<List<Long>> counts(Stream<LocalDate> days) {
      return days.map(day -> hoursOn(day, id -> true)).toList();
    }

    private List<Long> closing(LocalDate day) {
      return hoursOn(
          day, id -> !asOneDepartment(id::equals).movesIn(day, day).containsKey("left true"));
    }

    /** One number for each person who counts. */
    private List<Long> hoursOn(LocalDate day, Predicate<Integer> ids) {
      return company.ids().stream()
          .filter(ids)
          .flatMap(
              id ->
                  company
                      .departmentOn(id, day)
                      .filter(depts::contains)
                      .map(dept -> hours(id, dept))
                      .stream())
          .toList();
    }

    /** It is called "true" and the rest "false", so every move crosses its border. */
    private Company asOneDepartment(Predicate<Integer> ids) {
      return new Company(
          company.rows().stream()
              .filter(row -> ids.test(row.id()))
              .map(
                  row ->
                      new Company.Line(
                          row.id(),
                          Boolean.toString(depts.contains(row.dept())),
                          row.start(),
                          row.end(),
                          row.gone(),
                          row.staff()))
              .toList(),
          company.leavers(),
          company.hasEndColumn(),
          company.mayConflict(),
          company.lastDayCounts());
    }

    private static BigDecimal fte(List<Long> hours, long days) {
      return quotient(hours.stream().mapToLong(Long::longValue).sum(), days * FULL_TIME);
    }

    private static BigDecimal quotient(long part, long whole) {
      return BigDecimal.valueOf(part).divide(BigDecimal.valueOf(whole), 2, RoundingMode.HALF_UP);
    }
  }
}
