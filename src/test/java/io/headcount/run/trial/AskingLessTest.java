package io.headcount.run.trial;

import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.testing.InFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake that shows in the result needs no question, and one that hides in a number does. */
class AskingLessTest extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Name,Email,Department~Ann,a@x.test,A~Bob,b@x.test,A                          | A=2
          Last Name,Department~Lee,A~Lee,A~Kim,B                                       | A=2 B=1
          Department,Title,Salary~A,Clerk,100~A,Clerk,100                              | A=2
          Name,Kenmerk,Department~Ann,K-1,A~Bob,K-1,A~Cy,K-2,A                         | A=3
          id,Agency,AgencyID~1,Parks,P1~2,Parks,P2                                     | Parks=2
          Personalnummer,Bereich~1,Lager~2,Lager                                       | Lager=2
          Personalnummer,Abteilung,Zuordnung~1,A,Innen~2,A,Feld~3,A,Innen              | A=3
          id,dept,jméno~1,A,Jan~2,A,Eva~3,A,Ota~4,A,Jan                                | A=4
          id,dept,Pay Date~1,A,2030-06-27~2,A,2030-06-27                               | A=2
          id,dept,X1~1,A,2019-03-01~2,A,2020-01-31                                     | A=2
          id,dept,Position Start Date,Position End Date~1,A,2019-03-01,2020-01-31      | A=0
          id,dept,Contract From,Contract To~1,A,2019-03-01,2020-01-31~2,A,2019-03-01,  | A=1
          id,dept,Hire Date,Exit Date~1,A,43836,45747.0~2,A,43836,2958465~3,A,45901,   | A=1
          Employee Key,Department_Key,HireDateKey~1,7,20200615~2,7,20300615            | 7=1
          id,dept,Hire Date~1,A,2018_06_15~2,A,2030_07_20                              | A=1
          id,Name,dept~1,Ann Lee,A~2,Abolished,A                                       | A=1
          id,dept,Terminated~1,A,X~2,A,                                                | A=1
          id,dept,Active~1,A,*~2,A,~3,A,*                                              | A=2
          id,dept,Primary Job~1,A,*~1,B,~2,A,                                          | A=2
          Name,Department,Pay~Al Ho,A,10~Bo Li,A,20~,A,30~Cy Wu,B,5~Di Ng,B,7~,B,12 | A=2 B=2
          Name,Department,Pay~Al Ho,A,10~Bo Li,A,20~,A,25 | A=3
          Department,Longevity~A,0~A,0~B,450~B,610 | A=2 B=2
          id,dept~1,A~null,null                                                        | A=1
          """)
  void whatAnybodyCouldSeeIsNotAsked(String roster, String counts) {
    assertThat(exports.tried(roster, "--as-of 2025-06-30").said().replace(" B=0", ""))
        .isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ID,Kenmerk,dept,start~1,K-1,A,2019-01-07~2,K-1,B,2022-05-02                       | --id-column Kenmerk
          ID,Name,Department,Tunnus~1,Al Ho,A,7001~2,Bo Li,A,7002~3,Al Ho,A,7001~4,Bo Li,A,7002 | --id-column Tunnus
          ID,Name,Department,Born~1,Al Ho,A,1980-01-13~2,Al Ho,A,1980-01-13~3,Bo Li,A,1981-01-13 | --id-column Name --id-column Born
          Name,Department,Year~Al Ho,A,2023~Bo Li,A,2023~Al Ho,A,2024~Bo Li,A,2024 | --id-column Name
          Name,Department,Pay~Al Ho,A,51234~Bo Li,A,60000~Al Ho,A,51234 | --id-column Name
          Name,Email,Department~Al,a@x.test,A~Bo,b@x.test,A~Cy,c@x.test,A~A.,a@x.test,A~B.,b@x.test,A~C.,c@x.test,A | --id-column Email
          Department,Headcount~A,12~B,4 | --id-column none
          id,dept,In Role~1,A,Active~2,A,Moved on~3,A,Active | --status-column "In Role"
          Name,dept,Leave Status as of June 30~Al,A,ACTIVE~Bo,A,CEASED~Cy,A,ACTIVE | --status-column "Leave Status as of June 30"
          Naam,Osakond,2023,2024~Al Ho,Aa,100,200~Bo Li,Aa,110,210~Cy Wu,Bb,120,220 | --dept-column Osakond
          Name,Email,Department~Ann,a@x.test,A~Ann,a@x.test,B~Bo,b@x.test,A                 | --id-column Email
          Name,Born,Department~Ann,1990-03-14,A~Ann,1990-03-14,B~Bo,1985-01-01,A            | --id-column Name --id-column Born
          Name,Department~Al Ho,A~Bo Li,A~Cy Wu,A~Al Ho,B~Bo Li,B~Cy Wu,B                   | --id-column Name
          Name,Department,Effective Date~Al,A,2020-01-06~Al,B,2021-01-04                    | --id-column Name
          id,etunimi,osasto~1,Jan,Aa~2,Jan,Bb~3,Eva,Bb~4,Ota,Aa~5,Iva,Bb~6,Eva,Aa           | --dept-column osasto
          id,Title,Division,Team~1,Cook,A,X~2,Cook,A,Y~3,Cook,A,Y                           | --dept-column Team
          id,dept,X1,X2~1,A,1980-02-03,2026-01-05~2,A,2026-02-03,2024-01-08                 | --start-column X2
          id,dept,työ~1,A,töissä~2,A,töissä~3,A,töissä~4,A,eronnut                          | --status-column työ
          id,dept,työ~1,A,myyjä~2,A,myyjä~3,A,siivooja~4,A,siivooja                         | --status-column none
          id,dept,Action,Effective Date~1,A,Hire,2020-01-06~1,A,Shuffle,2021-01-04~2,A,Termination,2021-01-04 | --left-when Action=Termination
          id,dept,Status,Exit Date~1,A,Active,2025-12-15~2,A,Terminated,2025-10-31          | --exported 2025-12-15
          id,dept~1,A~,A                                                                    | --id-column none
          id,dept,start~1,A,2020-01-06~2,A,2020-13-45                                       | --start-column none
          """)
  void theLikeliestChoiceComesFirst(String roster, String choice) throws IOException {
    DryRun asked =
        exports.tried(roster, "--as-of " + (roster.contains("Exit") ? "2026-01-31" : "2025-06-30"));

    assertThat(
            asked.next().shown().get(0).options().stream()
                .map(Option::toString)
                .collect(joining(" ")))
        .isEqualTo(choice);
  }

  @Test
  void aRunThatMatchesPeopleStillAsksForTheirId() {
    String roster = "Name,Email,Department~Ann,a@x.test,A~Bob,b@x.test,A";

    assertThat(exports.tried(roster, "", "--retired", exports.file("r.txt", "a@x.test")).said())
        .isEqualTo("WHICH_ID");
    assertThat(exports.run("compare ./e.csv --against ./e.csv").refusal())
        .contains("In the first roster", "--id-column Email");
    exports.file("hr/2025-01.csv", "Title,Department~Cook,A");
    exports.file("hr/2025-02.csv", "Title,Department~Cook,A");
    assertThat(DryRun.of("--employees", root.resolve("hr")).said()).isEqualTo("WHICH_ID");
  }

  @Test
  void whatFollowsFromAFirstNameIsNoStatus() {
    IntFunction<String> row =
        id -> "~%s,A,%s,%s".formatted(id, "Nä" + (char) ('a' + id % 20), "%s");
    String follows =
        IntStream.range(0, 60)
            .mapToObj(id -> row.apply(id).formatted(id % 2 == 0 ? "mies" : "nainen"))
            .collect(joining());
    String varies =
        IntStream.range(0, 60)
            .mapToObj(id -> row.apply(id).formatted(id % 3 == 0 ? "mies" : "nainen"))
            .collect(joining());

    assertThat(exports.tried("id,dept,etunimi,laji" + follows, "").said()).isEqualTo("A=60");
    assertThat(exports.tried("id,dept,etunimi,laji" + varies, "").said())
        .isEqualTo("POSSIBLE_STATUS");
  }

  @Test
  void sevenChoicesAreShownAndInspectListsAll() throws IOException {
    String header = IntStream.range(0, 10).mapToObj(at -> ",X" + at).collect(joining());
    String rows =
        IntStream.range(0, 4)
            .mapToObj(id -> "~" + id + ",Red".repeat(9) + ",Own" + id)
            .collect(joining());

    Question question = exports.tried("id" + header + rows, "").next();

    assertThat(question.shown())
        .hasSize(7)
        .last()
        .extracting(Question.Choice::options)
        .isEqualTo(List.of(Setting.DEPT_COLUMN.to(Setting.NONE)));
    assertThat(question.choices()).hasSize(11).last().matches(Question.Choice::fails);
    assertThat(exports.run("inspect ./e.csv").result())
        .contains("11. --dept-column X9", "most people would be alone");
  }

  @Test
  void aQuestionNamesTheValueInDoubtAndCountsNoChoiceThatLeadsToBadRows() {
    assertThat(exports.tried("id,dept,Status~1,A,Active~2,A,Contract Change", "").text())
        .contains("Does \"Contract Change\" mean that the person has left?");
    assertThat(exports.tried("id,dept,X1~1,A,~2,A,2020-01-31~3,A,Mar 2020", "").text())
        .containsPattern("--end-column X1 +dates.*but then: unreadable date, 1 row");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A;Ann Lee;2020-07-12;7600.0~A;Bob Kim;2019-08-22;5400.0", "A,Ann~A,Bob"})
  void aFirstRowThatIsLikeTheRestIsAPerson(String roster) {
    assertThat(exports.tried(roster, "--dept-column 'column 1' --status-column none").said())
        .isEqualTo("A=2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'E1':{'department':'A'},'E2':{'department':'A','skills':[]}}",
        "{~'staff':{'E1':{'department':'A'},~'E2':{'department':'A'}}}",
        "[{'id':'E1','descriptor':'Al','department':{'id':'o1','descriptor':'A'}},{'id':'E2','descriptor':'Bo','department':{'id':'o1','descriptor':'A'}}]"
      })
  void jsonMayKeyItsRecordsAndDescribeItsReferences(String json) {
    assertThat(
            DryRun.of(
                    "--employees",
                    exports.file("e.json", json.replace('\'', '"')),
                    "--retired",
                    exports.file("r.txt", "E2"))
                .said())
        .isEqualTo("A=1");
  }

  @Test
  void aLevelInARetiredListCallsNothingOff() {
    assertThat(
            exports
                .tried(
                    "id,dept~1,A~2,A", "", "--retired", exports.file("r.csv", "id,Job Level~1,L4"))
                .said())
        .isEqualTo("A=1");
  }

  @Test
  void theSheetThatFillsMostRolesComesFirst() throws IOException {
    Path book =
        new TinyWorkbook()
            .sheet("Few", rows(row(text("id"), text("dept")), row(number("1"), text("A"))))
            .sheet(
                "More",
                rows(
                    row(text("id"), text("dept"), text("Status")),
                    row(number("1"), text("A"), text("Active"))))
            .write(root.resolve("e.xlsx"));

    assertThat(DryRun.of("--employees", book).next().shown().get(0).options())
        .containsExactly(Setting.SHEET.to("More"));
  }
}
