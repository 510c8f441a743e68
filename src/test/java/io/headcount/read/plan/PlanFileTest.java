package io.headcount.read.plan;

import static io.headcount.read.xlsx.TinyWorkbook.date;
import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.schema.ReadOptions;
import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.Split;
import io.headcount.rules.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a backslash ends a line of the file. */
class PlanFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Department,Budget\\a,3\\C,2 | | a=3; C=2
          Headcount plan\\Prepared by,Finance\\Version,3\\\\Department,Budget\\A,3\\\\B,-\\Total,3\\Excludes interns | | A=3; B=0
          Abteilung;Soll\\A;2,5\\B;1.200\\Gesamt;1.202,5 | | A=2.5; B=1200
          Department,Budget\\A,"1,200"\\B,12.0 | | A=1200; B=12
          Department,Budget\\A,1.200 | mark=comma | A=1200
          Department,Scenario,Jan 2025,Feb 2025,Year\\A,Budget,2,3,3 | | A 2025-01=2; A 2025-02=3
          Department,Jan 2025 Budget,Jan 2025 Forecast\\A,2,3 | column=forecast | A 2025-01=3
          Department,Role,Plan\\A,Clerk,1\\A,Total Rewards Lead,1 | | A=2
          Crew,Qty\\A,3\\NULL,1 | | A=3; (none)=1
          ,Excludes open roles,\\,Department,Budget\\,A,3 | | A=3
          Department,Month,Plan\\A,Jan-25,5\\A,Feb-25,5\\B,Jan-25,1\\B,Feb-25,1\\NULL,Jan-25,1 | | A 2025-01=5; A 2025-02=5; B 2025-01=1; B 2025-02=1; (none) 2025-01=1
          Department,Year,Jan,Feb\\A,2025,1,2\\A,2026,3,4 | | A 2025-01=1; A 2026-01=3; A 2025-02=2; A 2026-02=4
          Year,Month,Department,Plan\\2025,12,A,2\\2026,1,A,3 | | A 2025-12=2; A 2026-01=3
          Year,Month,Department,Plan\\2025,November,A,2\\,December,A,3\\Total,,,5 | | A 2025-11=2; A 2025-12=3
          Department,Employees\\A,3 | | A=3
          Department,Budget 2025\\A,3 | | A=3
          Department,Actual 2024,Budget 2025\\A,2,3 | | A=3
          Department,Dec 2024 Actual,Budget\\A,2,3 | | A=3
          Cost Centre,Department,Actual,Budget,Variance,Budget cost,Notes\\41,A,2,3,-1,$90,x | | A=3
          Department,Headcount,Planned headcount\\A,2,3 | | A=3
          Department,Budget,Headcount\\A,90,3 | column=headcount | A=3
          Department,Budget\\A,12000 | column=Budget | A=12000
          Department,Budget,Budget FTE\\A,3,tbd | | A=3
          Department,Budget,Budget FTE,Actual FTE\\A,3,2.5,2 | fte | A=3/2.5
          Department,FTE\\A,2.5 | fte | A=null/2.5
          Budget in FTE\\Department,Jan 2025\\A,2.5 | fte | A 2025-01=null/2.5
          Department,Plan HC,Plan FTE,Forecast HC,Forecast FTE\\A,1,2,3,4 | fte,column=Forecast HC | A=3/4
          Department,Jan 2025,Feb 2025\\A,2,3\\B,1,1\\Total,3,4 | | A 2025-01=2; A 2025-02=3; B 2025-01=1; B 2025-02=1
          Department,Jan-25,2025-02,März 2025,Q1 2025,FY25,Total,Average\\A,1,2,3,3,3,6,2 | | A 2025-01=1; A 2025-02=2; A 2025-03=3
          Department,31/01/2025,28/02/2025\\A,1,2 | | A 2025-01=1; A 2025-02=2
          Department,05/02/2025\\A,1 | order=mdy | A 2025-05=1
          Budget 2025\\Printed 15/11/2024\\Department,Jan,Feb,Mar\\A,1,,-\\B,,2, | | A 2025-01=1; A 2025-02=0; B 2025-01=0; B 2025-02=2
          Department,Jan 2025 Plan,Jan 2025 Cost,Plan Feb-25\\A,1,900,2 | | A 2025-01=1; A 2025-02=2
          Month,Department,Plan\\2025-01,A,2\\2025-01,B,\\2025-02,a,3\\2025-03,A, | | A 2025-01=2; A 2025-02=3; B 2025-01=0
          Plan 2025\\Department,Month,Plan\\A,January,2\\,February,3 | | A 2025-01=2; A 2025-02=3
          Month,Department,Plan\\2025-01,A,2\\2025-01,B,1\\2025-02,A,4\\2025-01,Total,3\\2025-02,Total,4\\Total,,7 | | A 2025-01=2; A 2025-02=4; B 2025-01=1
          Department,Plan\\Total,3\\A,2\\B,1 | | A=2; B=1
          Department,Plan\\A,2\\B,1\\Total Rewards,3 | | A=2; B=1; Total Rewards=3
          Department,Plan\\A,2\\B,1\\All departments,3 | | A=2; B=1
          Department,Plan\\Front\\A,2\\B,1\\Total Front,3\\Back\\C,4\\Subtotal,4\\Grand Total,7 | | A=2; B=1; C=4
          Department,FTE\\A,0.3\\B,0.3\\Total,0.7 | fte | A=null/0.3; B=null/0.3
          Department,Site,Plan\\B,X,4\\A,X,2\\,Y,1\\A Total,,3\\Total,,7 | site | B,X=4; A,X=2; A,Y=1
          Department,Role,Plan\\A,Budget Analyst,2\\a,Payroll,1\\A,Staff,1\\A,Clerk,1 | | A=5
          Department,Cost Center,Plan\\A,41,2\\A,42,1 | | A=3
          Month,Plan\\2025-01,2\\2025-02,3 | | 2025-01=2; 2025-02=3
          ,Jan 2025,Feb 2025\\Total headcount,2,3 | | 2025-01=2; 2025-02=3
          Department,Plan\\A,2\\B,1\\Total,3 | whole | =3
          Department,Q1 2025,Q2 2025\\A,1,2 | column=Q2 2025 | A=2
          Department,01/02/2025,01/03/2025\\A,1,2 | order=dmy | A 2025-02=1; A 2025-03=2
          Department,Plan\\A,2\\(none),2 | | A=2; (none)=2
          Headcount by cost centre, FY2025\\Excludes open roles\\Department,Jan,Dec,FY\\A,1,2,2 | | A 2025-01=1; A 2025-12=2
          Budget Jan-Feb 2025\\Approved November 2024\\Department,Jan,Feb,Average FTE\\A,1,2,1.5 | fte | A 2025-01=1; A 2025-02=2
          Department,Jan 2025,Feb 2025,Q1 Budget,Total budget,Notes\\A,1,2,2,3,2 hires | | A 2025-01=1; A 2025-02=2
          Budget vs actual\\Department,Owner,Budget,Actual,Var %\\A,Kim,3,2,-33%\\B,,1,1,0% | | A=3; B=1
          Department,Role,Plan\\A,,\\,X,2\\,Y,1\\,Subtotal,3\\\\B,X,4\\Total,,7 | | A=3; B=4
          Department,Month,Plan\\A,2025-01,2\\A,2025-02,3\\A,Total,5\\B,2025-01,1\\Total,2025-01,3 | | A 2025-01=2; A 2025-02=3; B 2025-01=1
          Service;Mois;Budget;Réel\\A;janv. 2025;2;1 | | A 2025-01=2
          Departamento;Mes;Presupuesto;Real\\A;enero 2025;2;1 | | A 2025-01=2
          [{"dept":"A","month":"2025-01","plan_fte":1.125}] | fte,mark=comma | A 2025-01=null/1.125
          """)
  void reads(String file, @Nullable String given, String lines) throws IOException {
    assertThat(shown(read(file, given))).isEqualTo(lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Department,Budget | | needs a header, and under it
          Department,Jun 2025\\A,3\\B,2\\Total,5\\Actual,3\\Variance,2 | | line 5: the row stands under the total
          Department,Unit,Jun 2025\\A,HC,3\\A,FTE,2.5 | | "Unit" may name scenarios
          Department,Opening HC,New hires\\A,3,1 | | sure to be a plan of people
          Year,Month,Department,Plan\\2026,Dec 2025,A,2 | | is no month
          Department,Budget\\A,- | | has no numbers
          Department,Budget\\A,3 | sheet=Plan | has no sheet "Plan"
          Department,Budget\\A,1,200 | | line 2: the row does not fit
          Department,Budget\\A,3\\B,-1 | | line 3: "-1" in column "Budget" is no number of people
          Department,Jan 2025,Feb 2025\\A,3,tbd | | line 2: "tbd" in column "Feb 2025"
          Department,Budget\\A,$300 | | line 2: "$300"
          Department,Budget\\#REF!,3 | | line 2: a value to count by is "#REF!"
          Department,FTE\\A,1.125 | fte | --decimal-mark
          Department,Budget\\A,450000 | | line 2: numbers this large may be money
          Salaries in kEUR\\Department,Jan 2025,Feb 2025\\A,45,46 | | sure to be a plan of people
          Department,Budget (EUR)\\A,45 | | sure to be a plan of people
          Department,Budget,Actual\\A,,2 | | has no numbers
          Employee ID,Department\\1,A\\2,A | | has no numbers
          Department,Budget,Headcount\\A,90,3 | | It has "Budget", "Headcount". Name the plan's with --plan-column
          Department,Qty,Actual\\A,2,3 | | --plan-column
          Department,Budget\\A,3 | column=Target | no numbers are called "Target"
          Department,FTE\\A,3 | | Add --fte
          Department,Jan,Feb\\A,1,2 | | "Jan" has no sure year
          Budget 2025/26\\Department,Apr,May\\A,1,2 | | has no sure year
          Budget 2025\\Department,Dec,Jan\\A,1,2 | | "Jan" comes after a later month
          Budget FY25\\Department,Oct,Nov\\A,1,2 | | fiscal
          Department,Q1 FY25,Q2 FY25\\A,1,2 | | --plan-column
          Department,FY25,FY26\\A,1,2 | | --plan-column
          Fiscal Year,Month,Department,Plan\\2025,Jan,A,2 | | cannot be joined
          Department,05/02/2025\\A,1 | | --date-order
          Department,Jan 2025,Jan-25,Feb 2025\\A,1,2,3 | | "Jan 2025", "Jan-25" plan the same
          Period,Department,Plan\\P01,A,2\\P02,A,2 | | "P01" is no month
          Period,Department,Plan\\2025-01,A,2\\Q1 2025,A,2 | | "Q1 2025" is no month
          Department,Plan\\A,2\\B,3\\Total,3 | | line 4: the total is not the sum
          Department,Plan\\A,2\\B,3\\Total company,6 | | line 4: the total is not the sum
          Department,Plan\\A,2\\,2 | | line 3: the row may be a total
          Department,Plan,Notes\\A,2,old\\a,3,new | | line 3: its group is planned twice
          Department,Type,Plan\\A,FTE,2\\A,Contractor,3 | | may name scenarios
          Department,Type,HC\\A,Original budget,2\\A,Revised budget,3 | | may name scenarios
          Department,Version,Plan\\A,1,2\\A,2,3 | | may name scenarios
          ,2025,,2026\\Department,Nov,Dec,Jan\\A,1,2,3 | | line 1: the header has two rows
          ,Jan 2025,,Feb 2025,\\Department,Budget,Actual,Budget,Actual\\A,1,7,2,8 | | the header has two rows
          Department,Jan 2025,,Feb 2025,\\,HC,FTE,HC,FTE\\A,1,0.5,2,1.5 | fte | line 2: the header has two rows
          ,Actual,Budget,\\Department,Jan 2025,Feb 2025,Mar 2025\\A,1,2,3 | | the header has two rows
          ,Actual,Budget,\\,2024,2025,\\Department,Dec,Jan,Feb\\A,1,2,3 | | the header has two rows
          Plan 2025\\,Q1,,Q2\\Department,Feb,Mar,Apr\\A,1,2,3 | | the header has two rows
          Fiscal Year,Month,Department,Plan\\2026,Dec 2025,A,2 | | cannot be joined
          Department,Type,Value\\A,Budget,2\\A,Forecast,3\\A,Actual,4\\Total,,9 | | "Type" may name scenarios
          Department,Scenario,Headcount\\A,Low,2\\A,High,3 | column=High | may name scenarios
          Department,Measure,Jan 2025\\A,Headcount,2\\,FTE,1.5\\,Cost,90000 | fte | may name scenarios
          Department,Plan\\A,2\\B,1\\,3 | | line 4: the row may be a total
          Department,Role,Plan\\A,,3\\,X,2\\,Y,1\\B,,4 | | line 2: the row may be a total
          Hiring plan\\Department,Plan\\A,2 | | sure to be a plan of people
          Team,Plan\\A,2\\B,3 | | no column is called "Crew"
          Department,Forecast\\A,3 | | Name the plan's with --plan-column
          Department,01/02/2025,01/03/2025\\A,1,2 | | --date-order
          Department,Q1 2025,2025-Q2,2025\\A,1,2,2 | | --plan-column
          Department,2025,2026\\A,1,2 | | --plan-column
          Department,Quarter,Plan\\A,Q1 2025,2\\A,Q2 2025,3 | | "Q1 2025" is no month
          Department,When,Plan\\A,2025-01-31,2\\A,2025-02-28,3 | | Call the column Month
          Department,Start Date,Plan\\A,2025-01-31,2 | | "Start Date" has dates
          Department,Plan\\A,2\\B,1\\,4 | | line 4: the row may be a total
          Department,Plan\\Total Care,7\\A,2\\B,1 | | line 2: the total is not the sum
          Department,Site,Plan\\A,,3\\,X,2\\,Y,1\\B,,4\\,X,4 | | line 2: the row may be a total
          Site,Department,Plan\\X,A,2\\X,B,1\\,B,5 | site | line 4: the row may be a total
          Actuals 2025\\Department,Jan,Feb\\A,1,2 | | sure to be a plan of people
          Headcount cost 2025\\Department,Jan,Feb\\A,45,46 | | sure to be a plan of people
          Plan,Actual,,Budget,\\Department,Jan 2025,Feb 2025,Mar 2025,Apr 2025\\A,1,2,3,4 | | sure to be a plan of people
          Department,Jan 2025,Feb 2025,Budget\\A,1,2,3 | | not sure which numbers
          Department,Headcount,Plan FTE\\A,2,2.5 | | not sure which numbers
          Department,Option,Plan\\A,Low,2\\A,High,3 | | line 3: its group is planned twice
          Department,Scenario,Jan 2025\\A,Actual,2\\B,Actual,3 | | sure to be a plan of people
          Department,Plan\\Budget\\A,2\\Actual\\A,3 | | line 5: its group is planned twice
          Department,Plan\\Front,3\\A,2\\B,1\\Total,3 | | line 5: the total is not the sum
          Budget\\Approved November 2024\\Department,Jan,Feb\\A,1,2 | | has no sure year
          Department,Jan 31,Feb 28\\A,1,2 | | "Feb 28" comes after a later month
          Department,Year,Plan\\A,2025,2 | | "2025" is no month
          Department,Jan 2025 Plan,Plan FTE\\A,2,1.5 | fte | only some of its numbers have a month
          Department,Budget\\A,1.125\\B,3 | | --decimal-mark
          """)
  void refuses(String file, @Nullable String given, String cause) {
    assertThatThrownBy(() -> read(file, given))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(folder.toString())
        .hasMessageContaining(cause);
  }

  @Test
  void saysHowItReadTheFile() throws IOException {
    Plan plan =
        read(
            "Site,Role,Month,Plan,Actual\\X,a,2025-01,1,1\\X,b,2025-01,2,1\\Total,,2025-01,3,2",
            "site");
    assertThat(plan.groupValues()).containsExactly(1);
    assertThat(plan.reading())
        .isEqualTo(
            "groups from \"Site\"; added up over \"Role\"; heads from \"Plan\"; for 2025-01 to 2025-01; left out \"Actual\"; left out as totals that add up: line 4");
  }

  @Test
  void readsTheSheetWithThePlan() throws IOException {
    String plan =
        rows(
            row(text("Headcount budget")),
            row(text("Department"), date("45688"), date("45716"), text("Average")),
            row(text("A"), number("2"), number("1.125"), number("1.5625")),
            row(text("Total"), number("2"), number("1.125")));
    Path file = folder.resolve("plan.xlsx");
    TinyWorkbook book =
        new TinyWorkbook()
            .sheet("Notes", rows(row(text("Draft")), row(text("Ask Finance"))))
            .hiddenSheet("Old", plan)
            .sheet("Plan", plan);
    assertThat(shown(read(book.write(file), null))).isEqualTo("A 2025-01=2; A 2025-02=1.125");

    book.sheet("Next", rows(row(text("Department"), text("Plan")), row(text("A"), number("5"))))
        .write(file);
    assertThatThrownBy(() -> read(file, null))
        .hasMessageEndingWith("Name one of \"Plan\", \"Next\" with --plan-sheet.");
    assertThat(shown(read(file, "sheet=next"))).isEqualTo("A=5");
  }

  @Test
  void aNamedSheetWithoutATableNeedsAHeader() throws IOException {
    Path file =
        new TinyWorkbook()
            .sheet("Notes", rows(row(text("Draft"))))
            .sheet("Plan", rows(row(text("Department"), text("Plan")), row(text("A"), number("5"))))
            .write(folder.resolve("plan.xlsx"));

    assertThatThrownBy(() -> read(file, "sheet=Notes")).hasMessageContaining("needs a header");
  }

  @Test
  void aTotalsLabelMayWrapOverLines() throws IOException {
    String plan = "Department,Plan\nA,2\n\"Total Rewards\nEast\",1\n\"Total for\nEast\",3";

    assertThat(shown(read(plan, null))).isEqualTo("A=2; Total Rewards East=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Department,Budget\\A,3 | sheet=Plan | Correct planSheet.
          Department,Forecast\\A,3 | | with planColumn.
          Department,FTE\\A,3 | | Add fte, or a column of heads.
          Department,05/02/2025\\A,1 | | with dateOrder.
          Department,Budget\\A,1.125\\B,3 | | Give decimalMark.
          """)
  void namesASettingInTheCallersWording(String file, @Nullable String given, String remedy) {
    assertThatThrownBy(() -> read(file, given))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal ->
                assertThat(refusal.in(option -> option.setting().camelCase()))
                    .hasMessageEndingWith(remedy));
  }

  @Test
  void readsUpToItsLimit() throws IOException {
    String full =
        IntStream.range(0, 100_000)
            .mapToObj(at -> "D" + at / 10 + ",R" + at % 10 + ",1")
            .collect(joining("\\", "Department,Role,Plan\\", ""));
    assertThat(read(full, null).lines()).hasSize(10_000);
    assertThatThrownBy(() -> read(full + "\\A,R,1", null))
        .hasMessageContaining("limit of 100,000 rows");
  }

  private Plan read(String content, @Nullable String given) throws IOException {
    Path file = folder.resolve(content.startsWith("[") ? "plan.json" : "plan.csv");
    return read(Files.writeString(file, content.replace('\\', '\n')), given);
  }

  private static Plan read(Path file, @Nullable String given) {
    List<String> department = List.of("Crew");
    List<String> all = List.of(Objects.toString(given, "").split(",", -1));
    Settings settings = Settings.NONE.with(Setting.PLAN.to(file));
    for (String option : all) {
      String value = option.substring(option.indexOf('=') + 1);
      switch (option.replaceFirst("=.*", "")) {
        case "site" -> settings = settings.with(Setting.PER.to("Site"));
        case "whole" -> department = List.of();
        case "fte" -> settings = settings.with(Setting.FTE.to("FTE"));
        case "sheet" -> settings = settings.with(Setting.PLAN_SHEET.to(value));
        case "column" -> settings = settings.with(Setting.PLAN_COLUMN.to(value));
        case "mark" -> settings = settings.with(Setting.DECIMAL_MARK.to(value));
        case "order" -> settings = settings.with(Setting.DATE_ORDER.to(value));
        default -> {}
      }
    }
    Breakdown breakdown = Breakdown.of(settings, Split::by);
    return PlanFile.in(
        new ReadOptions(settings, LocalDate.of(2025, 6, 30), breakdown, false), department);
  }

  /** Group by group, as they first come. */
  private static String shown(Plan plan) {
    List<List<String>> groups = plan.lines().stream().map(Plan.Line::group).distinct().toList();
    return plan.lines().stream()
        .sorted(Comparator.comparing(line -> groups.indexOf(line.group())))
        .map(
            line ->
                (String.join(",", line.group()) + " " + Objects.toString(line.month(), "")).strip()
                    + "="
                    + line.heads()
                    + (line.fte() == null ? "" : "/" + line.fte()))
        .collect(joining("; "));
  }
}
