package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A trend shows no rate without a base, and says how its closings differ from a count. */
class TrendRatesIT extends InFolder {

  private static final String TREND = "trend ./e.csv --from 2025 --to 2025 --by year --totals ";

  @ParameterizedTest
  @CsvSource({
    "Exit Reason, , Quit, false",
    "Memo, , Quit, false",
    "Memo, N/A, Quit, false",
    "TermReason, Still here, Quit, false",
    "Status, Active, Terminated, false",
    "Gender, F, M, true"
  })
  void rowsThatAreSplitByAColumnOfLeaversHaveNoRates(
      String column, String ofStayer, String ofLeaver, boolean hasRates) throws IOException {
    exports.file(
        "e.csv",
        "id,dept,Hire Date,Exit Date,%s~1,A,2020-01-06,,%s~2,A,2020-01-06,2025-03-14,%s"
            .formatted(column, Objects.toString(ofStayer, ""), ofLeaver));

    Run run = exports.run(TREND + "--per '" + column + "' --output ./r.csv --output ./r.html");

    List<String> rates =
        Exports.cells(Files.readString(root.resolve("r.csv")), "turnover", "turnover_12m");
    assertThat(rates.subList(0, 2)).allMatch(row -> row.isBlank() != hasRates);
    assertThat(rates.subList(2, 4)).allMatch(row -> row.startsWith("0.6667 0."));
    assertThat(run.err().contains("Rates: only leavers have")).isNotEqualTo(hasRates);
    String report = Files.readString(root.resolve("r.html"));
    assertThat(report).contains(">1 of 1.5<");
    assertThat(report.contains(">1 of 0.2<")).isEqualTo(hasRates);
  }

  @Test
  void theClosingLineNamesTheOptionThatBooksLeaversOnTheNextDay() throws IOException {
    exports.file(
        "e.csv",
        "id,dept,Hire Date,Exit Date~1,A,2020-01-06,~2,A,2020-01-06,2024-12-31~3,A,2020-01-06,2025-12-31");

    Run nextDay = exports.run(TREND + "--book-leavers next-day --people ./p.csv");

    assertThat(exports.run(TREND).err()).containsPattern("Closing: .*--book-leavers next-day");
    assertThat(Exports.cells(nextDay.result(), "opening", "left", "closing")).containsOnly("3 1 2");
    assertThat(nextDay.err()).doesNotContain("Closing");
    assertThat(Files.readString(root.resolve("p.csv"))).contains("2025-01-01,2,A,left");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theListOfPeopleSpellsAnEmptyValueAsTheResultDoes(int parallelism) throws IOException {
    String people =
        IntStream.range(0, 40)
            .mapToObj(id -> "~%s,D%s,%s,2025-03-03".formatted(id, id, id < 20 ? "Oslo" : ""))
            .collect(joining());
    exports.file("e.csv", "id,dept,Site,Hire Date" + people);

    exports
        .run(
            "trend ./e.csv --from 2025 --to 2025 --per Site --output ./r.xlsx --people ./p.csv -p "
                + parallelism)
        .result();

    assertThat(Exports.cells(Files.readString(root.resolve("p.csv")), "Site"))
        .hasSize(40)
        .containsOnly("Oslo", "(none)");
  }
}
