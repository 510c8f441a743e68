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

class PlanIT extends InFolder {

  @BeforeEach
  void prepareInputs() {
    exports.file(
        "e.csv",
        "id,dept,site,Type,FTE,Hire Date,Exit Date~1,A,N,Staff,0.5,2020-01-01,~2,A,S,Staff,1,2020-01-01,2025-01-31~3,B,S,Temp,1,2025-02-10,");
  }

  private Run planned(String plan, String command) {
    exports.file("p.csv", plan);
    return exports.run(command + " ./e.csv --plan ./p.csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    Department,Budget~a,3~C,2              | --totals            | A,1,3,-2 B,1,0,1 C,0,2,-2 (all),2,5,-3
    Department,Budget~A,1.5~B,1            | --dept-column none  | (all),2,2.5,-0.5
    Department,Site,Plan~A,N,2~B,N,1       | --per site          | A,N,1,2,-1 A,S,0,0,0 B,N,0,1,-1 B,S,1,0,1
    Department,Plan~A,2~C,1                | --per site --totals | A,N,1,, A,S,0,, A,(all),1,2,-1 B,S,1,, B,(all),1,0,1 C,(all),0,1,-1 (all),(all),2,3,-1
    Department,Site,Plan~A,N,2~A,S,5~B,S,1 | --only site=N       | A,1,2,-1
    Department,Plan~A,2~B,4~Total,6        | --only dept=A       | A,1,2,-1
    Department,Site,Plan~A,N,3~B,N,2       | --only dept=A --dept-column site | N,1,3,-2 S,0,0,0
    Department,Type,Plan~A,Staff,3~A,Temp,2 | --only Type=Staff  | A,1,3,-2
    Department,Plan,Plan FTE~A,2,1.6~B,1,1 | --fte FTE           | A,1,0.50,2,-1,1.60,-1.10 B,1,1.00,1,0,1.00,0.00
    """)
  void aCountIsSetAgainstThePlan(String plan, String options, String rows) {
    assertThat(
            planned(plan, "count --as-of 2025-06-30 " + options)
                .result()
                .lines()
                .skip(1)
                .collect(joining(" ")))
        .isEqualTo(rows);
  }

  @Test
  void whatThePlanLacksIsSaid() {
    Run run =
        planned(
            "Budget 2025~Department,Jan 2025,Feb 2025~A,2,3~Total,2,3",
            "trend --from 2025-01 --to 2025-03 --problems ./out.csv");

    assertThat(Exports.cells(run.result(), "last_day_count", "plan", "variance"))
        .containsExactly("2 2 0", "0 0 0", "1 3 -2", "1 0 1", "1  ", "1  ");
    assertThat(run.err()).contains("Months with no plan: 2025-03", "Groups with no plan: B");
    assertThat(exports.folder().path("out.csv")).content().contains("group with no plan");
  }

  @Test
  void aPlanThatDoesNotFitTheGroupsIsRefused() {
    assertThat(planned("Department,Budget~X,3", "count").refusal())
        .contains("plans none of the groups");
    assertThat(planned("Department,Budget~A,3", "count --per site").refusal())
        .contains("no column for \"site\"", "--totals");
    exports.file("d.csv", "unit,parent~A,Front~B,Back");
    assertThat(
            planned("Department,Budget~Front,3~A,3", "count --departments ./d.csv --totals")
                .refusal())
        .contains("plans \"A\", whose people are counted under \"Front\"");
  }
}
