package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.parquet.TinyParquet;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.UserCode;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Parquet, key=value folders and globs, as a data lake has them. */
class LakeIT extends InFolder {

  @Test
  void aSparkFolderIsCountedByItsPartitions() throws IOException {
    folder.bytes("e/dept=R%26D%2FAI+/part-0.snappy.parquet", ids("E1", "E2", "E3"));
    folder.bytes("e/dept=R%26D%2FAI+/part-1.snappy.parquet", ids());
    folder.bytes("e/dept=%EC%98%81%EC%97%85/000000_0", ids("E4"));
    folder.bytes("e/dept=100%/000000_0", ids("E5"));
    for (String marker :
        List.of("_SUCCESS", "._SUCCESS.crc", "_metadata", "_temporary/0/a.parquet")) {
      folder.file("e/" + marker, "junk");
    }
    Path retired = folder.bytes("r.parquet", ids("E2"));
    assertThat(count("e", "--retired", retired).result().lines())
        .containsExactly("dept,count", "100%,1", "R&D/AI+,2", "영업,1");
  }

  @Test
  void theDefaultPartitionIsAnEmptyCell() throws IOException {
    folder.bytes("e/dept=__HIVE_DEFAULT_PARTITION__/a.parquet", ids("E1"));
    folder.file("plain.csv", "id,dept", "E1,");
    assertThat(count("e").result()).isEqualTo(count("plain.csv").result());
  }

  @Test
  void foldersAreColumnsInEveryFormat() {
    folder.file(
        "e/dept=A/_site=Seoul/a.csv",
        "Staff list",
        "id;name;",
        "1;Kim;",
        ";;",
        "id;name;",
        "2;Lee");
    folder.file("e/dept=A/_site=Paris/b.jsonl", "{\"id\":3}");
    folder.file("e/dept=B/_site=Paris/c.csv", "id", "4");
    assertThat(count("e", "--per", "_site").result().lines().skip(1))
        .containsExactly("A,Paris,1", "A,Seoul,2", "B,Paris,1");
    assertThat(count("e/dept=B").result()).isEqualTo("dept,count\nB,1\n");
  }

  @Test
  void aFolderMakesNoPersonOfATotalOrANoteAndMendsNoShortRow() {
    folder.file(
        "e/dept=A/site=Seoul/kind=Staff/a.csv", "id,name", "1,Kim", "2,Lee", "2,Total", "Total,2");
    Run totals = count("e");
    assertThat(totals.result()).isEqualTo("dept,count\nA,2\n");
    assertThat(totals.err()).doesNotContain("duplicate");
    folder.file("note/dept=A/a.csv", "id,name", "1,Kim", "Printed by payroll,");
    assertThat(count("note").refusal()).contains("line 3", "prose");
    folder.file("short/dept=A/a.csv", "id,name,city", "1,Kim,Seoul", "2,Lee");
    assertThat(count("short").refusal()).contains("line 3", "fields");
  }

  @Test
  void aColumnThatIsReadMustAgreeWithItsFolder() {
    folder.file("e/dept=7/city=Rome/a.csv", "id,Dept,city", "1,007,Oslo");
    assertThat(count("e").result()).isEqualTo("dept,count\n007,1\n");
    folder.file("e/dept=8/a.csv", "id,dept", "2,8", "3,9");
    assertThat(count("e").refusal()).contains("a.csv line 3", "differs from its folder's \"8\"");
  }

  @Test
  void datedFoldersAreSnapshotsOnlyWhenToldSo() throws IOException {
    folder.bytes("e/dt=2024-01-31/a.parquet", staff().row("E1", "A").row("E2", "A").bytes());
    folder.bytes("e/dt=2024-02-29/a.parquet", staff().row("E1", "A").bytes());
    assertThat(count("e").refusal()).contains("--snapshots");
    for (String by : List.of("names", "dt")) {
      assertThat(count("e", "--snapshots", by).result()).isEqualTo("dept,count\nA,1\n");
      assertThat(count("e", "--snapshots", by, "--as-of", "2024-02-01").result())
          .isEqualTo("dept,count\nA,2\n");
    }
    assertThat(count("e/dt=2024-01-31").result()).isEqualTo("dept,count\nA,2\n");
  }

  @Test
  void anyOtherDateInAFolderIsAskedAbout() {
    folder.file("e/day=2024-01-31/a.csv", "id,dept", "1,A");
    assertThat(count("e").refusal()).contains("in column \"day\"", "--end-column");
    assertThat(count("e", "--snapshots", "names").result()).isEqualTo("dept,count\nA,1\n");
  }

  @Test
  void aColumnWithNoRoleIsStillCheckedFarDownAndRowsKeepTheirNumbers() throws IOException {
    TinyParquet file = TinyParquet.ofTexts("id", "dept", "remark").inGroupsOf(500);
    for (int n = 1; n <= 1700; n++) {
      file.row("E" + n, "A", n == 1600 ? "Terminated" : null);
    }
    folder.bytes("e.parquet", file.bytes());
    assertThat(count("e.parquet", "-D", "headcount.slice-size=1b").refusal())
        .contains("e.parquet row 1600", "remark");
  }

