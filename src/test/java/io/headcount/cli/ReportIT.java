package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import io.headcount.testing.Staff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a report's file holds, and what it must not. */
class ReportIT {

  private static final String HEADER = "id,dept,start,end,status";
  private static final String DATED =
      "1,A,2020-01-01,,Active\n2,A,2020-01-01,2024-02-10,Terminated";

  @TempDir Path root;

  private String report(String command, String roster, Object... options) throws IOException {
    Path report = root.resolve("r.html");
    Path staff = new Folder(root).file("staff.csv", roster);
    Run.of(command, "--employees", staff, List.of(options), "--output", report).result();
    return Files.readString(report);
  }

  private String count(String rows, Object... options) throws IOException {
    return report("count", HEADER + "\n" + rows, "--as-of", "2024-03-10", List.of(options));
  }

  @Test
  void escapesValuesAndHoldsNoIdsOrNames() throws IOException {
    String page =
        report(
            "trend",
            "id,name,dept,start\nE4711,Ann Quill,</script><b>x,2024-03-01\nE4711,Ann Quill,</script><b>x,2024-03-01\nE4712,Bo Quill,B,2024-03-20",
            List.of("--from", "2024-01-01", "--to", "2024-12-31", "--allow-unmatched"),
            List.of("--retired", new Folder(root).file("r.txt", "E4713")),
            List.of("--only", "id=E4711,E4712,E4714", "--only", "name!=Bo Quill,Cy Quill"));
    assertThat(page)
        .contains("&lt;/script&gt;&lt;b&gt;x", "Some ids of the retired list match nobody.")
        .contains(
            "Only where id is among 3 values not shown here, and name is not among 2 values not shown here")
        .doesNotContain("<b>x", "E471", "Quill", "https:")
        .doesNotContainPattern("http:(?!//schemas.openxmlformats.org)");
  }

  @Test
  void saysHowItWasMadeWithOptionsFromAFileToo() throws IOException {
    Path options = new Folder(root).file("options.txt", "--duplicates each", "--exact-ids");
    String version = Run.of("--version").result().strip();
    assertThat(count(DATED, "@" + options, "-p", 2))
        .containsPattern("Made on \\d+ \\w+ \\d{4} by " + Pattern.quote(version))
        .contains(
            "On 10 March 2024", "staff.csv</code>", "--as-of 2024-03-10", "--exact-ids</code>")
        .contains("--duplicates each</code></dt><dd>Every row counts as a person")
        .doesNotContain("--parallelism", "--output");
  }

  @Test
  void showsAQueryButNoSecret() throws IOException {
    Path tables =
        new Folder(root)
            .file(
                "tables.sql",
                "CREATE TABLE unused_elsewhere (x INT) WITH ('connector' = 'jdbc', 'password' = 'hunter1');",
                "CREATE TABLE single (x INT) WITH ('connector' = 'datagen', 'number-of-rows' = '1');");
    String page =
        count(
            DATED,
            List.of("--tables", tables, "-D", "some.setting=hunter2"),
            "--sql",
            "SELECT dept FROM employee_left, single /*+ OPTIONS('fields.x.max'='7654321') */ -- hunter3\n"
                + "WHERE dept NOT IN ('hunter1', 'db://me:hunter5@host/x', 'db://host/x?sig=hunter6', 'pwd=hunter4')");
    assertThat(page)
        .contains(
            "--sql SELECT dept FROM employee_left", "tables.sql", "-D some.setting", "<td>A</td>")
        .doesNotContain("hunter", "7654321", "unused_elsewhere");
  }

  @Test
  void aCountHasTheHistoryThatDatesGive() throws IOException {
    assertThat(count(DATED + "\n3,A,,2019-01-01,Terminated"))
        .contains(
            "<td>2022-04</td><td class=\"n\">2</td>",
            "<td>2024-03<small>to 10 March</small></td><td class=\"n\">1</td>")
        .doesNotContain("No history");
  }

  @Test
  void aCountHasNoHistoryWhereItWouldBeFalse() throws IOException {
    Map<String, String> reasons =
        Map.of(
            DATED + "\n3,A,2020-01-01,,Terminated",
            "no date says when 1 person left",
            DATED + "\n3,A,,,Active",
            "no date says when 1 person started",
            "1,A,2023-01-01,,Active",
            "the roster has no leaver");
    for (Map.Entry<String, String> reason : reasons.entrySet()) {
      assertThat(count(reason.getKey()))
          .contains("No history is drawn, since " + reason.getValue())
          .doesNotContain("2024-02");
    }
  }

  @Test
  void aCountsHistoryBeginsWhereSnapshotsDo() throws IOException {
    String roster = "id,dept,day\n1,A,2023-12-31\n2,A,2023-12-31\n1,A,2024-02-29";
    assertThat(report("count", roster, "--snapshots", "day", "--as-of", "2024-03-10"))
        .contains(
            "<td>2024-01</td><td class=\"n\">2</td>",
            "<td>2024-03<small>to 10 March</small></td><td class=\"n\">1</td>")
        .doesNotContain("<td>2023-12");
  }

  @Test
  void aCutPeriodIsNamedByItsDays() throws IOException {
    assertThat(
            report(
                "trend",
                HEADER + "\n" + DATED,
                "--from",
                "2024",
                "--to",
                "2025-09",
                "--by",
                "year"))
        .contains(
            "<td>2024</td>",
            "<td>2025<small>to 30 September</small></td>",
            says("day", "30 September 2025"),
            says("last_period", "1 January 2025 to 30 September 2025 alone"),
            says("span", "1 January 2024 to 30 September 2025"));
  }

