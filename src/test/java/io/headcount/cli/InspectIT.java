package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectIT {
  @TempDir Path root;

  private List<String> inspect(String roster, Object... options) {
    Path file = new Exports(new Folder(root)).file("e.csv", roster);
    return Run.of("inspect", file, List.of(options))
        .result()
        .replace(file.toString(), "e.csv")
        .replaceAll("(?<=\\S)  +", " | ")
        .lines()
        .toList();
  }

  @Test
  void eachColumnHasItsRoleWithTheReasonAndWhatItHolds() {
    assertThat(
            inspect(
                "Emp_No,Name,Crew,Salary,Phase,X1~1,Kim,A,4100,Active,~2,Lee,A,5200,Active,2021-03-31~3,Bo,B,5200,Resigned,~4,Cy,B,900,Active,",
                "--dept-column",
                "Crew"))
        .startsWith(
            "Roster: e.csv, 4 rows",
            "  Emp_No | id, by its name | numbers from 1 to 4, all different",
            "  Name | - | text, all different",
            "  Crew | department, as given | text, 2 values: \"A\", \"B\"",
            "  Salary | - | numbers, 3 values",
            "  Phase | status, by its values | text, 2 values: \"Active\", \"Resigned\"",
            "  X1 | may be the end or the start | dates (2021), 75% empty",
            "Statuses:",
            "  \"Active\" is present (3 rows)",
            "  \"Resigned\" is gone (1 row)",
            "",
            "Questions for today: date that may be the person's last day");
  }

  @Test
  void aFileThatCannotBeCountedYetIsShownAsTextToo() {
    assertThat(inspect("Tunnus,K\u001b2~1,a~2,a"))
        .anyMatch(line -> line.contains("K\\u001b2"))
        .contains("department column that is not sure:");
  }
}
