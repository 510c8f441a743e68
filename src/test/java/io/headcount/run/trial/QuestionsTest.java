package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.rules.Setting;
import io.headcount.testing.InFolder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What has two readings that give different answers is asked about, and no guess is proposed. */
class QuestionsTest extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          id,dept,X1,Exit Date~1,A,2019-03-01,~2,A,2024-05-01, | --as-of 2022-12-31 | --start-column X1 | A=1
          id,dept,X1~1,A,current~2,A,2020-01-31 | | --end-column X1 | A=1
          id,dept,X1,X2,X3~1,A,1980-02-03,2019-03-01,~2,A,1990-02-03,2019-04-01,2020-01-31~3,A,1985-01-01,2024-01-01, | --as-of 2022-01-01 | --start-column X2;--end-column X3 | A=1
          id,dept,Date of Retirement,X1~1,A,2045-08-31,~2,A,2041-02-28,2023-06-30 | | --end-column "Date of Retirement" --end-column X1 | A=1
          id,dept,Resignation Date,Relieving Date~1,A,2024-05-02,2024-07-31 | --as-of 2024-06-30 | --end-column "Relieving Date" | A=1
          id,dept,exit_date,deleted_at~1,A,,~2,A,2023-01-31,~3,A,,2023-05-04 10:11:12 | | --end-column exit_date --end-column deleted_at | A=1
          id,dept,Hire Date,Exit Date,Joined Again~1,A,2015-01-05,2018-06-29,2021-03-01 | | --rehire-column "Joined Again" | A=1
          id,dept,Exit Date,Notes~1,A,,~2,A,,Retired | | --left-when Notes=Retired | A=1
          id,dept,Exit Date,Termination~1,A,,~2,A,,~3,A,,X | | --left-when 'Termination!=' | A=2
          id,dept,Status~1,A,Active~2,A,Z7~3,A,Terminated~4,A,Deactivated | | --left-when Status=Z7;--left-when Status=Deactivated | A=1
          id,dept,Status~1,A,Z7~2,A,Terminated | | --left-when Status=Terminated | A=1
          id,dept,Contract End Date,Status~1,A,2021-01-31,Active~2,A,,Active~3,A,,Terminated | | --end-column none | A=2
          id,dept,Termination Date,Date Resignation Submitted~1,A,2024-07-31,2024-05-01 | --as-of 2024-06-30 | --end-column "Termination Date" | A=1
          id,dept,Account Enabled~1,A,true~2,A,false | | --left-when "Account Enabled=false" | A=1
          id,dept,Reason for Leaving~1,A,~2,A,more money | | --left-when 'Reason for Leaving!=' | A=1
          id,dept,Status,Remark~1,A,Active,new desk~2,A,Active,Deceased | | --left-when Remark=Deceased | A=1
          id,dept,Status,Remark~1,A,Terminated,~2,A,Active,Deceased | | --status-column Status | A=1
          id,dept,Status,Attrition~1,A,Active,Yes~2,A,Terminated,Yes~3,A,Active,No | | --status-column Status | A=2
          EMPLID,DEPTID,EMPL_STATUS~1,A,A~2,A,T~3,A,L~4,A,R | | --left-when EMPL_STATUS=T;--left-when EMPL_STATUS=R | A=2
          id,dept,status,end~1,A,Z1,~2,A,Z3,2020-01-31~3,A,Z1, | | --left-when status=Z3 | A=2
          id,dept,status,end~1,A,Active,2018-06-30~2,A,Active, | | --status-column none | A=1
          id,dept,status,end~1,A,Active,2190-12-31~2,A,Terminated,2190-12-31 | | --end-column none | A=1
          id,dept,end~1,A,31-DEC-99~2,A,31-DEC-99~3,A,15-MAY-11 | | --no-date 31-DEC-99 | A=2
          id,dept,end~1,A,unknown~2,A,2020-01-31 | | --no-date unknown | A=1
          id,dept,start~1,A,2020-01-31T23:00:00Z~2,A,2024-06-30T22:00:00Z | --as-of 2024-06-30 | --time-zone +02:00 | A=1
          id,dept,end~1,A,03.04.2024 | --as-of 2024-03-20 | --date-order dmy | A=1
          id,dept,Department~1,A,X~2,A,Y | | --dept-column dept | A=2
          id,name,dept~1,Kim,A~1,Lee,B | | --duplicates each | A=1 B=1
          id,name,dept~1,Kim,A~1,Kim,B | | --duplicates latest | A=0 B=1
          id,dept~1,A~2,#BEZUG! | | --skip-bad-rows | A=1
          id,dept,Pay~1,A,"50,000"~2,A,900 | --only "Pay>1000" | --decimal-mark point | A=1
          id,dept,Hours~1,A,20~2,A,40~3,A,40 | --fte Hours | --full-time 40 | A=3
          id,dept,FTE~1,A,1~2,A,1.75 | --fte FTE | --full-time 1 | A=2
          id,dept,Leave Flag~1,A,0~2,A,1~3,A,0 | | --status-column "Leave Flag" | UNCLEAR_STATUS
          id,dept,End Date,State~1,A,,Running~2,A,2190-06-30,Expired | | --left-when State=Expired | GONE_BUT_NOT_ENDED
          id,dept,Status~1,A,Active~2,A,Leaving~3,A,Terminated | | --left-when Status=Terminated | A=2
          id,dept,Status~1,A,Active~2,A,>90 days away | | --left-when "Status=-,>90 days away" | A=1
          id,dept,Leaving~1,A,No~2,A,Yes | | --status-column none | A=2
          id,Area,Progreso del curso~1,A,Terminado~2,A, | | --status-column none | A=2
          Name,dept,Effective Date,Badge~Al,A,2020-01-06,41~Al,B,2021-01-06,43~Bo,A,2020-01-06,52 | | --id-column Name | A=1 B=1
          id,Function,Crew~1,A,Red~2,A,Red | | --dept-column Function | A=2
          id,First Name,Last Name,dept~1,Ada,Smith,A~2,TBH,Engineer,A~3,Vacant,Clerk,A | | --only 'First Name!=TBH,Vacant' | A=1
          id,dept,Desk~1,A,Left | | --status-column none | A=1
          id,Name,dept~1,Kim,A~2,Open,A | | --only 'Name!=Open' | A=1
          id,Name,dept~1,Kim,A~2,Open,A | | --only 'Name!=(vacant)' | A=2
          id,dept,status~1,A,Active~2,A,TBD | | --left-when status=TBD | A=1
          ID,Employee Number,dept~H1,,A~H2,17,A | | --id-column ID | A=2
          ID,Source Employee ID,dept,start~1,7,A,2020-01-06~2,7,B,2021-01-04 | | --id-column "Source Employee ID" | A=0 B=1
          id,etunimi,osasto~1,Aino,A~2,Eino,A~3,Aino,B | | --dept-column osasto;--status-column none | A=2 B=1
          id,Division,Team~1,A,X~2,A,X | | --dept-column Team | X=2
          id,Previous Department~1,A~2,A | | --dept-column none | (all)=2
          id,dept,Project Exit Date~1,A,~2,A,2020-01-31 | | --end-column none | A=2
          id,dept,Quit Date,X1~1,A,,2021-01-31~2,A,2020-01-31, | | --end-column "Quit Date" | A=1
          Month,id,dept~2024-01,1,A~2024-01,2,A~2024-01,3,A~2024-02,1,B | --start-column none --end-column none | --duplicates latest | A=2 B=1
          """)
  void aGuessIsAChoiceAndNoCommand(String roster, String options, String choices, String said) {
    DryRun asked = exports.tried(roster, options);
    assertThat(asked.pasted()).as(asked.text()).isEmpty();
    assertThat(asked.choosing(choices.split(";", -1)).said()).isEqualTo(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          id,dept,quit_flag~1,A,0~2,A,1 | --left-when quit_flag=1 | A=1
          id,dept,Birth Date,Offboarded On~1,A,1980-02-03,~2,A,1981-02-03,2020-01-31 | --end-column "Offboarded On" | A=1
          id,dept,Onboarded On,Exit Date~1,A,2019-03-01,~2,A,2190-05-01, | --start-column "Onboarded On" | A=1
          id,dept,Status~1,A,Active~2,A,ausgeschieden~3,A,aktiv | --left-when Status=ausgeschieden | A=2
          Month,id,dept~2024-01,1,A~2024-01,2,A~2024-01,3,A~2024-02,1,B~2024-02,2,A | --snapshots Month | A=1 B=1
          """)
  void whatNameAndValuesSpeakForIsProposed(String roster, String proposal, String counts) {
    DryRun asked = exports.tried(roster, "");
    assertThat(asked.ending()).as(asked.text()).isEqualTo(proposal);
    assertThat(asked.pasted().orElseThrow().said()).isEqualTo(counts);
  }

  @Test
  void noProposalUndoesAnOption() {
    assertThat(exports.tried("id,dept,quit_flag~1,A,0~2,A,1~3,A,0", "--left-when id=3").ending())
        .isEqualTo("<CHOICE>");
  }

  @Test
  void eachChoiceShowsWhatItsColumnHoldsAndWhatItWouldCount() {

    assertThat(
            exports
                .tried(
                    "id,dept,X1,X2~1,A,1980-02-03,~2,A,1991-02-03,2020-01-31~3,A,1985-01-01,~4,A,1975-01-01,2021-05-31",
                    "--as-of 2022-01-01")
                .text()
                .lines())
        .endsWith(
            "  Which column holds the last day of those who left? The counts are for 2022-01-01.",
            "   1. --end-column X2    counts 2 | dates from 2020 to 2021, 50% empty",
            "   2. --end-column none  counts 4 | none does");
  }

  @Test
  void theTotalsOfALargeInputSayThatTheyAreOfItsFirstRows() {
    String rows =
        IntStream.range(0, 21_000).mapToObj(id -> id + ",A," + id % 2).collect(joining("~"));
    assertThat(exports.tried("id,dept,quit~" + rows, "").text())
        .contains("of the first 20,000 rows only", "counts 10,000");
  }

  @Test
  void oneRunAsksEverythingAndShowsNobodysOwnData() {
    DryRun asked =
        exports.tried(
            "Tunnus,Who,Osasto,Tulo,D1,D2~1,Kim Minsu,Red,41234,2019-03-01,~2,Lee Ana,Red,52345,2019-04-01,2020-01-31~3,Bo Chen,Red,63456,2024-04-01,",
            "--as-of 2022-01-01");
    assertThat(asked.ending())
        .isEqualTo("--dept-column <COLUMN> --start-column <COLUMN> --end-column <COLUMN>");
    assertThat(asked.text())
        .contains("1 value: \"Red\"", "numbers from 41000 to 64000")
        .doesNotContain("Kim", "Lee", "Chen", "41234", "63456");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Číslo,Jméno,Oddělení,Stav~1,Ola,A,zaměstnán~2,Jan,A,propuštěn~3,Ewa,A,zaměstnán",
        "Tunnus,Osasto,Tila~1,A,palveluksessa~2,A,eronnut~3,A,palveluksessa",
        "id,dept,Κατάσταση~1,A,ενεργός~2,A,απολυμένος~3,A,ενεργός",
        "id,dept,EMP_STATUS_CD~1,A,10~2,A,90~3,A,10",
        "id,dept,X1~1,A,A~2,A,T~3,A,A",
        "id,dept,Poissa~1,A,0~2,A,1~3,A,0",
        "id,dept,Sluttet?~1,A,No~2,A,Yes~3,A,No",
        "id,dept,Pois~1,A,E~2,A,K~3,A,E",
        "id,dept,With Company~1,A,Y~2,A,N~3,A,Y",
        "id,dept,Exit Date,Leave Flag~1,A,,0~2,A,,X~3,A,,0",
        "ID,Department,Palvelussuhde~1,A,Voimassa~2,A,Ei voimassa~3,A,Voimassa",
        "id,dept,Employment Status,Stat~1,A,Full-Time,A~2,A,Part-Time,T~3,A,Full-Time,A",
        "id,dept,Phase~1,A,Active~2,A,Wound up~3,A,Active"
      })
  void aStatusInUnknownWordsIsNeverPassedOverAndNeverProposed(String roster) {
    List<List<String>> rows =
        Stream.of(roster.split("~", -1)).map(line -> List.of(line.split(",", -1))).toList();
    List<String> names = rows.get(0);
    int status = names.size() - 1;
    DryRun asked =
        exports.tried(
            roster,
            "--id-column "
                + names.get(0)
                + " --dept-column "
                + names.get(rows.get(1).indexOf("A")));
    assertThat(asked.text()).doesNotContain("Ola", "Jan", "Ewa");
    assertThat(asked.pasted()).isEmpty();
    DryRun askedForValues =
        asked.said().equals("POSSIBLE_STATUS")
            ? asked.choosing(Setting.STATUS_COLUMN.to(names.get(status)).toString())
            : asked;
    assertThat(askedForValues.pasted()).isEmpty();
    assertThat(
            askedForValues
                .choosing(
                    Setting.LEFT_WHEN
                        .to(names.get(status) + "=" + rows.get(2).get(status))
                        .toString())
                .said())
        .isEqualTo("A=2");
  }

  @Test
  void wordsComeBeforeNumbersAsDepartmentsAndDatesAreNoStatus() {
    assertThat(
            exports
                .tried("id,Taso,Osasto,Loppu~1,4,Red,NULL~2,4,Red,NULL~3,5,Red,2020-01-31", "")
                .text())
        .containsSubsequence("--dept-column Osasto", "--dept-column Taso")
        .contains("--end-column Loppu")
        .doesNotContain("--status-column Loppu");
  }

  @Test
  void aRetiredListIsAskedAboutToo() {
    assertThat(retired("id,X1~1,2024-06-30").choosing("--retired-date-column X1").said())
        .isEqualTo("A=2");
    assertThat(
            retired("id,status~1,Z9~2,Approved")
                .choosing("--retired-when status=Z9", "--retired-when status=Approved")
                .said())
        .isEqualTo("A=0");
    assertThat(
            retired("id,Stage~1,Completed~2,Active")
                .choosing("--retired-when Stage=Completed")
                .said())
        .isEqualTo("A=1");
    assertThat(retired("Employee ID,id~77,1").choosing("--retired-id-column id").said())
        .isEqualTo("A=1");
  }

  @Test
  void aRetiredListMayHaveNoHeaderEither() {
    String options =
        "--no-header --id-column \"column 1\" --dept-column \"column 2\" --as-of 2025-01-01";
    for (String list :
        List.of("2,2024-01-01", "2,2024-01-01~3,2026-01-01", "id,date~2,2024-01-01", "2")) {
      DryRun run = exports.tried("1,A~2,A~3,A", options, "--retired", exports.file("r.csv", list));
      assertThat(
              (run.questions().isEmpty() ? run : run.choosing("--retired-date-column \"column 2\""))
                  .said())
          .as(list)
          .isEqualTo("A=2");
    }
  }

  @Test
  void freeTextIsNeverShown() {
    assertThat(exports.tried("id,dept,Status,Notes~1,A,Active,Dismissed (in rehab)", "").text())
        .contains("\"Notes\"")
        .doesNotContain("rehab");
    assertThat(exports.tried("id,dept,Exit Reason~1,A,~2,A,cancer treatment", "").text())
        .contains("\"Exit Reason\"")
        .doesNotContain("cancer");
  }

  private DryRun retired(String list) {
    return exports.tried(
        "id,dept~1,A~2,A", "--as-of 2024-01-01", "--retired", exports.file("r.csv", list));
  }
}
