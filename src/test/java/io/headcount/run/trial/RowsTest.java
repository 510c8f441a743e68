package io.headcount.run.trial;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.testing.InFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No row is dropped on a word alone, and no needless question is asked. */
class RowsTest extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          # A vacancy has no person.
          id,First Name,Last Name,dept~1,Ada,Offen,A~2,Bo,Vago,A~3,Cy,Open,A~4,Di,Vacant,A | | A=4
          id,Last Name,dept~1,Offen,A~2,Vago,A | | A=2
          Personalnummer;Vorname;Nachname;Abteilung~1;Ada;Offen;A~2;;Vakant;A~;;offen;A | | A=1
          Personalnummer;Name;Abteilung~1;Offen;A | | POSSIBLE_VACANCY
          id,First Name,Last Name,dept~1,Ada,Smith,A~2,Vacant,Position,A~3,VACANT,n.a.,A~,TBH,Engineer,A~Vacant,Sales,Lead,A | | A=1
          id,dept~vago,A~offen,A | | A=2
          id,name,dept~1,Kim,A~TBD,Lee,A | | NO_ID
          id,name,dept,status~1,Kim,A,Active~2,,A,Vacant | | A=1
          id,name,dept,status~1,Kim,A,Vacant | | UNCLEAR_STATUS
          # Words apply in the header's languages.
          id,dept,Course~1,A,Terminado~2,A,Activo | | A=2
          id,dept,Phase~1,A,Terminado~2,A,Activo | | POSSIBLE_STATUS POSSIBLE_LEAVER
          id,Departamento,Fase~1,A,Terminado~2,A,Activo | | A=1
          id,dept,status~1,A,재직~2,A,퇴사 | | A=1
          dept,id~A,5~A,7~Summe,2 | | A=2 Summe=1
          Abteilung,id~A,5~A,7~Summe,2~B,9~Summe,1 | | A=2 B=1
          # Today's status says nothing of the past.
          id,dept,Status,end~1,A,Active,~2,A,Terminated,2024-03-31 | --only Status=Active --as-of 2024-01-31 | FILTERED_LEAVER
          id,dept,Status,Active,end~1,A,Active,Yes,~2,A,Terminated,No,2024-03-31 | --only Active=Yes --as-of 2024-01-31 | FILTERED_LEAVER
          id,dept,Status,end~1,A,Active,~2,A,Terminated,2024-03-31 | --only Status=Active --status-column none --as-of 2024-01-31 | FILTERED_LEAVER
          id,dept,end~1,A,~2,A,2190-01-31 | --only end= --as-of 2190-01-31 | FILTERED_LEAVER
          id,dept,end~1,A,~2,A,2024-03-31 | --only end!=2024-03-31 --as-of 2024-01-31 | FILTERED_LEAVER
          id,dept,Status,end~1,A,Active,~2,A,Terminated,2024-03-31~3,A,On Leave,2190-01-31 | --only Status=Active | A=1
          id,dept,Status,end,Type~1,A,Active,,Staff~2,A,Terminated,2024-03-31,Temp | --only Status=Active --only Type=Staff --as-of 2024-01-31 | A=1
          id,dept,Status,start,end~1,A,On Leave,2020-01-06,2024-03-31~1,A,Active,2024-04-01, | --only Status=Active --as-of 2024-01-31 | A=0
          # A subtotal adds up.
          id,dept~1,Rewards~2,Total Rewards~3,Sales | | Rewards=1 Sales=1 Total Rewards=1
          id,dept~2,Rewards~1,Total Rewards~3,Sales | | Rewards=1 Sales=1 Total Rewards=1
          id,dept~1,Rewards~2,Rewards~3,Total Rewards | | Rewards=2 Total Rewards=1
          id,dept~2,Rewards~1,Rewards~3,Total Rewards | | NOT_A_ROW
          id,dept~101,A~102,A~3,A Total~103,B | | NOT_A_ROW
          id,dept~5,Cycle~9,Cycle Count | | Cycle=1 Cycle Count=1
          id,dept~1,Rewards~,Total Rewards | | NO_ID
          dept,pay~Rewards,50~Total Rewards,70 | --id-column none | Rewards=1 Total Rewards=1
          dept,id~A,11~A,12~Total A,2~B,13~Total B,1 | | A=2 B=1
          dept,id,pay~A,11,"1,000.50"~A,12,500~A Total,,"1,500.50" | | A=2
          dept,id~A,11~A,12~A Count,3~B,13~B Count,1 | | NOT_A_ROW
          dept,id~A,11~A,12~A,13~Grand Total,2 | | NOT_A_ROW
          # A code beside its name.
          id,Department,Department_Name~1,FIN,Finance~2,FIN,Finance~3,LEG,Legal | | Finance=2 Legal=1
          id,Dept Name,Dept~1,FINANCE,10~2,LEGAL,20 | | FINANCE=1 LEGAL=1
          id,Department,Department Description~1,100,Finance~2,200,Legal | | Finance=1 Legal=1
          id,Department,Department Description~1,Finance,The books~2,Legal,The law | | Finance=1 Legal=1
          id,Department,Department Name~1,Fin01,FINANCE | | FINANCE=1
          id,Department,Department_Name~1,FIN,Finance~2,FIN,Legal | | SECOND_DEPARTMENT
          # Names by their words, and flags that are about something else.
          StaffID_No,Dept.,DtOfJoin,Worker Exit Day~1,A,2020-01-06,~2,A,2020-01-06,2023-01-31~3,B,2190-01-02, | | A=1 B=0
          id,dept,Start Day,End Day,Status~1,A,Monday,Friday,Active | | A=1
          id,dept,Union Member,On Leave,Overtime~1,A,Y,N,1~2,A,N,Y,0 | | A=2
          id,dept,Leave Flag,Exit Date~1,A,1,~2,A,0,~3,A,0,2020-01-31 | | A=2
          id,dept,Grade~1,A,A~2,A,B~3,A,D | | A=3
          """)
  void aFileSays(String roster, String options, String said) {
    assertThat(exports.tried(roster, options).said()).isEqualTo(said);
  }

  @Test
  void aFileTakesNoOrderOfItsDatesFromOtherFiles() {
    Path folder = exports.file("hr/a.csv", "id,dept,end~1,A,03/04/2024").getParent();
    exports.file("hr/b.csv", "dept,id,end~B,2,25/12/2023");
    assertThat(DryRun.of("--employees", folder, "--as-of", "2024-03-20").said())
        .isEqualTo("AMBIGUOUS_DATE");
  }

  @Test
  void filesWhoseHeadersDifferALittleAreOneInput() {
    Path folder = exports.file("hr/a.csv", "id,dept,Leave Flag~1,A,0~3,A,0").getParent();
    exports.file("hr/b.csv", "ID,dept,leave_flag,Comment~2,A,1,");
    assertThat(DryRun.of("--employees", folder).said()).isEqualTo("POSSIBLE_STATUS");
  }

  @Test
  void eachSubfolderInDoubtHasItsOwnAnswer() {
    Path folder = exports.file("hr/staff.csv", "id,dept~1,A").getParent();
    Path head = exports.file("hr/_HQ/staff.csv", "id,dept~2,A").getParent();
    exports.file("hr/archive/staff.csv", "id,dept~3,A");
    DryRun asked =
        DryRun.of("--employees", folder).choosing("--employees " + folder + " --employees " + head);
    assertThat(
            asked
                .choosing(
                    "--employees "
                        + head.resolve("staff.csv")
                        + " --employees "
                        + folder.resolve("staff.csv"))
                .said())
        .isEqualTo("A=2");
  }

  @ParameterizedTest
  @CsvSource({"Vacant, A=1", "Open, POSSIBLE_VACANCY"})
  void aVacancyIsSeenHoweverFarDownItStands(String name, String said) {
    Path file =
        exports.file("a.csv", "id,name,dept~E1,Kim,A" + "~".repeat(1 << 20) + "E2," + name + ",A");
    assertThat(DryRun.of("--employees", file).said()).isEqualTo(said);
  }

  @Test
  void aFolderIsNoMarker() {
    Path folder = exports.file("hr/Oslo/staff.csv", "id,dept~3,B").getParent().getParent();
    Path head = exports.file("hr/_HQ/staff.csv", "id,dept~1,A~2,A").getParent();
    exports.file("hr/_temporary/0/staff.csv", "id,dept~4,C");
    exports.file("hr/_SUCCESS", "");
    DryRun asked = DryRun.of("--employees", folder);
    assertThat(asked.pasted()).isEmpty();
    assertThat(asked.choosing("--employees " + folder + " --employees " + head).said())
        .isEqualTo("A=2 B=1");
    assertThat(asked.choosing("--employees " + folder.resolve("Oslo/staff.csv")).said())
        .isEqualTo("B=1");
  }
}
