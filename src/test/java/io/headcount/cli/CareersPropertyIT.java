package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold for any careers, however an export writes them down. */
class CareersPropertyIT extends InFolder {

  private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 1);
  private static final String TREND =
      " --from 2023-07 --to 2024-12 --fte fte --totals --format csv ";

  /** A time in one department. Its last day is null if it goes on. */
  private record Post(int id, String dept, String fte, LocalDate first, @Nullable LocalDate last) {}

  @ParameterizedTest
  @CsvSource({
    "1, ''",
    "2, --end-date first-day-gone",
    "3, --max-gap 40",
    "4, --duplicates jobs",
    "5, --per tenure:1"
  })
  void bookedOnTheNextDayEachOpeningAndClosingIsThatDaysCount(long seed, String options) {
    Random random = new Random(seed);
    List<Post> posts = careers(random);
    if (options.contains("jobs")) {
      posts.addAll(careers(random));
    }
    exports.file("e.csv", roster(posts, 0));
    String retired =
        IntStream.range(0, 30)
            .mapToObj(
                at ->
                    "~"
                        + 3 * at
                        + ","
                        + FIRST_DAY.plusMonths(random.nextInt(24)).minusDays(random.nextInt(2)))
            .collect(joining());
    exports.file("gone.csv", "id,date" + retired);
    String input = " ./e.csv --retired ./gone.csv " + options;

    String trend =
        exports.run("trend" + input + TREND + "--by quarter --book-leavers next-day").result();

    List<String> group = options.contains("tenure") ? List.of("dept", "tenure") : List.of("dept");
    for (LocalDate first = LocalDate.of(2023, 7, 1);
        !first.isAfter(LocalDate.of(2025, 1, 1));
        first = first.plusMonths(3)) {
      LocalDate day = first.minusDays(1);
      String count = exports.run("count" + input + " --fte fte --totals --as-of " + day).result();
      if (first.getYear() < 2025) {
        assertThat(rows(trend, "first_day", first, group, "opening"))
            .isEqualTo(rows(count, "dept", null, group, "count"));
      }
      if (!first.equals(LocalDate.of(2023, 7, 1))) {
        assertThat(rows(trend, "last_day", day, group, "closing", "closing_fte"))
            .isEqualTo(rows(count, "dept", null, group, "count", "fte"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, --average days",
    "2, --book-leavers next-day",
    "3, --per tenure:0.5",
    "4, --end-date first-day-gone --average days",
    "5, --duplicates jobs --average days",
    "6, -p 3"
  })
  void cuttingAnEmploymentIntoContractsAtWeekendsChangesNoFigure(long seed, String options) {
    Random random = new Random(seed);
    List<Post> whole = careers(random);
    List<Post> contracts =
        whole.stream().flatMap(post -> cutAtWeekends(post, random).stream()).toList();
    int shift = options.contains("first-day-gone") ? 1 : 0;
    exports.file("whole.csv", roster(whole, shift));
    exports.file("cut.csv", roster(contracts, shift));

    assertThat(contracts).hasSizeGreaterThan(2 * whole.size());
    assertThat(exports.run("trend ./cut.csv" + TREND + options).result())
        .isEqualTo(exports.run("trend ./whole.csv" + TREND + options).result())
        .isNotEqualTo(exports.run("trend ./cut.csv --max-gap 0" + TREND + options).result());
  }

  private static List<Post> careers(Random random) {
    List<Post> posts = new ArrayList<>();
    for (int id = 0; id < 120; id++) {
      LocalDate first = FIRST_DAY.plusDays(random.nextInt(500) - 100);
      for (int left = random.nextInt(3); left >= 0; left--) {
        LocalDate last = first.plusDays(1 + random.nextInt(300));
        last = random.nextBoolean() ? last.with(TemporalAdjusters.lastDayOfMonth()) : last;
        String dept = List.of("A", "B", "C").get(random.nextInt(3));
        posts.add(
            new Post(
                id,
                dept,
                random.nextBoolean() ? "1" : "0.6",
                first,
                left == 0 && random.nextBoolean() ? null : last));
        first = last.plusDays(List.of(1, 1, 2, 3, 30, 90).get(random.nextInt(6)));
      }
    }
    return posts;
  }

  /**
   * Each contract ends on a Friday or a Saturday, and the next begins on the Sunday or the Monday.
   */
  private static List<Post> cutAtWeekends(Post post, Random random) {
    List<Post> contracts = new ArrayList<>();
    LocalDate end = post.last() == null ? FIRST_DAY.plusYears(2) : post.last();
    LocalDate first = post.first();
    while (true) {
      LocalDate friday =
          first.plusDays(1 + random.nextInt(90)).with(TemporalAdjusters.next(DayOfWeek.FRIDAY));
      if (friday.plusDays(4).isAfter(end)) {
        contracts.add(new Post(post.id(), post.dept(), post.fte(), first, post.last()));
        return contracts;
      }
      contracts.add(
          new Post(post.id(), post.dept(), post.fte(), first, friday.plusDays(random.nextInt(2))));
      first = friday.plusDays(2 + random.nextInt(2));
    }
  }

  /** {@code shift} is how many days after the last day the export dates an end. */
  private static String roster(List<Post> posts, int shift) {
    return posts.stream()
        .map(
            post ->
                "~%s,%s,%s,%s,%s"
                    .formatted(
                        post.id(),
                        post.dept(),
                        post.fte(),
                        post.first(),
                        post.last() == null ? "" : post.last().plusDays(shift)))
        .collect(joining("", "id,dept,fte,start_date,end_date", ""));
  }

  /** The figures that are not 0 of the rows that have this day in a column, or of all rows. */
  private static List<String> rows(
      String csv, String column, @Nullable LocalDate day, List<String> group, String... figures) {
    List<String> days = Exports.cells(csv, column);
    List<String> all =
        Exports.cells(
            csv, Stream.concat(group.stream(), Stream.of(figures)).toArray(String[]::new));
    return IntStream.range(0, all.size())
        .filter(at -> day == null || days.get(at).equals(day.toString()))
        .mapToObj(all::get)
        .filter(row -> !row.matches(".* 0(?: 0.00)?"))
        .toList();
  }
}