  @Test
  void aTransformSeesEveryColumn() throws Exception {
    folder.bytes(
        "e/dept=A/a.parquet",
        TinyParquet.ofTexts("id", "type").row("1", "staff").row("2", "temp").bytes());
    Run run =
        count("e", "--jar", UserCode.staffOnlyJar(folder.root()), "--transform", "acme.StaffOnly");
    assertThat(run.result()).isEqualTo("dept,count\nA,1\n");
  }

  @Test
  void watchReadsPartitionedParquet() throws Exception {
    Path roster = Files.createDirectory(folder.path("e"));
    Path retired = Files.createDirectory(folder.path("r"));
    try (Watching watch = new Watching(List.of("--employees", roster, "--retired", retired))) {
      folder.bytes("e/dept=A/cut.parquet", new byte[3]);
      folder.bytes("e/dept=R%26D/a.parquet", ids("E1", "E2"));
      watch.awaitCounts(Map.of("R&D", 2L));
    }
  }

  @Test
  void aGlobTakesWhatItMatches() {
    folder.file("e/a.csv", "id,dept", "1,A");
    folder.file("e/.hidden.csv", "junk");
    folder.file("e/x/b.csv", "id,dept", "2,B");
    folder.file("e/x/y/c.csv", "id,dept", "3,C");
    folder.file("e/x/y/d.jsonl", "{\"id\":4,\"dept\":\"D\"}");
    Map.of(
            "e/*.csv",
            "A",
            "e/**/*.csv",
            "ABC",
            "e/*/",
            "BCD",
            "e/?/y/[c-d].{csv,txt}",
            "C",
            "*/x/b.csv",
            "B")
        .forEach(
            (glob, departments) ->
                assertThat(count(glob).result().replaceAll("dept,count\n|,1\n", ""))
                    .as(glob)
                    .isEqualTo(departments));
    assertThat(count("e/*.xlsx").refusal()).contains("*.xlsx", "matches no file");
    assertThat(count("e/[a.csv").refusal()).contains("no such file");
  }

  @Test
  void aNameThatExistsIsNoPattern() {
    folder.file("[hr]/staff[1].csv", "id,dept", "1,A");
    folder.file("[hr]/staff1.csv", "id,dept", "2,B");
    assertThat(count("[hr]/staff[1].csv").result()).isEqualTo("dept,count\nA,1\n");
    assertThat(count("[hr]/*1.csv").result()).isEqualTo("dept,count\nB,1\n");
  }

  @Test
  void aGlobStillAsksAboutOldFiles() {
    folder.file("e/now/a.csv", "id,dept", "1,A");
    folder.file("e/archive/a.csv", "id,dept", "2,A");
    assertThat(count("e/*/a.csv").refusal()).contains("archive/a.csv");
  }

  @Test
  void aPartitionThatMayBeALeftOverCopyIsAskedAbout() {
    folder.file("e/dept=Sales/a.csv", "id", "1");
    folder.file("e/dept=Sales/x=1.csv.bak", "id", "3");
    folder.file("e/.dept=Legal.old/a.csv", "id", "4");
    Path doubted = folder.file("e/dept=Spare.Part/a.csv", "id", "2").getParent();
    for (String roster : List.of("e", "e/*/*.csv")) {
      assertThat(count(roster).refusal()).contains("e/dept=Spare.Part may be a left-over");
      assertThat(count(roster, "--duplicates", "latest").refusal()).contains("dept=Spare.Part");
      assertThat(count(roster, "--employees", doubted).result())
          .isEqualTo("dept,count\nSales,1\nSpare.Part,1\n");
    }
  }

  @Test
  void anExportThatIsStillBeingWrittenIsNotCountedForLackOfAnother() {
    folder.file("e/dt=2024-04-30.tmp/a.csv", "id,dept", "1,A");
    for (String roster : List.of("e", "e/dt=2024-04*")) {
      assertThat(count(roster).refusal()).contains("e/dt=2024-04-30.tmp may be a left-over");
    }
  }

  @Test
  void anOutputMustNotBeMatchedByAGlob() {
    folder.file("e/x/in.csv", "id,dept", "1,A");
    for (String glob : List.of("e/*/*.csv", "e/**/*.csv", "e/*")) {
      assertThat(count(glob, "--output", folder.path("e/x/out.csv")).refusal())
          .contains("be read as part of it");
    }
    count("e/x/in*.csv", "--output", folder.path("e/x/out.csv")).result();
    assertThat(folder.path("e/x/out.csv")).hasContent("dept,count\nA,1");
  }

  private Run count(String employees, Object... more) {
    return Run.of(
        "count", "--employees", folder.root() + "/" + employees, "--format", "csv", List.of(more));
  }

  private static TinyParquet staff() {
    return TinyParquet.ofTexts("id", "dept");
  }

  private static byte[] ids(String... ids) throws IOException {
    TinyParquet file = TinyParquet.ofTexts("id");
    List.of(ids).forEach(file::row);
    return file.bytes();
  }
}
