package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.InputFile;
import io.headcount.runtime.engine.UserJars;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Roster in and counts out of a real server, which .ci/run starts. */
@EnabledIfSystemProperty(named = "headcount.postgres", matches = ".+")
@Tag("external")
class PostgresIT {

  private static final String SERVER = System.getProperty("headcount.postgres");
  private static final String PASSWORD = System.getProperty("headcount.postgres.password");

  private static final String CONNECTOR =
      "'connector'='jdbc', 'url'='"
          + SERVER
          + "', 'username'='postgres', 'password'='"
          + PASSWORD
          + "'";

  @TempDir Path root;

  private static List<String> jars() throws IOException {
    return InputFiles.under(Path.of("target/jdbc-lib").toAbsolutePath().toString()).stream()
        .map(InputFile::name)
        .toList();
  }

  /** Java's arguments for a count of {@code table:staff}. */
  private List<Object> count(String... declarations) throws IOException {
    return List.of(
        "-jar",
        Path.of("target/headcount-standalone.jar").toAbsolutePath(),
        "count",
        "--tables",
        new Folder(root).file("t.sql", declarations),
        "--employees",
        "table:staff",
        jars().stream().map(jar -> "--jar=" + jar).toList());
  }

  @Test
  void readsMoreThanTheHeapHoldsAndTakesInfinityForNoDate() throws Exception {
    try (Connection database = connect(UserJars.of(jars()).loader());
        Statement sql = database.createStatement()) {
      sql.execute(
          """
          CREATE OR REPLACE VIEW wide AS
          SELECT n AS emp_no, 'A' AS dept, repeat('x', 2000) AS notes, '-infinity'::timestamp AS hire_date,
            CASE WHEN n > 10 THEN 'infinity'::date ELSE '2020-01-31' END AS exit_date
          FROM generate_series(1, 150000) AS n""");
    }
    List<Object> count =
        count(
            "CREATE TEMPORARY TABLE wide (emp_no INT, dept STRING, notes STRING, hire_date TIMESTAMP, exit_date DATE) WITH ("
                + CONNECTOR
                + ", 'table-name'='wide');",
            "CREATE TEMPORARY VIEW staff AS SELECT emp_no, dept, hire_date, exit_date FROM wide WHERE CHAR_LENGTH(notes) > 0;");
    assertThat(Run.java(root, "-Xmx256m", count).result()).isEqualTo("EmployeeLeft(A,149990)\n");
  }

  @Test
  void countsFromOneTableIntoAnother() throws Exception {
    List<Object> count =
        List.of(
            count(
                "CREATE TABLE staff (emp_no INT, dept STRING, exit_date DATE) WITH ("
                    + CONNECTOR
                    + ", 'table-name'='staff');",
                "CREATE TABLE counts (dept STRING PRIMARY KEY NOT ENFORCED, people BIGINT, run BIGINT) WITH ("
                    + CONNECTOR
                    + ", 'table-name'='counts');"),
            "--sql",
            "INSERT INTO counts SELECT *, 1700000002 FROM employee_left");

    try (Connection database = connect(UserJars.of(jars()).loader());
        Statement sql = database.createStatement()) {
      sql.execute(
          "DROP TABLE IF EXISTS staff, counts; CREATE TABLE staff (emp_no int, dept text, exit_date date); CREATE TABLE counts (dept text PRIMARY KEY, people bigint, run bigint);"
              + "INSERT INTO counts VALUES ('Closed', 9, 1700000001), ('Legal', 9, 1700000001);"
              + "INSERT INTO staff VALUES (1, '인사팀', NULL), (2, '인사팀', '9999-12-31'), (3, 'Legal', '2020-01-31')");
      Run logged = Run.java(root, "-Dorg.slf4j.simpleLogger.log.org=info", count);
      assertThat(logged.result()).isEmpty();
      assertThat(logged.err())
          .contains("switched from state RUNNING to FINISHED")
          .doesNotContain(PASSWORD);
      assertThat(Run.java(root, count, "--explain").result())
          .contains("staff")
          .doesNotContain(PASSWORD);

      sql.execute("DELETE FROM counts WHERE run <> 1700000002");
      ResultSet counts =
          sql.executeQuery(
              "SELECT string_agg(dept || '=' || people, ' ' ORDER BY dept) FROM counts");
      counts.next();
      assertThat(counts.getString(1)).isEqualTo("Legal=0 인사팀=2");
    }
  }

  @Test
  void aCatalogsTableIsReadTheSameWay() throws Exception {
    try (Connection database = connect(UserJars.of(jars()).loader());
        Statement sql = database.createStatement()) {
      sql.execute(
          "DROP TABLE IF EXISTS staff; CREATE TABLE staff (emp_no int, dept text, exit_date date);"
              + "INSERT INTO staff VALUES (1, 'A', 'infinity'), (2, 'A', '2020-01-31')");
    }
    List<Object> count =
        count(
            "CREATE CATALOG hr WITH ('type'='jdbc', 'default-database'='postgres', 'base-url'='"
                + SERVER.substring(0, SERVER.lastIndexOf('/'))
                + "', 'username'='postgres', 'password'='"
                + PASSWORD
                + "');",
            "USE CATALOG hr;");
    assertThat(Run.java(root, count).result()).isEqualTo("EmployeeLeft(A,1)\n");
  }

  private static Connection connect(ClassLoader jars) throws Exception {
    Properties login = new Properties();
    login.putAll(Map.of("user", "postgres", "password", PASSWORD));
    return Class.forName("org.postgresql.Driver", true, jars)
        .asSubclass(Driver.class)
        .getConstructor()
        .newInstance()
        .connect(SERVER, login);
  }
}
