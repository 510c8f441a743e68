package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BandsIT extends InFolder {
  private static final String STAFF =
      """
      id,dept,Birth Date,Hire Date,Exit Date,Salary
      1,A,1995-06-30,2024-07-01,,40000
      2,A,1995-07-01,2024-06-30,,"50,000.00"
      3,A,1970-01-01,2015-03-02,,90000
      4,A,,2025-01-06,2025-03-31,""";

  private Run count(String roster, String options) {
    exports.file("e.csv", roster);
    return exports.run("count ./e.csv --as-of 2025-06-30 " + options);
  }

  private static String rows(Run run) {
    return run.result()
        .lines()
        .skip(1)
        .map(line -> line.substring(line.indexOf(',') + 1))
        .collect(joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    tenure:1,5        | under 1,1; 1 to under 5,1; 5 or more,1
    tenure:0.5,10.25  | under 0.5,0; 0.5 to under 10.25,2; 10.25 or more,1
    tenure:quarter    | 2015-Q1,1; 2024-Q2,1; 2024-Q3,1; 2025-Q1,0
    age:9,30          | under 9,0; 9 to under 30,1; 30 or more,2; (none),0
    Age:year          | 1970,1; 1995,2; (none),0
    salary:50000      | under 50000,1; 50000 or more,2; (none),0
    'Exit Date:month' | 2025-03,0; (none),3
    """)
  void allBandsAreListedInTheirOrder(String per, String rows) {
    assertThat(rows(count(STAFF, "--per " + per))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    id,dept,Shift:1,Shift~1,A,day,5                             | Shift:1  | day,1
    id,dept,Age~1,A,41                                          | age:30   | under 30,0; 30 or more,1
    id,dept,Age,DOB~1,A,41,2000-01-31                           | age:30   | under 30,1; 30 or more,0
    id,dept,Age,DOB~1,A,41,2000-01-31                           | Age:30   | under 30,0; 30 or more,1
    Personalnummer,Abteilung,Geburtsdatum~1,A,31.01.40          | age:30   | under 30,0; 30 or more,1
    id,dept,DOB~1,A,19960229~2,A,19950630                       | age:30   | under 30,1; 30 or more,1
    id,dept,Visa Issued~1,A,20250301~2,A,20100101               | 'Visa Issued:1' | under 1,1; 1 or more,1
    id,dept,Visa Holder~1,A,21.03.45                            | 'Visa Holder:70' | under 70,0; 70 or more,1
    id,dept,DOB~1,A,03/04/1990                                  | age:30   | under 30,0; 30 or more,1
    id,dept,start,end~1,A,2020-01-06,2025-02-28~1,A,2025-03-01, | tenure:1 | under 1,0; 1 or more,1
    id,dept,start,end~1,A,2020-01-06,2025-02-27~1,A,2025-03-01, | tenure:1 | under 1,1; 1 or more,0
    id,dept,Effective Date,Action~1,A,2025-03-01,Promotion      | tenure:1 | under 1,0; 1 or more,0; (none),1
    id,dept,Effective Date,Action,Hire Date~1,A,2025-03-01,Promotion,2020-01-06 | tenure:1 | under 1,0; 1 or more,1
    """)
  void aColumnIsReadForWhatItHolds(String roster, String per, String rows) {
    assertThat(rows(count(roster, "--per " + per))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource({
    "DOB, age, 03-31",
    "BDate, BDate, 03-31",
    "dob_dt, dob_dt, 03-31",
    "Födelsedatum, Födelsedatum, 03-31",
    "Original Hire Date, 'Original Hire Date', 02-11"
  })
  void theListOfMovesGivesNoBirthdayAway(String column, String per, String day) {
    exports.file("e.csv", "id,dept," + column + ",Hire Date~1,A,1995-02-11,2020-01-06");

    exports
        .run(
            "trend ./e.csv --from 2025 --to 2025 --by quarter --people ./p.csv --start-column 'Hire Date' --end-column none --per '"
                + per
                + ":30'")
        .result();

    assertThat(exports.folder().path("p.csv"))
        .content()
        .containsSubsequence("2025-" + day + ",1,A,", "2025-" + day + ",1,A,")
        .contains("2025-" + day + ",1,A,30 or more,moved_in");
  }

  @Test
  void aMoveBetweenBandsOfHoursKeepsItsDay() {
    exports.file("e.csv", "id,dept,Weekly Hours,start~1,A,20,2020-01-06~1,A,40,2025-02-11");

    exports
        .run("trend ./e.csv --from 2025 --to 2025 --people ./p.csv --per 'Weekly Hours:30'")
        .result();

    assertThat(exports.folder().path("p.csv"))
        .content()
        .contains("2025-02-11,1,A,30 or more,moved_in");
  }

  @Test
  void aSecondJobHasTheTenureOfTheMainOneOnEachDay() {
    exports.file(
        "e.csv",
        "id,dept,start,end,Primary Job,FTE~1,A,2021-01-01,2025-02-28,Y,0.5~1,A,2025-05-01,,Y,0.5~1,A,2020-03-01,,N,0.3");

    assertThat(
            Exports.cells(
                exports
                    .run(
                        "trend ./e.csv --from 2025-01 --to 2025-06 --by quarter --per tenure:1 --fte FTE --average month-ends")
                    .result(),
                "tenure",
                "last_day_fte",
                "average_fte"))
        .containsExactly(
            "under 1 0.00 0.00", "1 or more 0.00 0.53", "under 1 0.80 0.53", "1 or more 0.00 0.00");
  }

  @Test
  void aRetireIdBreaksAnEmployment() {
    exports.file("r.csv", "id,date~1,2022-05-31");

    assertThat(
            rows(
                count(
                    "id,dept,start~1,A,2020-01-06~1,A,2025-03-01",
                    "--retired ./r.csv --per tenure:1")))
        .isEqualTo("under 1,1; 1 or more,0");
  }

  @Test
  void eachSnapshotGivesItsHireDates() {
    exports.file("hr/2025-05.csv", "id,dept,Hire Date~1,A,2024-06-15~2,A,2025-01-06");
    exports.file("hr/2025-06.csv", "id,dept,Hire Date~1,A,2024-06-15~2,A,2020-01-06");

    assertThat(
            Exports.cells(
                exports
                    .run("trend ./hr --snapshots names --from 2025-06 --to 2025-06 --per tenure:1")
                    .result(),
                "opening",
                "moved_in",
                "moved_out",
                "closing"))
        .containsExactly("2 0 2 0", "0 2 0 2");
  }

  @Test
  void passingAnEdgeIsAMoveAndALeaverKeepsTheirLastBand() {
    exports.file("e.csv", STAFF);

    assertThat(
            Exports.cells(
                exports
                    .run("trend ./e.csv --from 2025 --to 2025 --by year --per tenure:1 --totals")
                    .result(),
                "opening",
                "hired",
                "moved_in",
                "left",
                "moved_out",
                "closing"))
        .containsExactly("2 1 0 1 2 0", "1 0 2 0 0 3", "3 1 0 1 0 3", "3 1 0 1 0 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    id,dept,DOB~1,A,03/07/1995                    | age:30   | more than one way | 1995
    id,dept,DOB~1,A,2085-04-01                    | age:30   | unreadable date   | 2085
    id,dept,DOB~1,A,1995-13-45                    | age:30   | unreadable date   | 1995
    id,dept,Came~1,A,1995-01-05~2,A,2001-01-05~3,A,1995 | Came:30 | unreadable date | 1995-01
    id,dept,DOB,Site~1,A,1995-13-45,X | Site --only DOB<1990-01-01 | unreadable date | 1995
    id,dept,Pay~1,A,5~2,A,1995-01-05~3,A,7        | Pay:30   | is no number      | 1995
    id,dept,Hire Date~1,A,03/07/2024              | tenure:1 | more than one way | no row
    id,dept~1,A                                   | tenure:1 | needs start dates | no row
    id,dept~1,A                                   | age:30   | date of birth     | no row
    """)
  void whatHasNoSureBandIsRefusedAndShowsNoBirthDate(
      String roster, String per, String cause, String secret) {
    Run run = count(roster, "--problems ./p.csv --per " + per);

    assertThat(run.refusal().replace(exports.folder().root().toString(), ""))
        .contains(cause)
        .doesNotContain(secret);
  }

  @ParameterizedTest
  @ValueSource(strings = {"age:50,30", "age:30,30", "age:", "Salary:low,high", "tenure:week"})
  void edgesThatDoNotRiseAreWrongUsage(String per) {
    Run run = count(STAFF, "--per " + per);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("rising numbers");
  }
}
