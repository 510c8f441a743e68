package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.FileUtils;

/**
 * The same careers, written as stints, events, month-end snapshots, versions, a table of jobs and
 * two companies, give the same month-end head counts.
 */
@Tag("sampled")
class ShapesPropertyIT {

  private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
  private static final List<LocalDate> MONTH_ENDS =
      IntStream.range(0, 8).mapToObj(month -> FIRST_DAY.plusMonths(month).minusDays(1)).toList();

  /** So many days in a department, and then so many away; 0 makes the next post a transfer. */
  record Post(String dept, int days, int away) {}

  record Career(int firstDay, List<Post> posts) {}

  private record Stay(int id, String dept, LocalDate first, LocalDate last, boolean endsInLeaving) {
    boolean holds(LocalDate day) {
      return !day.isBefore(first) && !day.isAfter(last);
    }
  }

  @Provide
  Arbitrary<List<Career>> careers() {
    Arbitrary<Post> posts =
        Combinators.combine(
                Arbitraries.of("A", "B", "C"),
                Arbitraries.of(200, 1, 15, 29, 30, 31, 60, 91),
                Arbitraries.of(0, 0, 1, 31, 45))
            .as(Post::new);
    return Combinators.combine(
            Arbitraries.integers().between(-40, 150), posts.list().ofMinSize(1).ofMaxSize(4))
        .as(Career::new)
        .list()
        .ofMaxSize(25);
  }

  @Property(seed = "12")
  void allShapesAgree(
      @ForAll("careers") List<Career> careers, @ForAll @IntRange(min = 1, max = 3) int parallelism)
      throws IOException {
    List<Stay> stays = stays(careers);
    Map<String, Long> expected = new TreeMap<>();
    MONTH_ENDS.stream()
        .skip(1)
        .forEach(
            day ->
                stays.stream()
                    .filter(stay -> stay.holds(day))
                    .forEach(
                        stay ->
                            expected.merge(
                                YearMonth.from(day) + " " + stay.dept(), 1L, Long::sum)));
    Folder folder = new Folder(Files.createTempDirectory("headcount-shapes"));
    try {
      Path stints =
          folder.file(
              "stints.csv",
              "id,dept,start,end",
              stays.stream()
                  .map(
                      stay ->
                          stay.id() + "," + stay.dept() + "," + stay.first() + "," + stay.last())
                  .collect(joining("\n")));
      Path events = folder.file("events.csv", "id,Action,Effective Date,dept", events(stays));
      MONTH_ENDS.forEach(
          day ->
              folder.file(
                  "lists/" + YearMonth.from(day) + ".csv",
                  "id,dept",
                  stays.stream()
                      .filter(stay -> stay.holds(day))
                      .map(stay -> stay.id() + "," + stay.dept())
                      .collect(joining("\n"))));

      assertThat(monthEnds(parallelism, stints)).as("stints").isEqualTo(expected);
      assertThat(monthEnds(parallelism, events)).as("events").isEqualTo(expected);
      assertThat(
              monthEnds(
                  parallelism,
                  folder.path("lists"),
                  "--snapshots",
                  "names",
                  "--allow-empty-snapshots"))
          .as("snapshots")
          .isEqualTo(expected);
      Random random = new Random(careers.hashCode());
      assertThat(
              monthEnds(
                  parallelism,
                  folder.file(
                      "versions.csv",
                      "id,dept,hire_date,exit_date,valid_from,valid_to",
                      shuffled(versions(stays, random), random))))
          .as("versions")
          .isEqualTo(expected);
      assertThat(
              monthEnds(
                  parallelism,
                  folder.file(
                      "jobs.csv",
                      "EMPLID,EMPL_RCD,EFFDT,EFFSEQ,ACTION,DEPTID",
                      shuffled(jobs(stays, random), random))))
          .as("jobs")
          .isEqualTo(expected);
      List<String> companies =
          stays.stream()
              .map(
                  stay ->
                      line(
                          stay.id() % 2 == 0 ? "North" : "South",
                          stay.id() / 2,
                          stay.dept(),
                          stay.first(),
                          stay.last()))
              .toList();
      assertThat(
              monthEnds(
                  parallelism,
                  folder.file(
                      "companies.csv", "Company,id,dept,start,end", shuffled(companies, random)),
                  "--id-column",
                  "Company",
                  "--id-column",
                  "id"))
          .as("two companies")
          .isEqualTo(expected);
    } finally {
      FileUtils.deleteDirectory(folder.root().toFile());
    }
  }

