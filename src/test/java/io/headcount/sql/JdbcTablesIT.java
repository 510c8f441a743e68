package io.headcount.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcTablesIT {

  @TempDir Path root;

  private String refusalToInsertInto(String columns, String url) {
    Folder folder = new Folder(root);
    return Run.of(
            "count",
            "--employees",
            folder.file("e.csv", "id,dept", "1,A"),
            "--tables",
            folder.file(
                "t.sql",
                "CREATE TABLE counts ("
                    + columns
                    + ") WITH ('connector'='jdbc', 'table-name'='counts', 'url'='"
                    + url
                    + "');"),
            "--sql",
            "INSERT INTO counts SELECT * FROM employee_left")
        .refusal();
  }

  @Test
  void aTargetThatARestartWouldFillTwiceIsRefused() {
    assertThat(refusalToInsertInto("dept STRING, people BIGINT", "jdbc:none://db/hr"))
        .contains("counts needs a PRIMARY KEY");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:none://db/hr?user=hr&password=hunter2",
        "jdbc:oracle:thin:hr/hunter2@db:1521/hr",
        "jdbc:db2://db:50000/hr:password=hunter2;",
        "jdbc:mysql://(host=db,password=hunter2)/hr"
      })
  void aPasswordThatADriverMightLogIsRefused(String url) {
    assertThat(refusalToInsertInto("dept STRING PRIMARY KEY NOT ENFORCED, people BIGINT", url))
        .contains("counts has a password in its URL")
        .doesNotContain("hunter2");
  }
}
