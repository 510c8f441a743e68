package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Setting;
import io.headcount.run.Command;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FirstStepsIT extends InFolder {
  private Path staff;

  @BeforeEach
  void prepareInputs() {
    staff =
        exports.file(
            "e.csv",
            "id,Org Unit,Hire Date,Exit Date~1,Sales,2020-01-06,~2,Sales,2020-01-06,2024-02-15~3,Legal,2020-01-06,");
  }

  @Test
  void aTerminalGetsATableWithATotalAndAPipeGetsRecords() {
    assertThat(Run.onScreen("count", staff).result())
        .isEqualTo(
            """
        Org Unit  People
        Legal          1
        Sales          1
        Total          2
        """);
    assertThat(Run.of("count", staff).result())
        .isEqualTo("EmployeeLeft(Legal,1)\nEmployeeLeft(Sales,1)\n");
    assertThat(Run.onScreen("count", staff, "--running").result())
        .startsWith("EmployeeLeft(Sales,1)");
    assertThat(Run.onScreen("trend", staff, "--from", "2024-02", "--to", "2024-02").result())
        .contains("Period", "At start", "Moved in", "66.67%")
        .containsPattern("2024-02 +Total +3 ")
        .doesNotContain("_");
  }

  @ParameterizedTest
  @CsvSource({
    "./e.csv, Name a command before the file",
    "watch, Name one folder or topic",
    "watch ./a --employees ./b, Name one folder or topic"
  })
  void aShortFormThatFallsShortSaysWhatItLacks(String line, String hint) {
    Run run = exports.run(line);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(hint);
  }

  @Test
  void onAPastDayTheSummaryTellsOfLeaversWithNoDate() {
    Path undated = exports.file("u.csv", "id,dept,status~1,A,Active~2,A,Terminated");

    assertThat(Run.of("count", undated, "--as-of", "2021-01-01").err())
        .contains("Leavers with no date: 1, taken to have left before this day\n");
    assertThat(Run.of("count", undated).err()).doesNotContain("no date");
  }

  @Test
  void aTrendWithNoSpanIsOfTheTwelveMonthsToToday() {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());

    assertThat(
            Exports.cells(
                Run.of("trend", staff, "--dept-column", "none").result(), "first_day", "last_day"))
        .hasSize(12)
        .endsWith(today.withDayOfMonth(1) + " " + today);
  }

  @ParameterizedTest
  @ValueSource(strings = {"./hr --snapshots names", "./all.csv --snapshots Month"})
  void snapshotsGiveTheirOwnSpan(String input) {
    exports.file("hr/2025-01.csv", "id,dept~1,A");
    exports.file("hr/2025-03.csv", "id,dept~1,A~2,A");
    exports.file("all.csv", "Month,id,dept~2025-03,1,A~2025-01,1,A~2025-03,2,A");

    assertThat(Exports.cells(exports.run("trend " + input).result(), "period", "closing"))
        .containsExactly("2025-02 1", "2025-03 2");
  }

  @ParameterizedTest
  @CsvSource({
    "count ./e.csv --retired ./r.csv ./r.csv, 2",
    "compare ./e.csv --against ./e.csv ./e.csv, 2",
    "count --retired ./r.csv ./e.csv, 0",
    "count ./e.csv ./e.csv, 0"
  })
  void aGlobThatTheShellHasExpandedAddsNothingToTheRoster(String line, int status) {
    exports.file("r.csv", "id~1");

    assertThat(exports.run(line).status()).isEqualTo(status);
  }

  @Test
  void oneRunWritesSeveralFiles() {
    assertThat(
            exports
                .run("count ./e.csv --totals --output ./a.csv --output ./b.html --output ./c.xlsx")
                .result())
        .isEmpty();

    assertThat(exports.folder().path("a.csv")).hasContent("dept,count\nLegal,1\nSales,1\n(all),2");
    assertThat(exports.folder().path("b.html")).content().contains("data-says=\"count\">2<");
    assertThat(exports.folder().path("c.xlsx")).isNotEmptyFile();
  }

  @Test
  void theSummarySaysOnlyWhatIsThere() {
    assertThat(Run.of("count", exports.file("bare.csv", "id,dept~1,A")).err())
        .contains("Rows read: 1 = 1 counted\n")
        .doesNotContain("End dates");
    assertThat(Run.of("count", staff).err())
        .contains("End dates: a person still counts on their end date\n");
  }

  @ParameterizedTest
  @EnumSource(Command.class)
  void theHelpBeginsWithExamplesAndListsEveryOption(Command verb) {
    String help = Run.of(verb, "--help-all").result();

    assertThat(help).containsSubsequence("Examples:", "headcount " + verb, "Usage:");
    assertThat(Syntax.of(verb).options())
        .filteredOn(option -> option.userObject() instanceof Setting)
        .allSatisfy(
            option ->
                assertThat(help)
                    .containsPattern("(?m)^ +(?:-p, )?" + option.longestName() + "\\b"));
  }

  @ParameterizedTest
  @EnumSource(Command.class)
  void theEverydayHelpFitsOneScreenAndSaysHowToSeeTheRest(Command verb) {
    String help = Run.of(verb, "--help").result();

    assertThat(help.lines()).hasSizeLessThanOrEqualTo(28).allMatch(line -> line.length() <= 100);
    assertThat(help)
        .containsSubsequence("Examples:", "Usage:", "headcount " + verb + " --help-all");
  }

  @Test
  void theCommonOptionsComeFirstAndFlinksLast() {
    assertThat(Run.of("count", "--help-all").result())
        .containsSubsequence(
            "What to count:",
            "--as-of=",
            "--output=",
            "--only=",
            "--per=",
            "--id-column=",
            "--jar=",
            "Flink:",
            "--parallelism=");
  }

  @Test
  void aQuestionWithOneChoiceLeftIsNotAsked() {
    Run run = exports.count("id,Token~1,Aa~2,Bb~3,Cc~4,Dd", "");

    assertThat(Exports.counts(run)).isEqualTo("(all)=4");
    assertThat(run.err()).contains("Assumed: --dept-column none");
    assertThat(exports.count("id,dept~1,A", "", "--retired", exports.file("r.txt", "7")).refusal())
        .contains("--allow-unmatched");
  }

  @Test
  void aNumberMayHaveAnExponentAndAPlanMayHaveScenarios() {
    Path plan =
        exports.file("p.csv", "Department,Type,Headcount~A,Actual,2~A,Budget,5~A,Forecast,3");

    Run run =
        exports.count(
            "id,dept,FTE~1,A,1.0E+00~2,A,5.0E-01", "--fte FTE --format csv", "--plan", plan);

    assertThat(Exports.cells(run.result(), "fte", "plan")).containsExactly("1.50 5");
  }
}
