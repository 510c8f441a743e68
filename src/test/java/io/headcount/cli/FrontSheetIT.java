package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class FrontSheetIT extends InFolder {

  private static final String ROSTER =
      """
      id,Team,Site,Type,FTE,start,end
      1,Sales,York,staff,1,2020-01-01,
      2,Sales,Bath,staff,0.335,2023-12-01,
      3,=Ops,York,staff,0.335,2020-01-01,
      4,=Ops,York,staff,1,2020-01-01,2024-01-20
      5,Sales,York,temp,1,2020-01-01,""";

  private Run run(String command, String roster, Object... options) {
    return Run.of(
        command,
        "--employees",
        folder.file("staff.csv", roster),
        "--output",
        root.resolve("r.xlsx"),
        List.of(options));
  }

  /** Its rows that hold anything. */
  private List<String> sheet(String name) throws IOException {
    try (ReadableWorkbook book = new ReadableWorkbook(root.resolve("r.xlsx").toFile())) {
      assertThat(book.getActiveSheet().orElseThrow().getName()).isEqualTo("Overview");
      return book.findSheet(name).orElseThrow().read().stream()
          .map(
              row ->
                  row.stream()
                      .filter(Objects::nonNull)
                      .map(Cell::getText)
                      .filter(text -> !text.isEmpty())
                      .collect(Collectors.joining("|")))
          .filter(row -> !row.isEmpty())
          .toList();
    }
  }

  @Test
  void theProblemsSheetNamesNobody() throws IOException {
    run("count", "id,dept,status\n1,A,Active\n1,A,Active").result();
    assertThat(sheet("Problems")).hasSize(2).first().isEqualTo("problem|file|line");
  }

  @Test
  void aNameThatLooksLikeAWorkbooksEscapeIsReadBackAsItWas() {
    run("count", "id,dept\n1,R_x0044_").result();
    assertThat(
            Run.of("count", root.resolve("r.xlsx"), "--sheet", "Counts", "--id-column", "none")
                .result())
        .isEqualTo("EmployeeLeft(R_x0044_,1)\n");
  }

  @Test
  void aCountHasItsDayItsFilterItsTotalsAndACrossTableWhichOtherOutputsDoNot() throws IOException {
    run(
            "count",
            ROSTER,
            "--dept-column",
            "Team",
            "--as-of",
            "2024-06-30",
            "--only",
            "Type=staff",
            "--per",
            "Site",
            "--fte",
            "FTE",
            "--output",
            root.resolve("r.csv"))
        .result();
    assertThat(sheet("Overview"))
        .containsExactly(
            "Head count",
            "On 30 June 2024",
            "Only where Type is staff.",
            "By Team",
            "Team|People|FTE",
            "=Ops|1|0.34",
            "Sales|2|1.34",
            "Total|3|1.67",
            "People, by Team and Site",
            "Team|Bath|York|Total",
            "=Ops|0|1|1",
            "Sales|1|1|2",
            "Total|1|2|3");
    assertThat(sheet("Counts"))
        .containsExactly(
            "dept|Site|count|fte", "=Ops|York|1|0.34", "Sales|Bath|1|0.34", "Sales|York|1|1.00");
    assertThat(root.resolve("r.csv")).content().hasLineCount(4);
  }

  @Test
  void totalsThatWereAskedForStayAmongTheCountsAndBandsKeepTheirOrder() throws IOException {
    run(
            "count",
            ROSTER,
            "--dept-column",
            "Team",
            "--as-of",
            "2024-06-30",
            "--per",
            "tenure:1,3",
            "--totals")
        .result();
    List<String> counts = sheet("Counts");
    assertThat(counts).endsWith("(all)|(all)|4");
    assertThat(sheet("Overview"))
        .contains("Sales|3", "Total|4")
        .endsWith(
            counts.subList(1, 4).stream()
                .map(row -> row.split("\\|", -1)[1])
                .collect(Collectors.joining("|", "Team|", "|Total")),
            "=Ops|0|0|1|1",
            "Sales|1|0|2|3",
            "Total|1|0|3|4");
  }

  @Test
  void bandsKeepTheirOrderWhereOnlySomeLackAValueAndOtherValuesGoByName() throws IOException {
    String roster = "id,dept,pay,site\n1,A,5,York\n2,A,200,York\n3,B,50,Bath\n4,B,,York";
    run("count", roster, "--per", "pay:20,100", "--per", "site").result();
    assertThat(sheet("Overview"))
        .containsSubsequence(
            "dept|under 20|20 to under 100|100 or more|(none)|Total",
            "Total|1|1|1|1|4",
            "dept|Bath|York|Total",
            "Total|1|3|4");
  }

  @Test
  void anEmptyResultSaysSo() throws IOException {
    run("count", "id,dept\n1,A", "--only", "dept!=A").result();
    assertThat(sheet("Overview")).endsWith("The result has no rows.");
  }

  @Test
  void aRateShowsAllItsPlacesSoThatItIsNotRoundedTwice() throws IOException {
    run("trend", ROSTER, "--dept-column", "Team", "--from", "2024-01", "--to", "2024-01").result();
    try (ReadableWorkbook book =
        new ReadableWorkbook(root.resolve("r.xlsx").toFile(), new ReadingOptions(true, false))) {
      assertThat(book.findSheet("Overview").orElseThrow().read().stream().flatMap(Row::stream))
          .filteredOn(cell -> cell != null && cell.getText().equals("0.2222"))
          .extracting(Cell::getDataFormatString)
          .containsOnly("0.00%");
    }
  }

  @Test
  void aTrendHasEverybodyInEachPeriodAndTheGroupsInTheLast() throws IOException {
    run("trend", ROSTER, "--dept-column", "Team", "--from", "2023-12", "--to", "2024-01").result();
    assertThat(sheet("Overview"))
        .startsWith("Head count trend", "1 December 2023 to 31 January 2024")
        .map(row -> row.replaceFirst("^((?:[^|]*\\|){7}).*", "$1"))
        .containsSubsequence(
            "2023-12|4|1|0|0|0|5|",
            "2024-01|5|0|0|1|0|4|",
            "By Team, 2024-01",
            "=Ops|2|0|0|1|0|1|",
            "Sales|3|0|0|0|0|3|",
            "Total|5|0|0|1|0|4|");
    assertThat(sheet("Counts")).hasSize(5);
  }

  @Test
  void aGroupThatIsCalledAllIsNoTotal() throws IOException {
    run("count", "id,dept\n1,(all)\n2,B\n3,B").result();
    assertThat(sheet("Overview")).endsWith("dept|People", "(all)|1", "B|2", "Total|3");
    assertThat(sheet("Counts")).containsExactly("dept|count", "(all)|1", "B|2");
  }
}
