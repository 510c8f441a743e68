package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Watching;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Departments files whose groups have groups of their own. */
class TreesIT extends InFolder {
  private static final String STAFF = "id,dept~1,Platform~2,Engineering~3,Technology~4,Retail";
  private static final String UNITS =
      "unit,parent,site~Platform,ENGINEERING,Oslo~Engineering,Technology,Rome~Technology,,Rome~Retail,Sales,Oslo";

  private List<Object> lookup(String units) {
    return List.of("--departments", exports.file("d.csv", units));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --level 1 | Sales=1 Technology=3
      --level 2 | Engineering=2 Retail=1 Technology=1
      --level 7 | Engineering=1 Platform=1 Retail=1 Technology=1
      --level Parent | ENGINEERING=1 Sales=1 Technology=2
      --group-by site | Oslo=2 Rome=2
      """)
  void peopleCountAtTheLevel(String options, String counts) {
    assertThat(Exports.counts(exports.count(STAFF, options, lookup(UNITS)))).isEqualTo(counts);
  }

  @Test
  void furtherColumnsAreThoseOfThePersonsOwnUnit() {
    Run run = exports.count(STAFF + "~5,Sales~6,Other", "--level 1 --per parent", lookup(UNITS));
    assertThat(Exports.cells(run.result(), "dept", "parent"))
        .containsExactly(
            "Other (none)",
            "Sales (none)",
            "Sales Sales",
            "Technology (none)",
            "Technology ENGINEERING",
            "Technology Technology");
    assertThat(run.err()).contains("counted by level 1 of", "Not in the departments file: Other\n");
  }

  @Test
  void theUnitsNamesAreNotTakenForTheirParents() {
    List<Object> units = lookup("Unit,Name,Parent~D1,Data,D2~D2,Technology,");

    assertThat(exports.count("id,dept~1,D1", "--level 1", units).refusal())
        .contains("\"Parent\" has units too", "--group-by");
    assertThat(Exports.counts(exports.count("id,dept~1,D1", "--level 1 --group-by Parent", units)))
        .isEqualTo("Technology=1");
  }

  @Test
  void aTreeIsAskedAboutAndNothingIsProposed() {
    assertThat(exports.count(STAFF, "", lookup(UNITS)).refusal())
        .contains("\"Platform\" is under \"Engineering\"", "2. --level 2", "3. --level parent")
        .doesNotContain("proposed")
        .endsWith("--level <VALUE>\n");
  }

  @Test
  void aCircleIsRefusedUnlessTheFileIsSaidToBeNoTree() {
    List<Object> circle = lookup("unit,parent~Alpha,Beta~Beta,Alpha");
    for (String options : List.of("", "--level 1")) {
      assertThat(exports.count("id,dept~1,Alpha", options, circle).refusal())
          .contains("circle", "\"Alpha\", \"Beta\"");
    }
    assertThat(Exports.counts(exports.count("id,dept~1,Alpha", "--level parent", circle)))
        .isEqualTo("Beta=1");
  }

  @Test
  void aLevelNeedsAFileAndBeginsAtOne() {
    assertThat(exports.count(STAFF, "--level 1").status()).isEqualTo(2);
    assertThat(exports.count(STAFF, "--level 0", lookup(UNITS)).status()).isEqualTo(2);
    assertThat(exports.count(STAFF, "--level top", lookup(UNITS)).status()).isEqualTo(2);
  }

  @Test
  void aMoveBelowTheLevelIsNoMove() {
    Path roster =
        exports.file("e.csv", "id,dept,start_date~1,Platform,2020-01-01~1,Engineering,2025-03-01");
    List<String> options = Exports.words("--from 2025-01-01 --to 2025-12-31 --by year --level 1");
    String trend = Run.of("trend", "--employees", roster, lookup(UNITS), options).result();
    assertThat(Exports.cells(trend, "dept", "moved_in", "closing"))
        .containsExactly("Technology 0 1");
  }

  @Test
  void aWatchAsksTooAndResumesOnlyAtItsLevel() throws Exception {
    List<Object> options =
        List.of(
            "--employees", exports.file("roster/e.csv", STAFF + "~").getParent(), lookup(UNITS));
    assertThat(Run.of("watch", options).refusal()).contains("1. --level 1");
    String savepoint;
    try (Watching watch = new Watching(options, "--level", 1)) {
      watch.awaitLines("EmployeeLeft(Technology,3)", "EmployeeLeft(Sales,1)");
      savepoint = watch.stop(exports.folder().path("saved"));
    }
    assertThat(
            Run.of(
                    "watch",
                    options,
                    "--level",
                    2,
                    "-D",
                    "execution.state-recovery.path=" + savepoint)
                .refusal())
        .contains("--level was 1, and is now 2");
  }
}
