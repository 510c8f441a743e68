package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Exports with one sure reading, or whose other readings cannot matter, are counted with no
 * question.
 */
class ReadingIT extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Personalnummer;Abteilung;Eintritt;Austritt~1;A;15. März 2020;~2;A;01.02.2020;30.06.2023~3;B;01.03.2025; | A=1 B=0
      Matricule;Service;Date d'embauche;Statut~1;A;15/01/2020;Actif~2;A;01/02/2020;Sorti~3;B;01/03/2025;Actif | A=1 B=0
      Legajo,Departamento,Fecha de ingreso,Fecha de cese~1,A,15/01/2020,~2,A,01/02/2020,30/06/2023~3,B,01/03/2025, | A=1 B=0
      Matrícula;Setor;Data de Admissão;Situação~1;A;15/01/2020;Férias~2;A;01/02/2020;Demitido~3;B;01/03/2025;Ativo | A=1 B=0
      사번,부서,입사일,퇴사일~1,A,2020-01-15,재직중~2,A,2020-02-01,2023-06-30~3,B,2025-03-01, | A=1 B=0
      従業員番号,所属,入社年月日,在籍区分~1,A,2020/1/15,休職~2,A,2020/2/1,退職~3,B,2025/3/1,在籍 | A=1 B=0
      員工編號,部門,到職日,離職日~1,A,2020-01-15,~2,A,2020-02-01,2023-06-30~3,B,2025-03-01, | A=1 B=0
      Employee ID,Supervisory Organization,Hire Date,Active Status~1,A,2020-01-15,Yes~2,A,2020-02-01,No~3,B,2025-03-01,Yes | A=1 B=0
      Associate ID,File Number,Home Department,Hire Date,Position Status~1,7,A,2020-01-15,Leave~2,8,A,2020-02-01,Terminated~3,9,B,2025-03-01,Active | A=1 B=0
      Employee #,Department,Hire Date,Status,Employment Status~1,A,2020-01-15,Active,Full-Time~2,A,2020-02-01,Inactive,Terminated~3,B,2025-03-01,Active,Intern | A=1 B=0
      PERSON_ID,PERSON_NUMBER,DEPARTMENT_NAME,DATE_START,ACTUAL_TERMINATION_DATE~71,1,A,2020-01-15,4712-12-31~72,2,A,2020-02-01,2023-06-30~73,3,B,2025-03-01, | A=1 B=0
      ID,Department,Date of Joining,Date Of Retirement,Relieving Date,Status~HR-1,A,2020-01-15,2055-01-31,,Active~HR-2,A,2020-02-01,2051-05-31,2023-06-30,Left~HR-3,B,2025-03-01,,,Active | A=1 B=0
      """)
  void languagesAndSystemsAreKnown(String roster, String counts) {
    assertThat(exports.tried(roster, "--as-of 2024-12-31").said()).isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      # Columns with no role.
      id,dept,Phase~1,A,Active~2,A,Resigned~3,A,On Leave | | A=2
      id,dept,Terminated~1,A,~2,A,2020-01-31 | | A=1
      id,dept,Terminated~1,A,~2,A,Y | | A=1
      id,dept,X1,Exit Date~1,A,2019-03-01,~2,A,2020-05-01, | | A=2
      id,dept,Hire Date,X1~1,A,2019-03-01,1980-02-03~2,A,2020-05-01,1991-04-05 | | A=2
      id,dept,Status,Badge Used~1,A,Active,2024-01-05~2,A,Active,2024-02-05~3,A,Terminated,2022-01-01 | | A=2
      id,dept,Marital Status,Attrition Risk,Leave Balance~1,A,Separated,Yes,1 | | A=1
      id,dept,Exit Date,quit~1,A,2020-01-31,1~2,A,,0 | | A=1
      id,dept,Exit Date,Exit Reason~1,A,2190-01-31,Resigned~2,A,, | | A=2
      id,dept,Department~1,A,A~2,B,B | | A=1 B=1
      Employee ID,Employee Number,dept~1,a7,A~2,a8,A | | A=2
      id,dept,Hire Date,Effective Date~1,A,2015-01-05,2015-01-05~1,B,2015-01-05,2020-01-06 | --as-of 2019-01-01 | A=1 B=0
      id,dept,Employment Status,Exit Date~1,A,Full-Time,~2,A,Part-Time,2020-01-31 | | A=1
      id,dept,Updated Status~1,A,Active~2,A,Terminated | | A=1
      id,dept,Exit Date,Military Status,Retirement Contribution,Relationship Status~1,A,,Retired,1,Single~2,A,,,0,Married | | A=2
      id,dept,Exit Date,Exit Reason~1,A,,Unk~2,A,,Unk~3,A,2020-01-31,Pay | | A=2
      Empl ID,Dept ID,Eff Date,Empl Status,Job Indicator~1,A,2020-01-01,Active,P~1,B,2023-01-01,Terminated,S | | A=1 B=0
      # Two readings, one answer.
      id,dept,Hire Date~1,A,03/04/2020 | | A=1
      id,dept,status,end~1,A,Active,2020-01-31 | --as-of 2019-12-31 | A=1
      id,dept,status,start~1,A,Z7,2018-01-01~1,B,Active,2020-01-01 | | A=0 B=1
      id,dept,start~1,A,2020-02-29T15:00:00Z | | A=1
      id,dept,start~1,A,2024-06-30T15:00:00Z~2,A,2020-01-06T09:12:00Z | --as-of 2024-06-30 | A=2
      id,dept,start~1,A,2024-06-30T22:00:00-05:00 | --as-of 2024-06-30 --time-zone UTC | A=0
      # Statuses and dates.
      id,dept,status~1,A,T - Terminated (voluntary)~2,A,Active - Payroll Eligible~3,A,Not Active | | A=1
      id,dept,end~1,A,Current~2,A,1970-01-01 00:00:00~3,A,2999-12-31~4,A,unknown~5,A,2001-01-01 | --no-date unknown,1-Jan-2001 | A=5
      id,dept,end~1,A,31-DEC-12~2,A, | | A=1
      id,dept,status,start,end~1,A,Active,2018-01-01,2020-06-30~1,A,Terminated,2020-07-01,2020-12-31~1,A,Retired,2021-01-01,2021-12-31~1,B,Active,2022-01-01, | --as-of 2020-08-01 | A=0 B=0
      id,dept,status,start,end~1,A,Active,2018-01-01,2020-06-30~1,B,Terminated,2020-07-01,2021-12-31~1,A,Active,2023-01-01, | --as-of 2021-06-30 | A=0 B=1
      id,dept,start,end~1,A,2020-01-01,2024-03-31~1,B,2024-04-02, | --as-of 2024-03-31 --end-date first-day-gone | A=0 B=0
      id,dept,Hire Date,Term Date,Rehire Date~1,A,2015-01-05,2018-06-29,2021-03-01 | --as-of 2017-01-01 | A=1
      id,dept,Hire Date,Term Date,Rehire Date~1,A,2021-03-01,2018-06-29,2021-03-01 | | A=1
      id,dept,Hire Date,Term Date,Rehire Date~1,A,2015-01-05,2023-06-29,2021-03-01 | --as-of 2022-01-01 | A=1
      # Rows that are no people.
      id,dept,Main?~1,A,Primary~1,B,Secondary~1,C,Secondary | --primary-column Main? | A=1 B=0 C=0
      id,name,dept~1,Kim,A~TBH-2,,A~공석,,A~,Vacant,A | | A=1
      id,Employee Name,dept~1,Ann Lee,A~2,Vacant,A | | A=1
      dept,name,pay~Legal,Cy,50~Total for Legal,,50 | --id-column none | Legal=1
      id,dept~TBD01,A~TBD02,A | | A=2
      name,dept~Kim,A~Kim,A~Vacant,A~Total,3 | --id-column none | A=2
      부서,사번~영업,11~영업,12~소계,2~총무,13~소계,1~합계,3 | | 영업=2 총무=1
      site,dept,id~Oslo,A,101~Oslo,A,102~Oslo,A Total,203~Oslo Total,,203~Grand Total,,203 | | A=2
      dept,id~Stores,101~Cycle Count,102~Total,103~SUM,104 | | Cycle Count=1 SUM=1 Stores=1 Total=1
      id,dept~0,A~1,SUM | | A=1 SUM=1
      id,dept~1,R  &\tD~2,R & D~3,null | | (none)=1 R & D=2
      # Conditions.
      id,dept,Type~1,A,Staff~2,A,intern~3,A,Temp~4,A, | --only Type!=Intern,Temp | A=2
      id;dept;FTE~1;A;0,5~2;A;80%~3;A;1~4;A; | --only FTE>0.5 --only FTE<1 | A=1
      id,dept,FTE~1,A,1.0~2,A,0.5 | --only FTE=1 | A=1
      id,dept,start~1,A,25/12/2019~2,A,03/01/2020 | --only start>=2020-01-01 | A=1
      id,dept,Site~1,A,"Oslo, East"~2,A,Rome | --only 'Site=Oslo, East' | A=1
      id,dept,Days Away~1,A,400~2,A,3 | --left-when 'Days Away>365' | A=1
      """)
  void whatHasOneAnswerIsCounted(String roster, String options, String counts) {
    assertThat(exports.tried(roster, options).said()).isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      id,dept,status~1,A,Terminated | id,exit date~1,2024-03-31 | --as-of 2024-03-31 | A=1
      id,dept,status~1,A,Terminated | id,exit date~1,2024-03-31 | --as-of 2024-04-01 | A=0
      id,dept,status,start~1,A,Terminated,2015-01-01~1,B,Terminated,2020-01-01 | id,exit date~1,2024-03-31 | --as-of 2019-12-01 | A=0 B=0
      id,dept,status,quit~1,A,Z7,1~2,A,Active,0 | id~1 | | A=1
      id,dept~1,A~2,A~3,A~4,A | id,status~1,Active~2,Withdrawn~3,Approved~4,Full-Time | | A=2
      id,dept~1,A~2,A | id,Outcome~1,Cancelled~2,Gone ahead | | A=1
      id,dept~1,A~2,A | id,status~1,Z1~2,Z2 | --retired-when status=Z2 | A=1
      id,dept~1,A~2,A | id,X1~1,2020-01-31 | | A=1
      """)
  void theRetiredListHasItsSay(String roster, String retired, String options, String counts) {
    assertThat(
            Exports.counts(
                exports.count(roster, options, "--retired", exports.file("r.csv", retired))))
        .isEqualTo(counts);
  }

  @Test
  void theSummaryAccountsForWhatIsNoHead() {
    Run run =
        exports.count(
            "id,dept,Hire Date,Exit Date,Rehire Date,Is Primary,Phase~1,A,2015-01-05,2018-06-29,2021-03-01,Y,Active~1,B,2022-01-01,,,N,Active~TBH,A,,,,,~2,A,,,,Y,Left",
            "",
            "--retired",
            exports.file("r.csv", "id,status~1,Rescinded"));
    assertThat(run.err())
        .contains(
            "rehire \"Rehire Date\", primary job \"Is Primary\", status \"Phase\"",
            "4 + 1 stint before a rehire = 1 counted + 1 left",
            "1 second job + 1 vacant post",
            "1 called off",
            "vacant post (1)");
  }

  @Test
  void aStatusKnownByItsValuesMayShowItsFirstLeaverOnTheLastRow() {
    String rows = IntStream.range(0, 3000).mapToObj(id -> id + ",A,Active~").collect(joining());
    assertThat(
            Exports.counts(
                exports.count(
                    "id,dept,Phase~" + rows + "X1,A,Terminated",
                    "-p 3 -D headcount.slice-size=4kb")))
        .isEqualTo("A=3000");
  }

  @Test
  void subtotalsAreFoundInAnySlice() {
    String rows =
        IntStream.range(0, 400)
            .mapToObj(
                id ->
                    "D"
                        + id / 2
                        + "x,"
                        + (7000 + id)
                        + "~"
                        + (id % 2 == 1 ? "D" + id / 2 + "x Count,2~" : ""))
            .collect(joining());
    assertThat(
            exports.count("dept,id~" + rows, "-p 3 -D headcount.slice-size=100").result().lines())
        .hasSize(200)
        .allMatch(line -> line.endsWith("x,2)"));
  }

  @Test
  void anIdMatchesAsItsNumberFormatShowsIt() throws IOException {
    try (OutputStream out = Files.newOutputStream(exports.folder().path("e.xlsx"));
        org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      book.newWorksheet("Notes").value(0, 0, "Made by payroll");
      Worksheet sheet = book.newWorksheet("Staff");
      sheet.value(0, 0, "id");
      sheet.value(0, 1, "dept");
      for (int row = 1; row <= 2; row++) {
        sheet.value(row, 0, row);
        sheet.style(row, 0).format("\\E00000").set();
        sheet.value(row, 1, "A");
      }
    }
    assertThat(
            Exports.counts(
                Run.of(
                    "count",
                    "--employees",
                    exports.folder().path("e.xlsx"),
                    "--retired",
                    exports.file("r.txt", "E00002"))))
        .isEqualTo("A=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [{"id":1,"dept":"A"},{"id":2,"dept":"A","end_date":"2020-01-31"}] | A=1
      {"fields":[{"id":"x","name":"X"}],"employees":[{"id":1,"department":"A"},{"id":2,"department":"A"}]} | A=2
      {"id":1,"dept":"A","jobs":[{"title":"Clerk"}]} | A=1
      """)
  void jsonDocumentsAreTables(String json, String counts) {
    assertThat(Exports.counts(Run.of("count", "--employees", exports.file("e.json", json))))
        .isEqualTo(counts);
  }

  @Test
  void aSqlTableIsReadByItsValuesToo() {
    Path tables =
        exports.file(
            "t.sql",
            "CREATE TEMPORARY VIEW staff AS SELECT * FROM (VALUES (1, 'A', 'Active'), (2, 'A', 'Resigned')) AS t(id, dept, phase)");
    Run run = Run.of("count", "--tables", tables, "--employees", "table:staff");
    assertThat(Exports.counts(run)).isEqualTo("A=1");
    assertThat(run.err()).contains("status \"phase\"").doesNotContain("nothing in the input says");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Type",
        "Type==Intern",
        "Type<>Intern",
        "Type~=Intern",
        "FTE=>1",
        "FTE>half",
        "FTE>",
        "FTE>1,000",
        "start<03/04/2024",
        "=x"
      })
  void anythingElseIsNoCondition(String condition) {
    assertThat(exports.count("id,dept,Type,FTE,start", "", "--only", condition).status())
        .isEqualTo(2);
  }

  @Test
  @Tag("external")
  void aColumnThatShowsOnlyLateInALargeFileThatItMayBeAStatusIsAskedAbout() {
    String first =
        IntStream.range(0, 200_100)
            .mapToObj(id -> "E" + id + ",A," + (id % 2 == 0 ? "Blue" : "Green"))
            .collect(joining("~", "id,dept,site~", ""));
    assertThat(Exports.counts(exports.count(first + "~X1,A,Red", ""))).isEqualTo("A=200101");
    assertThat(exports.count(first + "~X1,A,Active", "").refusal())
        .contains("Which column says whether a person is still employed?", "--status-column site");
  }
}
