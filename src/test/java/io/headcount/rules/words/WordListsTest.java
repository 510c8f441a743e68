package io.headcount.rules.words;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListsTest {

  @Test
  void everyListIsRead() throws IOException {
    Path folder = Path.of("src/main/resources/io/headcount/rules/words");
    assertThat(Files.readAllLines(folder.resolve("index.txt")))
        .filteredOn(line -> !line.startsWith("#"))
        .flatMap(line -> List.of(line.split(" ", -1)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(folder.toFile().list())
                .filter(name -> name.endsWith(".txt") && !name.equals("index.txt"))
                .toList());
  }

  /** The lists are merged, so a word that is safe in one can be wrong beside another. */
  @ParameterizedTest
  @CsvSource({
    "PRESENT,GONE",
    "TERMS,GONE",
    "NOT_YET,GONE",
    "NEVER,PRESENT",
    "NEVER,NOT_YET",
    "BOOKKEEPING_EVENT,GONE_EVENT",
    "BOOKKEEPING_EVENT,PRESENT_EVENT",
    "YES,NO",
    "VOID,DONE",
    "MAIN_JOB,SECOND_JOB",
    "GONE_FLAG,PRESENT_FLAG",
    "START,END",
    "START_2,END",
    "START,END_2",
    "ID,DEPARTMENT",
    "ID,PERSON",
    "GONE,NO_DATE"
  })
  void noWordMeansOppositeThings(Words one, Words other) {
    assertThat(WordLists.ALL.entries())
        .filteredOn(entry -> Words.of(entry).containsAll(Set.of(one, other)))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "quit_flag",
        "DeletedAt",
        "IS_RESIGNED",
        "Austrittsgrund",
        "퇴사사유",
        "退職理由",
        "Motivo de baja"
      })
  void aPartOfANameIsFound(String name) {
    assertThat(Words.within(name)).contains(Words.SPEAKS_OF_LEAVING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Equity", "Leave Type", "Mosquito Net", "Contract End Date", "Terminal"})
  void butNotWithinAnotherWord(String name) {
    assertThat(Words.within(name)).doesNotContain(Words.SPEAKS_OF_LEAVING);
  }

  @ParameterizedTest
  @CsvSource({
    "EmployeID,ID",
    "StaffID_No,ID",
    "Emplyee Nbr,ID",
    "Departmnet,DEPARTMENT",
    "Emp_Dept_Cd,DEPARTMENT_3",
    "DtOfJoin,START",
    "Exit_Dt (YYYY-MM-DD),END",
    "Worker Termination Day,END",
    "Status of Worker,STATUS",
    "Baja Fecha,END"
  })
  void aNameIsUnderstoodByItsWords(String name, Words heading) {
    assertThat(Words.ofName(name)).contains(heading);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Employer ID",
        "MATRICULA_NBR",
        "Manager Employee ID",
        "No of Employees",
        "Code",
        "No",
        "Exit Rate",
        "Apartment",
        "Project End Date",
        "Old Department"
      })
  void butNotByAFewOfThem(String name) {
    assertThat(Words.ofName(name)).noneMatch(Words::isOfRoles);
  }

  @ParameterizedTest
  @CsvSource({
    "Inactive - No Payroll,GONE",
    "Active (on leave),PRESENT",
    "3 - Terminated,GONE",
    "Inactive - Leave of Absence,UNSTATED",
    "Terminated - Rescinded,UNSTATED",
    "Pending - Terminated,UNSTATED",
    "N/A,UNSTATED"
  })
  void aStatusInPartsIsSureOnlyIfTheyAgree(String cell, Status status) {
    assertThat(StatusWords.read(cell, Status.UNSTATED, Vocabulary.ALL)).isEqualTo(status);
  }
}
