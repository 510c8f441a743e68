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

class CompareIT extends InFolder {
  private static final String BOTH =
      "compare ./hr.csv --as-of 2025-06-30 --people ./out.csv --against ./pay.csv ";

  @BeforeEach
  void prepareInputs() {
    exports.file(
        "hr.csv",
        "Employee ID,Department,Site,FTE,Exit Date~1,A,N,1,~2,A,N,1,~3,A,S,1,2025-03-31~4,B,N,1,~5,B,S,0.8,");
    exports.file("pay.csv", "Ref;Cost Group;FTE~001;a;1~003;a;1~004;a;1~005;B;1~009;B;0,5");
  }

  private static String rows(Run run) {
    return run.result().lines().skip(1).collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    --dept-column 'Cost Group' --totals | A,2,1,0,1,1,3 B,2,0,1,0,1,2 (all),4,1,0,0,2,5
    --dept-column none                  | (none),0,0,0,0,1,1 A,2,1,0,0,1,2 B,2,0,0,0,0,2
    --dept-column none --for-first --dept-column none | (all),4,1,0,0,2,5
    --dept-column 'Cost Group' --fte FTE | A,2,1,0,1,1,3,2.00,3.00 B,2,0,1,0,1,2,1.80,1.50
    --dept-column 'Cost Group' --per Site | A,N,2,1,0,1,0,2 A,S,0,0,0,0,1,1 B,(none),0,0,0,0,1,1 B,N,1,0,1,0,0,0 B,S,1,0,0,0,0,1
    --dept-column none --for-first --only Site=S | (none),0,0,0,0,1,1 A,0,0,0,0,2,2 B,1,0,0,0,1,2
    """)
  void eachRowLeadsFromTheFirstCountToTheSecond(String options, String rows) {
    assertThat(rows(exports.run(BOTH + "--id-column Ref " + options))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    --departments ./d.csv --per floor | A,first,1,0,0,0,0,1
    --per tenure:1                    | A,under 1,0,0,0,0,0,0 A,1 or more,1,0,0,0,0,1
    """)
  void whatTheSecondCannotTellIsTheFirsts(String options, String rows) {
    exports.file("a.csv", "id,dept,Hire Date~1,A,2010-01-04");
    exports.file("b.csv", "Period,id~2025-05,1~2025-06,1");
    exports.file("d.csv", "dept,floor~A,first");
    String second = " --against ./b.csv --dept-column none --snapshots Period";

    assertThat(rows(exports.run("compare ./a.csv --as-of 2025-06-30 " + options + second)))
        .isEqualTo(rows);
  }

  @Test
  void thoseWhoDifferAreListed() {
    Run run =
        exports.run(
            BOTH + "--id-column Ref --dept-column 'Cost Group' --fte FTE --people-column Site");

    assertThat(run.err())
        .contains("Roster (first): ", "Roster (second): ", "\nRows read (second): 5 = 5 counted");
    assertThat(exports.folder().path("out.csv"))
        .hasContent(
            """
        id,difference,first_dept,second_dept,first_state,second_state,first_fte,second_fte,Site
        2,only_first,A,,counted,absent,1,0,N
        3,only_second,A,A,left,counted,0,1,S
        4,moved,B,A,counted,counted,1,1,N
        5,fte,B,B,counted,counted,0.8,1,S
        009,only_second,,B,absent,counted,0,0.5,
        """);
  }

  @Test
  void aRetiredListAfterAgainstIsTheSeconds() {
    exports.file("r.csv", "id~1");

    assertThat(rows(exports.run("compare ./hr.csv --against ./hr.csv --retired ./r.csv")))
        .isEqualTo("A,2,1,0,0,0,1 B,2,0,0,0,0,2");
  }

  @Test
  void anAnswerGoesToTheRosterThatAsked() {
    exports.file("odd.csv", "id,dept,Quit Date~1,A,2020-01-31~2,A,");

    Run first = exports.run("compare ./odd.csv --against ./hr.csv");
    Run second = exports.run("compare ./hr.csv --against ./odd.csv");

    assertThat(first.refusal())
        .contains("In the first roster")
        .endsWith("hr.csv --for-first --end-column \"Quit Date\"\n");
    assertThat(second.refusal())
        .contains("In the second roster")
        .endsWith("odd.csv --end-column \"Quit Date\"\n");
    assertThat(rows(Exports.paste(first))).isEqualTo("A,1,0,0,0,1,2 B,0,0,0,0,2,2");
    assertThat(rows(Exports.paste(second))).isEqualTo("A,2,1,0,0,0,1 B,2,2,0,0,0,0");
  }

  @Test
  void rostersThatShareNobodyAreRefused() {
    exports.file("pay.csv", "id,dept~E1,A");

    assertThat(exports.run(BOTH).refusal()).contains("share nobody", "--allow-unmatched");
    assertThat(rows(exports.run(BOTH + "--allow-unmatched")))
        .isEqualTo("A,2,2,0,0,1,1 B,2,2,0,0,0,0");
  }

  @Test
  void aQueryTakesTheRows() {
    assertThat(
            rows(
                exports.run(
                    "compare ./hr.csv --against ./hr.csv --sql 'SELECT SUM(`second`) AS n FROM headcount_comparison'")))
        .isEqualTo("4");
  }

  @Test
  void aColumnThatOnlyTheFirstRosterHasLeadsToTheOptionForThat() {
    exports.file("hr.csv", "id,dept,D2~1,A,");
    exports.file("pay.csv", "id,dept~1,A");
    assertThat(exports.run("compare ./hr.csv --end-column D2 --against ./pay.csv").refusal())
        .contains("put it after --for-first");
    exports.run("compare ./hr.csv --for-first --end-column D2 --against ./pay.csv").result();
  }
}
