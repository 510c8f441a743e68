package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.model.Employee;
import io.headcount.read.discovery.InputFiles;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Transforms, the department lookup, tables and chains, from the command line. */
public class ExtensionsIT extends InFolder {

  /** Drops contractors, and puts a shadow beside each lead. */
  public static final class Reshape implements FlatMapFunction<Employee, Employee> {
    @Override
    public void flatMap(Employee employee, Collector<Employee> out) {
      if (!employee.column("TYPE").equals("contractor")) {
        out.collect(employee);
      }
      if (employee.column("type").equals("lead")) {
        out.collect(new Employee(employee.id() + "s", "Shadows"));
      }
    }
  }

  private Run count(Object... options) {
    Path roster =
        folder.file(
            "staff.csv",
            "id,dept,type,start",
            "1,A,staff,2020-01-01",
            "1,A,contractor,2022-01-01",
            "2,B,lead,",
            "3,C,staff,");
    return Run.of("count", "--employees", roster, List.of(options));
  }

  @Test
  void aDroppedRowStillEndsTheOneBeforeAndTheSummaryAddsUp() {
    Run run = count("--transform", Reshape.class.getName());
    assertThat(run.result())
        .isEqualTo(
            "EmployeeLeft(A,0)\nEmployeeLeft(B,1)\nEmployeeLeft(C,1)\nEmployeeLeft(Shadows,1)\n");
    assertThat(run.err())
        .contains(
            "4 + 1 added by transforms, bands or jobs that overlap = 3 counted",
            "1 earlier row",
            "1 filtered");
  }

  @Test
  void aFailingFunctionIsNamedWithTheFileAndLine() {
    Run run =
        Run.of(
            "count",
            "--employees",
            folder.file("bare.csv", "id,dept", "1,A"),
            "--transform",
            Reshape.class.getName(),
            "-D",
            "restart-strategy.fixed-delay.delay=0");
    assertThat(run.refusal())
        .contains("Reshape failed at", "bare.csv line 2", "no column \"TYPE\"");
  }

  @Test
  void aClassThatCannotBeUsedIsRefusedBeforeTheJob() {
    assertThat(count("--transform", "acme.Missing", "--explain").refusal())
        .contains("acme.Missing", "--jar");
    assertThat(count("--transform", "java.lang.String", "--explain").refusal())
        .contains("must implement");
    assertThat(count("--jar", folder.path("staff.csv")).refusal()).contains("not a JAR");
  }

  @Test
  void aDepartmentMissingFromTheLookupKeepsItsNameAndIsReportedOnce() {
    Path sites =
        folder.file("sites.csv", "Sites;;", "code;name;site", "a;Alpha;Seoul", "B;Beta;Seoul");
    Run run = count("--departments", sites, "--group-by", "Site", "-p", 3);
    assertThat(run.result()).isEqualTo("EmployeeLeft(C,1)\nEmployeeLeft(Seoul,2)\n");
    assertThat(run.err())
        .contains("department not in the departments file (1)", "Not in the departments file: C");
    assertThat(
            count("--departments", folder.file("twice.csv", "code,name", "A,x", "a,y")).refusal())
        .contains("twice.csv line 3", "both");
  }

  @Test
  void explainShowsChainsUnlessTheyAreTurnedOff() {
    assertThat(
            count(
                    "--explain",
                    "-p",
                    3,
                    "--transform",
                    Reshape.class.getName() + ":alone,parallelism=2,slots=own")
                .result())
        .contains(
            "parallelism 3: Source: Read roster -> Check roster",
            "parallelism 2, slots own: " + Reshape.class.getName() + "\n",
            "Count employees left");
    assertThat(count("--explain", "-D", "pipeline.operator-chaining.enabled=false").result())
        .contains("Check roster")
        .doesNotContain("->");
    assertThat(count("-D", "pipeline.operator-chaining.enabled=false", "-p", 2).result())
        .isEqualTo(count().result());
  }

  @Test
  void tablesFollowTheRulesOfFiles() {
    Path tables =
        folder.file(
            "t.sql",
            "-- Views; no connector is needed.",
            "CREATE TEMPORARY VIEW staff AS SELECT * FROM (VALUES (1, 'A;', DATE '2020-01-01'), (2, 'A;', CAST(NULL AS DATE)), (3, 'B', CAST(NULL AS DATE))) AS t(emp_no, dept_name, exit_date);",
            "CREATE TEMPORARY VIEW gone AS SELECT '003' AS id");
    Run run =
        Run.of(
            "count",
            "--tables",
            tables,
            "--employees",
            "table:staff",
            "--retired",
            "table:gone",
            "--sql",
            "SELECT * FROM employee_left ORDER BY dept DESC;",
            "--format",
            "csv",
            "-p",
            2);
    assertThat(run.result()).isEqualTo("dept,count\nB,0\nA;,1\n");
    assertThat(run.err()).contains("3 = 1 counted + 2 left");
    assertThat(Run.of("count", "--tables", tables, "--employees", "table:typo").refusal())
        .contains("table:typo");
    assertThat(count("--sql", "SELECT nope FROM employee_left").refusal()).contains("nope");
  }

  @Test
  void aRefusedCountInsertsNothing() throws IOException {
    Path tables =
        folder.file(
            "t.sql",
            "CREATE TABLE total (n BIGINT) WITH ('connector'='filesystem', 'path'='"
                + folder.path("total")
                + "', 'format'='csv');");
    List<Object> insert =
        List.of(
            "--tables",
            tables,
            "--sql",
            "INSERT OVERWRITE total SELECT COUNT(*) FROM employee_left");
    assertThat(count(insert).result()).isEmpty();
    assertThat(
            Run.of("count", "--employees", folder.file("bad.csv", "id,dept", "1,A", "1,B"), insert)
                .refusal())
        .contains("conflict");
    assertThat(InputFiles.under(folder.path("total").toString()))
        .singleElement()
        .satisfies(file -> assertThat(Path.of(file.name())).hasContent("3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'connector'='jdbc', 'url'='jdbc:postgresql://db.invalid/hr?user=u&password=hunter2'",
        "'connector'='nowhere', 'url'='postgres://u:hunter2@db.invalid/hr'",
        "'connector'='datagen', 'properties.pwd'='hunter2'",
        "'connector'='jdbc', 'password' 'hunter2'",
        "'connector'='jdbc', 'password'=hunter2"
      })
  void noErrorShowsAPassword(String options) {
    Run run =
        Run.of(
            "count",
            "--tables",
            folder.file(
                "t.sql", "CREATE TABLE staff (id INT, dept STRING) WITH (" + options + ");"),
            "--employees",
            "table:staff",
            "--verbose");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(options.matches(".*'password'.*") ? "t.sql line 1" : "table:staff")
        .doesNotContain("hunter2");
  }
}