  @Test
  void aYearEarlierStandsOnlyWhereTheInputCanShowIt() throws IOException {
    String stayer = "id,dept,start,end\n1,A,2019-01-01,\n2,A,2019-01-01,2024-03-15\n";
    String old = stayer + "3,A,2019-01-01,2021-06-30\n";
    List<String> march = List.of("--from", "2024-03", "--to", "2024-03");
    assertThat(report("trend", old + "4,A,2023-03-02,2023-03-31", march))
        .contains(
            says("earlier_count", "3"), says("earlier_hired", "1"), says("earlier_left", "1"));
    // Only recent leavers; a missing start; a date that reads two ways in the year before.
    for (String roster : List.of(stayer, old + "4,A,,", old + "4,A,03/02/2023,")) {
      assertThat(report("trend", roster, march))
          .contains(says("earlier_hired", "–"), "data-needs=\"earlier_count\" hidden");
    }
  }

  @Test
  void turnoverEndsOnTheLastDayThatHasHappened() throws IOException {
    String roster = Staff.random(3, 200).csv();
    List<String> exported = List.of("--exported", "2024-06-12", "--from", "2024-01");
    String toDate = report("trend", roster, exported, "--to", "2024-06-12");
    String lastEnded = report("trend", roster, exported, "--to", "2024-05");

    assertThat(report("trend", roster, exported, "--to", "2024-12"))
        .contains(
            said(toDate, "turnover_12m"),
            said(toDate, "turnover_12m_note"),
            said(toDate, "earlier_turnover"),
            said(lastEnded, "turnover_note"),
            says("last_period", "2024-05 alone"))
        .doesNotContain(says("turnover_12m", "–"), says("earlier_turnover", "–"));
  }

  @Test
  void aSpanOfOverAYearHasNoYearEarlier() throws IOException {
    String roster = Staff.random(3, 200).csv();

    assertThat(report("trend", roster, "--from", "2023-07", "--to", "2024-06"))
        .doesNotContain(says("earlier_left", "–"));
    assertThat(report("trend", roster, "--from", "2023-06", "--to", "2024-06"))
        .contains(says("earlier_left", "–"), says("earlier_count", "–"));
  }

  private static String said(String page, String name) {
    return Pattern.compile(says(name, "[^<]*"))
        .matcher(page)
        .results()
        .findFirst()
        .orElseThrow()
        .group();
  }

  @Test
  void aYearEarlierBeginsWhereSnapshotsDo() throws IOException {
    String roster = "id,dept,day\n1,A,2023-01-31\n2,A,2023-01-31\n1,A,2024-03-31";
    assertThat(
            report("trend", roster, "--snapshots", "day", "--from", "2024-01", "--to", "2024-03"))
        .contains(says("earlier_count", "2"), says("earlier_left", "–"));
  }

  @Test
  void filtersAndWhatTheInputLacksAreWordedForAReader() throws IOException {
    assertThat(
            report(
                "trend",
                "id,dept,pay,start,end\n1,A,5,,\n2,A,5,2020-01-01,2024-02-10",
                List.of(
                    "--from", "2024", "--to", "2024", "--only", "dept!=B,C", "--only", "pay>=5")))
        .contains(
            ">Only where dept is not B and not C, and pay is at least 5<",
            ">Some people have no start date");
  }

  @Test
  void aComparisonHasEachRostersFilterAndStatuses() throws IOException {
    Path second = new Folder(root).file("payroll.csv", HEADER, "1,A,2020-01-01,,Active");
    assertThat(report("compare", HEADER + "\n" + DATED, "--against", second, "--only", "dept=A"))
        .contains("In the second roster: only where dept is A", "count in the first roster");
  }

  private static String says(String name, String text) {
    return "data-says=\"" + name + "\">" + text + "<";
  }

  /** 10 of 81 is 12.346%, which the CSV's four places would round up a second time. */
  @Test
  void roundsARateOnce() throws IOException {
    String rows =
        IntStream.range(0, 86)
            .mapToObj(id -> id + ",A,2020-01-01," + (id < 10 ? "2024-01-15" : ""))
            .collect(joining("\n"));
    assertThat(
            report(
                "trend",
                "id,dept,start,end\n" + rows,
                "--from",
                "2024-01-01",
                "--to",
                "2024-01-31"))
        .contains("12.3%<small>10 of 81</small>");
  }

  @Test
  void threeHundredDepartmentsOverSixtyMonthsTakeUnderTwoMegabytes() throws IOException {
    Random random = new Random(1);
    String rows =
        IntStream.range(0, 30_000)
            .mapToObj(
                id -> {
                  LocalDate start = LocalDate.of(2018, 1, 1).plusDays(random.nextInt(2500));
                  return "%d,고객 지원 %d,%s,%s,0.%d,%d"
                      .formatted(
                          id,
                          id % 300,
                          start,
                          start.plusDays(random.nextInt(3000)),
                          100 + id % 899,
                          id % 7);
                })
            .collect(joining("\n"));
    String page =
        report(
            "trend",
            "id,dept,start,end,fte,code\n" + rows,
            List.of(
                "--from",
                "2020-01-01",
                "--to",
                "2024-12-31",
                "--fte",
                "fte",
                "--voluntary",
                "code<5"));
    assertThat(page).contains("고객 지원 299", "<td>2024-12</td>");
    assertThat(page.getBytes(UTF_8)).hasSizeLessThan(2_000_000);
  }
}
