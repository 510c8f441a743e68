package io.headcount.run.trial;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.testing.InFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Histories, statuses, dates and layouts as HR systems and warehouses keep them. */
class ShapesTest extends InFolder {
  private static final Map<String, String> HEADERS =
      Map.of(
          "VERSIONS", "id,dept,hire_date,exit_date,valid_from,valid_to",
          "STATUSES", "id,dept,hire_date,exit_date,status,valid_from",
          "DBT", "id,dept,dbt_valid_from,dbt_valid_to,dbt_is_deleted",
          "ACTIONS", "EMPLID,EMPL_RCD,EFFDT,EFFSEQ,ACTION,DEPTID",
          "ASSIGNMENTS", "id,Assignment Number,dept,from_date,to_date,Primary Job");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # An exit that is entered late, withdrawn or moved.
          VERSIONS~1,A,2020-01-06,,2020-01-06,2025-10-20~1,A,2020-01-06,2025-10-17,2025-10-20, | 2025-10-17 | A=1
          VERSIONS~1,A,2020-01-06,,2020-01-06,2025-10-20~1,A,2020-01-06,2025-10-17,2025-10-20, | 2025-10-18 | A=0
          VERSIONS~1,A,2020-01-06,2025-03-31,2020-01-06,2025-04-20~1,A,2020-01-06,,2025-04-20, | 2025-04-10 | A=1
          STATUSES~1,A,2020-01-06,,Active,2020-01-06~1,A,2020-01-06,2025-03-31,Terminated,2025-04-02~1,A,2020-01-06,,Active,2025-04-20 | 2025-04-10 | A=1
          STATUSES~1,A,2020-01-06,,Active,2020-01-06~1,A,2020-01-06,2025-03-31,Terminated,2025-04-02 | 2025-03-31 | A=1
          STATUSES~1,A,2020-01-06,,Active,2020-01-06~1,A,2020-01-06,,Terminated,2025-04-02 | 2025-04-01 | A=1
          STATUSES~1,A,2020-01-06,,Active,2020-01-06~1,A,2020-01-06,,Terminated,2025-04-02 | 2025-04-02 | A=0
          # A hire date reaches back, is corrected, or begins a new employment.
          VERSIONS~1,A,2020-01-06,2023-05-31,2023-01-01,2023-05-20~1,B,2023-06-01,,2023-05-20, | 2023-05-25 | A=1 B=0
          VERSIONS~1,A,2023-05-25,,2023-01-01,2023-02-01~1,A,2024-01-08,,2023-02-01, | 2023-05-25 | A=0
          VERSIONS~1,A,2024-01-08,,2024-01-08,2024-06-03~1,A,2024-06-03,,2024-06-03, | 2024-02-15 | A=1
          VERSIONS~1,A,2020-01-06,,2020-01-06,2024-06-03~1,A,2020-03-06,,2024-06-03, | 2020-02-15 | A=0
          VERSIONS~1,A,2020-01-06,2023-05-31,2023-06-02,2025-02-01~1,A,2020-01-06,,2025-02-01, | 2023-09-30 | A=0
          VERSIONS~1,A,2020-01-06,2023-05-31,2023-06-02,2025-02-01~1,A,2020-01-06,,2025-02-01, | 2022-09-30 | A=1
          VERSIONS~1,A,2020-01-06,2023-05-31,2023-06-02,2025-02-01~1,A,2020-01-06,,2025-02-01, | 2025-02-01 | A=1
          VERSIONS~1,A,2020-01-06,2023-05-31,2023-06-02,2025-02-01~1,A,2020-01-06,2023-06-30,2025-02-01, | 2023-06-15 | A=1
          VERSIONS~1,A,2020-01-06,,2024-01-01,2025-03-01~1,A,,2025-02-28,2025-03-01, | 2023-05-25 | A=1
          VERSIONS~1,A,2020-01-06,,2025-02-01, | 2021-01-01 | A=1
          VERSIONS~1,A,2025-08-04,,2025-07-01, | 2025-07-15 | A=0
          VERSIONS~1,A,2025-02-01,,2025-01-10,2025-02-05~1,B,2025-03-01,,2025-02-05, | 2025-02-03 | A=0 B=0
          VERSIONS~1,A,2020-01-06,2021-06-30,2021-07-05,2023-01-09~1,B,2023-01-02,,2023-01-09, | 2022-01-01 | A=0 B=0
          VERSIONS~1,A,2020-01-06,2021-06-30,2021-07-05,2023-01-09~1,B,2023-01-02,,2023-01-09, | 2020-06-01 | A=1 B=0
          VERSIONS~1,A,2020-01-06,2021-06-30,2021-07-05,2023-01-09~1,B,2023-01-02,,2023-01-09, | 2023-01-03 | A=0 B=1
          STATUSES~1,A,2025-03-03,,Pre-Hire,2025-02-01~1,A,2025-03-03,2025-03-03,No Show,2025-03-10 | 2025-03-03 | A=0
          # A record that is deleted, or closed with no successor; two versions of one day.
          VERSIONS~1,A,2023-05-25,,2023-03-01,2023-04-01 | 2023-05-25 | A=0
          DBT~1,A,2024-01-08 02:00:00,2025-05-02 02:00:00,False~1,A,2025-05-02 02:00:00,,True | 2025-05-01 | A=1
          DBT~1,A,2024-01-08 02:00:00,2025-05-02 02:00:00,False~1,A,2025-05-02 02:00:00,,True | 2025-05-02 | A=0
          VERSIONS~1,A,2020-01-06,,2020-01-06,2025-05-02 | 2025-06-01 | A=0
          DBT~1,C,2025-03-01 14:00:00,,False~1,B,2025-03-01 02:00:00,2025-03-01 14:00:00,False | 2025-03-01 | B=0 C=1
          VERSIONS~1,A,2020-01-06,,2020-01-06,~1,B,2020-01-06,,2020-01-06, | 2025-01-01 | CONFLICT
          id,dept,hire_date,valid_from,valid_to,is_active~1,A,2020-01-06,2020-01-06,2024-01-01,N~1,B,2020-01-06,2024-01-01,,Y | 2022-01-01 | A=1 B=0
          # Sequence numbers and jobs.
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2022-01-06,0,XFR,B~1,1,2024-01-08,0,TER, | 2023-03-01 | A=0 B=1
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2022-01-06,0,XFR,B~1,1,2024-01-08,0,TER, | 2025-03-01 | A=0 B=0
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,,2024-01-08,0,TER, | 2025-03-01 | A=0
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2021-01-04,0,HIR,B~1,,2024-01-08,0,TER, | 2025-03-01 | CONFLICT
          ACTIONS~1,0,2025-03-01,10,XFR,C~1,0,2025-03-01,2,XFR,B~1,0,2020-01-06,0,HIR,A | 2025-03-01 | A=0 B=0 C=1
          ACTIONS~1,0,2025-03-01,1,REH,B~1,0,2025-03-01,0,TER,A~1,0,2020-01-06,0,HIR,A | 2025-03-01 | A=0 B=1
          ACTIONS~1,0,2025-03-01,1,XFR,B~1,0,2025-03-01,1,XFR,C | 2025-03-01 | CONFLICT
          ACTIONS~1,0,2025-03-01,x,HIR,A | 2025-03-01 | UNREADABLE_NUMBER
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2024-09-01,0,HIR,B~1,1,2025-03-01,0,TER,B | 2024-10-01 | A=1 B=0
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2024-09-01,0,HIR,B~1,1,2025-03-01,0,TER,B | 2025-06-30 | A=1 B=0
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2024-09-01,0,HIR,B~1,0,2025-03-01,0,TER,A | 2025-03-01 | A=0 B=1
          ACTIONS~1,0,2020-01-06,0,HIR,A~1,1,2024-09-01,0,HIR,B~1,0,2025-03-01,0,TER,A~1,1,2025-03-01,0,TER,B | 2025-03-01 | A=0 B=0
          ASSIGNMENTS~1,E1,A,2020-01-06,,N~1,E1-2,B,2022-01-03,2023-12-31,Y | 2023-12-31 | A=0 B=1
          ASSIGNMENTS~1,E1,A,2020-01-06,,N~1,E1-2,B,2022-01-03,2023-12-31,Y | 2024-01-01 | A=1 B=0
          ASSIGNMENTS~1,E1,A,2020-01-06,,N | 2024-01-01 | A=1
          id,Assignment Number,dept,start~1,1,A,2020-01-06~1,2,B,2022-01-03 | 2024-01-01 | A=0 B=1
          id,dept,Sequence Number~1,A,1~1,B,2 | 2024-01-01 | CONFLICT
          # One id for two people.
          Company,id,Name,dept~North,1,Kim,A~South,1,Lee,A | 2024-01-01 | SHARED_ID
          Company,id,Name,dept~North,1,Kim,A~South,1,Kim,A | 2024-01-01 | A=1
          Company,id,Name,dept,Action,Effective Date~North,1,Kim,A,Hire,2019-02-04~South,1,Lee,B,Transfer,2021-04-05 | 2024-01-01 | A=0 B=1
          id,Name,dept,Hire Date~1,Kim,A,2019-02-04~1,Lee,B,2021-04-05 | 2024-01-01 | SHARED_ID
          id,Name,dept,Hire Date~1,Kim,A,2019-02-04~1,KIM,B,2021-04-05 | 2024-01-01 | A=0 B=1
          Company,id,dept,Hire Date,Effective Date~North,1,A,2019-02-04,2019-02-04~South,1,B,2019-02-04,2021-04-05 | 2024-01-01 | A=0 B=1
          # Those who have not started, or never did.
          id,dept,status,start,end~1,A,No Show,2020-01-08,2024-06-30 | 2022-06-30 | A=1
          id,dept,Action,Effective Date~1,A,Hire,2024-01-08~1,,Hire Rescinded,2024-01-03 | 2025-03-04 | (none)=0 A=0
          id,dept,Action,Effective Date~1,A,Hire,2024-01-08~1,,No Show,2024-01-10~1,A,Hire,2024-03-04 | 2025-03-04 | A=1
          id,dept,status,start~1,A,Offer Accepted,2025-03-03~2,A,Pre-Hire, | 2025-03-03 | A=1
          id,dept,Stage~1,A,Active~2,A,Pre-Hire~3,A,No Show | 2025-03-03 | A=1
          id,dept,status,start,end~1,A,Hire Rescinded,2025-03-03,2025-02-01 | 2025-03-03 | A=0
          id,dept,Action,Effective Date~1,A,Hire,2025-03-03~1,,No Show,2025-03-06 | 2025-03-04 | A=0
          id,dept,Action,Effective Date~1,A,Hire,2020-03-03~1,,No Show,2025-03-06 | 2025-03-04 | A=1
          id,dept,status,end~1,A,Inactive,~2,A,Left,2025-01-31 | 2025-03-03 | UNCLEAR_STATUS
          id,dept,status,end~1,A,Inactive,~2,A,Inactive,2025-01-31~3,A,Left,2025-01-31 | 2025-03-03 | A=0
          # Dates.
          id,dept,start,end~1,A,2020-01-01,2204-03-01 | 2025-03-03 | UNREADABLE_DATE
          id,dept,start~1,A,9999-12-31~2,A,1900-01-01 | 2025-03-03 | A=1
          id,dept,start~1,A,2176-10-01~2,A,2178-02-03 | 2025-03-03 | OTHER_CALENDAR
          id,dept,start,end~1,A,06-Jan-20,05-Mar-75 | 2025-03-03 | A=1
          id,dept,start,end~1,A,06-Jan-98,05-Mar-97 | 2025-03-03 | END_BEFORE_START
          id,dept,Retirement Date~1,A,05-Mar-75~2,A,05-Mar-99 | 2025-03-03 | A=1
          id,dept,end~1,A,~2,A,31-DEC-12~3,A,31-DEC-12 | 2025-03-03 | CUT_SHORT_END
          id,dept,start~1,A,2025-03-03T11:00:00Z | 2025-03-03 | UTC_MIDNIGHT
          id,dept,start~1,A,2025-03-03T18:15:00Z~2,A,2020-01-06T05:00:00Z | 2025-03-03 | UTC_MIDNIGHT
          id,dept,start~1,A,/Date(1741014000000)/ | 2025-03-03 | UTC_MIDNIGHT
          # Two header rows, whichever has the id.
          id,dept,Dates,~,,Hire Date,Termination Date~1,A,2020-01-06,~2,A,2020-01-06,2024-01-01 | 2025-03-03 | A=1
          ,,Employment Details,~id,dept,Start Date,End Date~1,A,2020-01-06,~2,A,2020-01-06,2024-01-01 | 2025-03-03 | A=1
          id,dept,Hire,Termination~,,Date,Date~1,A,2020-01-06,~2,A,2020-01-06,2024-01-01 | 2025-03-03 | A=1
          id,dept,Employment,,Probation,~,,Start,End,Start,End~1,A,2020-01-06,,2020-01-06,2020-07-05~2,A,2021-05-03,2024-03-31,2021-05-03,2021-11-02 | 2025-03-03 | A=1
          ,,Employment,,Probation,~id,dept,Start,End,Start,End~1,A,2020-01-06,,2020-01-06,2020-07-05~2,A,2021-05-03,2024-03-31,2021-05-03,2021-11-02 | 2025-03-03 | A=1
          Person,,Employment,~Employee ID,Department,Hire Date,Exit Date~1,A,2020-01-06,2024-03-31 | 2025-03-03 | A=0
          id,dept,Notes,~kim,,new,x~lee,A,, | 2025-03-03 | (none)=1 A=1
          """)
  void aFileSays(String roster, String day, String said) {
    String[] parts = roster.split("~", 2);
    assertThat(
            exports
                .tried(HEADERS.getOrDefault(parts[0], parts[0]) + "~" + parts[1], "--as-of " + day)
                .said())
        .isEqualTo(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Company,id,dept,Hire Date~N,1,A,2019-02-04~S,01,B,2021-04-05 | --id-column Company --id-column id | A=1 B=1
          id,Name,dept,Hire Date~1,Kim,A,2019-02-04~1,Lee,B,2021-04-05 | --duplicates latest | A=0 B=1
          id,dept,status,end~1,A,Inactive,~2,A,Left,2025-01-31 | --left-when status=Left | A=1
          id,dept,status,end~1,A,Inactive,~2,A,Left,2025-01-31 | --left-when status=Inactive | A=0
          id,dept,start,end~1,A,15/01/2563,~2,A,17/05/2564,31/03/2567 | --calendar buddhist | A=1
          id,dept,start,end~1,A,109/01/15,~2,A,99/05/17,113/03/31 | --calendar minguo | A=1
          id,dept,start~1,A,2176-10-01 | --calendar gregorian | A=0
          dept,id~A,1~,2~,3~,~B,4~,5~Total,5 | --fill-down dept | A=3 B=2
          dept,id~A,1~,2~,3 | --fill-down none | (none)=2 A=1
          Al,Red~Bo,Blue~Cy,Blue | --no-header | WHICH_DEPARTMENT
          id,dept,hire_date,X1~1,A,2020-01-06,2020-01-06~1,B,2020-01-06,2024-01-08 | --valid-from-column X1 | A=0 B=1
          """)
  void aQuestionOffersItsShape(String roster, String choice, String said) {
    DryRun asked =
        exports.tried(
            roster,
            "--status-column "
                + (roster.contains("status") ? "status" : "none")
                + (roster.contains(",end") ? "" : " --end-column none"));
    assertThat(asked.pasted()).isEmpty();
    assertThat(asked.choosing(choice).said()).isEqualTo(said);
  }

  @Test
  void aRetiredListHasTheSameColumnsOfTheId() {
    String roster = "Company,id,dept~N,1,A~S,1,B";
    String ids = "--id-column Company --id-column id";
    assertThat(
            exports
                .tried(roster, ids, "--retired", exports.file("r.csv", "id,Company~001,s"))
                .said())
        .isEqualTo("A=1 B=0");
    assertThat(exports.tried(roster, ids, "--retired", exports.file("r.csv", "id~1")).said())
        .isEqualTo("WHICH_RETIRED_ID");
  }

  @Test
  void aRescindedLineCallsOffTheOneWithItsDate() {
    Path retired =
        exports.file(
            "r.csv",
            "id,status,date~1,Rescinded,2024-01-31~1,Terminated,2024-01-31~2,Terminated,2024-01-31~2,Rescinded,2023-01-31~3,Rescinded,2024-01-31");
    assertThat(exports.tried("id,dept~1,A~2,B~3,C", "", "--retired", retired).said())
        .isEqualTo("A=1 B=0 C=1");
  }

  @Test
  void aSnapshotCountsEachPersonInOneJob() {
    Path folder = exports.file("hr/2024-01.csv", "id,EMPL_RCD,dept~1,0,A~1,1,B").getParent();
    exports.file("hr/2024-02.csv", "id,EMPL_RCD,dept~1,1,B");
    assertThat(
            DryRun.of("--employees", folder, "--snapshots", "names", "--as-of", "2024-01-31")
                .said())
        .isEqualTo("A=1 B=0");
    assertThat(
            DryRun.of("--employees", folder, "--snapshots", "names", "--as-of", "2024-02-29")
                .said())
        .isEqualTo("A=0 B=1");
  }

  @Test
  void anInputOfWhichEveryRowIsSkippedIsAnError() {
    assertThat(exports.tried("id,dept,start~1,A,soon", "--skip-bad-rows").said())
        .isEqualTo("NO_ROW_READ");
    assertThat(
            exports
                .tried(
                    "id,dept~1,A",
                    "--skip-bad-rows",
                    "--retired",
                    exports.file("r.csv", "id,date~1,soon"))
                .said())
        .isEqualTo("NO_ROW_READ");
  }

  @Test
  void aFormatThatNamesItsColumnsIsNeverSearchedForAHeader() {
    Path json = exports.file("e.jsonl", "{\"a\":\"id\",\"b\":\"dept\"}~{\"a\":\"1\",\"b\":\"A\"}");
    assertThat(DryRun.of("--employees", json).said()).startsWith("WHICH_DEPARTMENT");
    Path years = exports.file("y.jsonl", "{\"2024\":\"7\",\"2025\":\"A\"}");
    assertThat(
            DryRun.of("--employees", years, "--id-column", "2024", "--dept-column", "2025").said())
        .isEqualTo("A=1");
  }

  @Test
  void severalSheetsAddUpOrAreSnapshots() throws IOException {
    Path file = exports.folder().path("e.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", null)) {
      book.newWorksheet("Notes").value(0, 0, "Made by payroll");
      for (int month = 1; month <= 3; month++) {
        Worksheet sheet = book.newWorksheet("2024-0" + month);
        sheet.value(0, 0, "id");
        sheet.value(0, 1, "dept");
        sheet.value(1, 0, "E" + month);
        sheet.value(1, 1, "A");
      }
    }
    DryRun asked = DryRun.of("--employees", file);
    assertThat(asked.choosing("--sheet \"(all)\"").said()).isEqualTo("A=3");
    assertThat(asked.choosing("--sheet 2024-01", "--sheet 2024-03").said()).isEqualTo("A=2");
    assertThat(DryRun.of("--employees", file, "--sheet", "*", "--snapshots", "names").said())
        .isEqualTo("A=1");
  }
}
