package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinIT extends InFolder {

  @BeforeEach
  void prepareInputs() {
    exports.file(
        "e.csv", "id,dept,type,Exit Date~1,A,Staff,~2,A,Temp,~3,A,Staff,~4,A,Staff,2020-01-31");
    exports.file(
        "p.csv",
        "Employee ID,Gender,Hours,DOB,type,Note~001,F,0.5,1960-01-31,x,a~2,M,1,2020-01-31,x,b~2,M,1,2020-01-31,x,c~7,F,1,,x,d~4,M,,,x,e");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    --per Gender                       | A,(none),1 A,F,1 A,M,1
    --per Gender --per type            | A,(none),Staff,1 A,F,Staff,1 A,M,Staff,0 A,M,Temp,1
    --per age:50                       | A,under 50,1 A,50 or more,1 A,(none),1
    --only Gender=F                    | A,1
    --only Gender!=F                   | A,2
    --only Gender=F,M --fte Hours      | A,2,1.50
    --only type=Staff --only Hours<0.8 | A,1
    """)
  void itsColumnsServeWhereTheRostersDo(String options, String rows) {
    Run run = exports.run("count ./e.csv --with ./p.csv --format csv " + options);

    assertThat(run.result().lines().skip(1).collect(joining(" "))).isEqualTo(rows);
    assertThat(run.err()).contains("person whom a joined table lacks (1)", "Joined rows read: 5");
  }

  @Test
  void aFilterOnAJoinedStatusMayNotDropLeaversFromThePast() {
    exports.file("s.csv", "id,Status~1,Active~2,Active~3,On Leave~4,Terminated");
    String count = "count ./e.csv --with ./s.csv --only Status=Active";

    assertThat(exports.run(count + " --as-of 2020-01-15").refusal())
        .contains("leaver whom a filter drops", "id \"4\"");
    assertThat(Exports.counts(exports.run(count))).isEqualTo("A=2");
    assertThat(Exports.counts(exports.run(count + " --as-of 2020-01-15 --only type=Temp")))
        .isEqualTo("A=1");
  }

  @Test
  void severalTablesFillTheListOfPeople() {
    exports.file("q.csv", "Badge,Desk~3,north");

    exports
        .run(
            "count ./e.csv --with ./q.csv --with ./p.csv --with-id-column Badge --people ./out.csv --people-column desk --people-column type --people-column Gender")
        .result();

    assertThat(exports.folder().path("out.csv"))
        .content()
        .satisfies(
            csv ->
                assertThat(Exports.cells(csv, "id", "Desk", "type", "Gender"))
                    .containsExactly("1  Staff F", "2  Temp M", "3 north Staff ", "4  Staff M"));
  }

  @Test
  void rowsThatDifferInAColumnInUseAreRefusedWithBothLines() {
    assertThat(exports.run("count ./e.csv --with ./p.csv --per Note").refusal())
        .contains("p.csv line 4", "p.csv line 3");
  }

  @Test
  void aWorkingTimeThatNobodyStatesIsRefusedWhereItCounts() {
    assertThat(exports.run("count ./e.csv --with ./p.csv --fte Hours").refusal())
        .contains("no working time, 1 row", "id \"3\"");
  }

  @Test
  void itsQuestionsAreAnsweredByItsOwnOptions() {
    exports.file("q.csv", "Badge,Desk~x9,north");

    assertThat(Exports.lastLine(exports.run("count ./e.csv --with ./q.csv --per Desk")))
        .endsWith("--with-id-column <COLUMN>");
    assertThat(
            exports.run("count ./e.csv --with ./q.csv --per Desk --with-id-column Badge").refusal())
        .contains("nobody of the roster", "--allow-unmatched");
  }

  @Test
  void aPersonsWorkingTimeCountsOnceWhateverTheirJobs() {
    exports.file("e.csv", "id,dept,Primary Job~1,A,Y~1,B,N");

    assertThat(exports.run("count ./e.csv --with ./p.csv --fte Hours").result())
        .endsWith("A,1,0.50\nB,0,0.00\n");
  }

  @Test
  void aTableThatServesNoColumnIsNamed() {
    assertThat(exports.run("count ./e.csv --with ./p.csv").err()).contains("Not joined: ");
  }

  @Test
  void aColumnThatTwoTablesHaveIsRefused() {
    exports.file("q.csv", "id,Gender~1,M");

    assertThat(exports.run("count ./e.csv --with ./p.csv --with ./q.csv --per Gender").refusal())
        .contains("p.csv and", "q.csv have a column");
  }
}
