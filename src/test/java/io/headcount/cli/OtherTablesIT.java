package io.headcount.cli;

import static io.headcount.read.xlsx.TinyWorkbook.formatted;
import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A joined table, a second roster, a departments file and a plan each mean what they say. */
class OtherTablesIT extends InFolder {

  private static final String TENURE = " --per tenure:1 --as-of 2025-06-30";

  private List<String> counted(String command, String... columns) {
    return Exports.cells(exports.run(command + " --format csv").result(), columns).stream()
        .filter(row -> !row.matches(".* 0"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,dept,from_date~1,A,2025-03-01~2,A,2025-02-03~3,A,2025-02-03",
        "id,dept~1,A~2,A~3,A"
      })
  void tenureComesFromAJoinedHireDate(String roster) {
    exports.file("e.csv", roster);
    exports.file("p.csv", "id,Hire Date~1,2010-01-04~2,2025-02-03");

    assertThat(counted("count ./e.csv --with ./p.csv" + TENURE, "tenure", "count"))
        .containsExactly("under 1 1", "1 or more 1", "(none) 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,dept,valid_from~1,A,2025-01-06                          | (none) 1
          id,dept,dbt_valid_from,Exit Date~1,A,2025-01-06,           | (none) 1
          id,dept,Effective Date~1,A,2025-01-06                      | (none) 1
          id,dept,Effective Date,Action~1,A,2025-01-06,Hire          | under 1 1
          id,dept,Start Date~1,A,2025-01-06                          | under 1 1
          id,dept,valid_from,valid_to~1,A,2015-01-05,2016-01-05~1,A,2025-01-06, | under 1 1
          """)
  void theDateOfAVersionIsNoHireDate(String roster, String counted) {
    exports.file("e.csv", roster);

    assertThat(counted("count ./e.csv" + TENURE, "tenure", "count")).containsExactly(counted);
  }

  @Test
  void anExitDateInAJoinedTableIsAskedAboutWhereItMatters() {
    exports.file("e.csv", "id,dept~1,A~2,A");
    exports.file("p.csv", "id,Gender,Exit Date~1,F,2020-01-31~2,M,");
    String count = "count ./e.csv --with ./p.csv ";

    assertThat(exports.run(count).refusal()).contains("--with-end-column \"Exit Date\"  counts 1");
    assertThat(counted(count + "--per Gender --with-end-column 'Exit Date'", "Gender", "count"))
        .containsExactly("M 1");
    assertThat(counted(count + "--per Gender --with-end-column none", "count")).hasSize(2);
    assertThat(counted(count + "--per Gender --as-of 2020-01-31", "count")).hasSize(2);
    exports.file("e.csv", "id,dept,Exit Date~1,A,2020-01-31~2,A,");
    assertThat(counted(count + "--per Gender", "Gender", "count")).containsExactly("M 1");
  }

  @Test
  void theFirstRostersLeaversAreStillInTheSecond() {
    exports.file("e.csv", "id,dept~1,A~2,A");
    exports.file("pay.csv", "id,dept~1,A~2,A");
    exports.file("gone.txt", "2");

    assertThat(
            counted(
                "compare ./e.csv --retired ./gone.txt --against ./pay.csv",
                "first",
                "only_second",
                "second"))
        .containsExactly("1 1 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,dept~1,Plat~2,Eng      | unit,code,parent code~Tech,10,~Eng,20,10~Plat,30,20.0 | --group-by 'parent code' --level 1 | Tech=2
          id,dept~1,Plat~2,Eng      | unit,code,parent code~Tech,10,~Eng,20,10~Plat,30,20   | --group-by 'parent code' --level parent | Eng=1 Tech=1
          id,dept~1,30~2,20         | code,name,parent~10,Tech,~20,Eng,Tech~30,Plat,Eng     | --group-by parent --level 2 | Eng=2
          id,dept~1,Plat~2,Eng      | code,name,parent~10,Tech,~20,Eng,10~30,Plat,20        | --group-by parent --level 1 | Tech=2
          id,dept~1,Sales           | Division,Department~Commercial,Sales~Corporate,Legal  |                             | Commercial=1
          id,dept~1,Sales~2,Legal   | no,dept,floor~1,Sales,2~2,Legal,3~3,Other,3           | --group-by floor            | 2=1 3=1
          id,Department ID,Department~1,11,Support~2,21,Support | Department ID,Department,Parent ID~10,Commercial,~11,Support,10~20,Tech,~21,Support,20 | --group-by 'Parent ID' --level 1 | Commercial=1 Tech=1
          id,Department ID,Department~1,11,Support~2,21,Support | Department ID,Department,Parent ID~10,Commercial,~11,Support,10~20,Tech,~21,Support,20 | --group-by 'Parent ID' --level 2 | Support (11)=1 Support (21)=1
          id,dept~1,Eng~2,Plat | unit,code,parent code~Tech,10,10~Eng,20,10~Plat,30,10 | --group-by 'parent code' --level 1 | Tech=2
          id,dept~1,Sales~2,Legal | Department,Manager,Deputy~Sales,Ana,Ben~Legal,Ben,Ana | | Ana=1 Ben=1
          id,dept~1,Sales~2,Legal | Department,Division,Previous Division~Sales,North,South~Legal,South,North | | North=1 South=1
          id,dept~1,Ben~2,Cho       | id,Name,manager~1,Ana,~2,Ben,Ana~3,Cho,Ben~4,Dev,Cho~5,Dev,Ana | --group-by manager --level 2 | Ben=2
          id,dept~1,2~2,3           | id,Department,manager~1,Board,~2,Sales,1~3,Legal,2    | --group-by manager --level 1 | 1=2
          """)
  void departmentsAndParentsAreLookedUpWhereTheyMatch(
      String roster, String units, String options, String counts) {
    assertThat(
            Exports.counts(
                exports.count(roster, options, "--departments", exports.file("d.csv", units))))
        .isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Plat    | unit,code,parent code~Tech,10,~Eng,20,10~Plat,30,20                    | --group-by 'parent code'    | is a tree
          Sales | unit,parent~Board,~Sales,U1~Legal,U2 | --level 1 | none of its parents is one of its units
          Sales   | code,division~10,Commercial~20,Commercial                              |                             | none of the roster's departments
          Support | code,name,parent~10,Sales,~11,Support,10~20,Tech,~21,Support,20        | --group-by parent --level 1 | name of several units
          Ben     | id,Name,manager~1,Ana,~2,Ana,~3,Ben,Ana                                | --group-by manager --level 1 | stands for several rows
          """)
  void aDepartmentsFileThatDoesNotFitIsRefused(
      String dept, String units, String options, String cause) {
    assertThat(
            exports
                .count("id,dept~1," + dept, options, "--departments", exports.file("d.csv", units))
                .refusal())
        .contains(cause);
  }

  @Test
  void aSharedNameIsFoundFarDownTheRoster() {
    String many = IntStream.range(0, 1500).mapToObj(id -> "~" + id + ",Sales").collect(joining());
    Path units =
        exports.file("d.csv", "code,name,parent~10,Sales,~11,Support,10~20,Tech,~21,Support,20");

    assertThat(
            exports
                .count(
                    "id,dept" + many + "~9999,Support",
                    "--group-by parent --level 1",
                    "--departments",
                    units)
                .refusal())
        .contains("name of several units");
  }

  @Test
  void aSubtotalMayStandBelowItsRows() {
    exports.file("e.csv", "id,dept~1,Web");
    exports.file("p.csv", "Department,Budget~  Web,2~  Mobile,1~Tech,3~Sales,4");

    assertThat(counted("count ./e.csv --plan ./p.csv", "dept", "plan"))
        .containsExactly("Mobile 1", "Sales 4", "Web 2");
  }

  @Test
  void aPlansFileNameMayGiveItsYear() {
    exports.file("e.csv", "id,dept~1,A");
    exports.file("budget_2023.csv", "Department,Budget~A,3");

    assertThat(exports.run("count ./e.csv --plan ./budget_2023.csv --as-of 2025-06-30").refusal())
        .contains("is for 2023");
  }

  @Test
  void aWatchFindsADepartmentByItsNameOrItsCode() throws Exception {
    Path roster = exports.file("roster/a.csv", "id,dept~1,Plat~2,20");
    Path units = exports.file("d.csv", "code,name,parent~10,Tech,~20,Eng,10~30,Plat,20");

    try (Watching watch =
        new Watching(
            "--employees",
            roster.getParent(),
            "--departments",
            units,
            "--group-by",
            "parent",
            "--level",
            1)) {
      watch.awaitCounts(Map.of("Tech", 2L));
    }
  }

  @Test
  void aRowThatAddsUpTheIndentedRowsUnderItIsASubtotal() throws IOException {
    exports.file("e.csv", "id,dept~1,Web~2,Sales");
    exports.file(
        "p.csv",
        "Department,Budget~Tech,5~  Software,3~    Web,2~    Mobile,1~  Data,2~Sales,4~  Retail,1~Total,10");
    String styles =
        "<styleSheet><cellXfs><xf/><xf/><xf><alignment indent='1'/></xf></cellXfs></styleSheet>";
    new TinyWorkbook()
        .part("xl/styles.xml", styles)
        .sheet(
            "Plan",
            rows(
                row(text("Department"), text("Budget")),
                row(text("Tech"), number("2")),
                row(formatted(text("Web")), number("2")),
                row(text("Sales"), number("4"))))
        .write(root.resolve("p.xlsx"));

    assertThat(counted("count ./e.csv --plan ./p.csv", "dept", "plan"))
        .containsExactly("Data 2", "Mobile 1", "Retail 1", "Sales 4", "Web 2");
    assertThat(counted("count ./e.csv --plan ./p.xlsx", "dept", "plan"))
        .containsExactly("Sales 4", "Web 2");
    exports.file("p.csv", "Department,May 2025,Jun 2025~Tech,3,4~  Web,2,2~  Mobile,1,1");
    assertThat(exports.run("count ./e.csv --plan ./p.csv").refusal())
        .contains("line 2", "only some months");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Head count budget 2024~Department,Budget~A,3", "Department,Budget 2024~A,3"})
  void aPlanForAnotherYearIsAskedAbout(String plan) {
    exports.file("e.csv", "id,dept~1,A");
    exports.file("p.csv", plan);
    String count = "count ./e.csv --plan ./p.csv --as-of ";

    assertThat(counted(count + "2024-06-30", "plan")).containsExactly("3");
    assertThat(exports.run(count + "2025-06-30").refusal())
        .contains("is for 2024", "--plan-years all");
    assertThat(counted(count + "2025-06-30 --plan-years all", "plan")).containsExactly("3");
    assertThat(counted(count + "2025-06-30 --plan-years titled", "plan")).containsExactly("");
  }

  @Test
  void aPlanThatCannotBeFilteredIsAskedAbout() {
    exports.file(
        "e.csv",
        "id,dept,Site,start,end~1,A,Oslo,2020-01-06,~2,B,Oslo,2020-01-06,~3,B,Rome,2020-01-06,2025-06-30~4,C,Rome,2020-01-06,");
    exports.file("p.csv", "Department,Budget~A,1~B,2~C,4~New,8");
    String count = "count ./e.csv --plan ./p.csv --totals --only Site=Oslo";
    String trend =
        "trend ./e.csv --plan ./p.csv --totals --only Site=Oslo --from 2025-06 --to 2025-07";

    assertThat(exports.run(count).refusal())
        .contains("--plan-covers everybody", "--plan-covers filtered");
    assertThat(counted(count + ",Rome", "plan")).last().isEqualTo("15");
    assertThat(counted(count + " --plan-covers filtered", "plan")).last().isEqualTo("15");
    assertThat(counted(trend + " --plan-covers everybody", "dept", "plan"))
        .containsExactly("A 1", "B ", "(all) ", "A 1", "B 2", "(all) 3");
  }
}