  /** Person 0 is always there, so that no snapshot is empty. */
  private static List<Stay> stays(List<Career> careers) {
    List<Stay> stays =
        new ArrayList<>(
            List.of(new Stay(0, "A", FIRST_DAY.minusYears(1), FIRST_DAY.plusYears(1), true)));
    for (int id = 1; id <= careers.size(); id++) {
      LocalDate day = FIRST_DAY.plusDays(careers.get(id - 1).firstDay());
      for (Iterator<Post> posts = careers.get(id - 1).posts().iterator(); posts.hasNext(); ) {
        Post post = posts.next();
        stays.add(
            new Stay(
                id,
                post.dept(),
                day,
                day.plusDays(post.days() - 1),
                post.away() > 0 || !posts.hasNext()));
        day = day.plusDays((long) post.days() + post.away());
      }
    }
    return stays;
  }

  private static String events(List<Stay> stays) {
    StringJoiner lines = new StringJoiner("\n");
    boolean employed = false;
    for (Stay stay : stays) {
      lines.add(
          stay.id() + (employed ? ",Transfer," : ",Hire,") + stay.first() + "," + stay.dept());
      lines.add(stay.id() + ",Pay Change," + stay.last() + ",");
      if (stay.endsInLeaving()) {
        lines.add(stay.id() + ",Termination," + stay.last().plusDays(1) + ",");
      }
      employed = !stay.endsInLeaving();
    }
    return lines.toString();
  }

  /**
   * Hires and exits are entered late, and some exits are withdrawn. A transfer is entered on its
   * day.
   */
  private static List<String> versions(List<Stay> stays, Random random) {
    record Version(Stay stay, LocalDate hired, String exit, LocalDate from) {}
    List<Version> versions = new ArrayList<>();
    LocalDate hired = null;
    for (int at = 0; at < stays.size(); at++) {
      Stay stay = stays.get(at);
      boolean isHire = hired == null;
      hired = isHire ? stay.first() : hired;
      int days = (int) (stay.last().toEpochDay() - stay.first().toEpochDay());
      LocalDate entered = stay.first().plusDays(isHire && days > 5 ? random.nextInt(3) : 0);
      versions.add(new Version(stay, hired, "", entered));
      if (days > 10 && random.nextBoolean()) {
        versions.add(
            new Version(
                stay, hired, stay.first().plusDays(5).toString(), stay.first().plusDays(4)));
        versions.add(new Version(stay, hired, "", stay.first().plusDays(8)));
      }
      if (stay.endsInLeaving()) {
        boolean isBackSoon = at + 1 < stays.size() && stays.get(at + 1).id() == stay.id();
        versions.add(
            new Version(
                stay,
                hired,
                stay.last().toString(),
                stay.last().plusDays(isBackSoon ? 1 : 1 + random.nextInt(40))));
        hired = null;
      }
    }
    return IntStream.range(0, versions.size())
        .mapToObj(
            at -> {
              Version version = versions.get(at);
              boolean isLast =
                  at + 1 == versions.size()
                      || versions.get(at + 1).stay().id() != version.stay().id();
              return line(
                  version.stay().id(),
                  version.stay().dept(),
                  version.hired(),
                  version.exit(),
                  version.from(),
                  isLast ? "" : versions.get(at + 1).from());
            })
        .toList();
  }

  /**
   * Each stay is in one of two jobs, and begins with an action that a later one of its day
   * corrects. A third job runs beside some, and ends before them or with them.
   */
  private static List<String> jobs(List<Stay> stays, Random random) {
    List<String> lines = new ArrayList<>();
    for (Stay stay : stays) {
      int job = random.nextInt(2);
      lines.add(line(stay.id(), job, stay.first(), 1, "HIR", "Z"));
      lines.add(line(stay.id(), job, stay.first(), 2, "XFR", stay.dept()));
      lines.add(line(stay.id(), job, stay.last().plusDays(1), 0, "TER", ""));
      if (stay.last().isAfter(stay.first().plusDays(3)) && random.nextBoolean()) {
        lines.add(line(stay.id(), 2, stay.first().plusDays(1), 0, "HIR", "Z"));
        lines.add(line(stay.id(), 2, stay.last().plusDays(random.nextInt(3) - 1), 0, "TER", ""));
      }
    }
    return lines;
  }

  private static String line(Object... cells) {
    return Stream.of(cells).map(String::valueOf).collect(joining(","));
  }

  private static String shuffled(List<String> lines, Random random) {
    List<String> mixed = new ArrayList<>(lines);
    Collections.shuffle(mixed, random);
    return String.join("\n", mixed);
  }

  private static Map<String, Long> monthEnds(int parallelism, Object... roster) {
    Run run =
        Run.of(
            "trend",
            "--from",
            FIRST_DAY,
            "--to",
            MONTH_ENDS.get(MONTH_ENDS.size() - 1),
            "--max-gap",
            0,
            "-p",
            parallelism,
            "--employees",
            List.of(roster));
    return Exports.cells(run.result(), "period", "dept", "last_day_count").stream()
        .filter(row -> !row.endsWith(" 0"))
        .collect(
            Collectors.toMap(
                row -> row.substring(0, row.lastIndexOf(' ')),
                row -> Long.valueOf(row.substring(row.lastIndexOf(' ') + 1))));
  }
}
