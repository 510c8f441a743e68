package io.headcount.read.rows;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DayMemoTest {

  @Test
  void noCellGetsAnotherCellsDay() {
    List<String> cells = new ArrayList<>();
    for (int year : List.of(0, 1899, 1900, 1970, 2023, 2024, 2199, 2200, 9999)) {
      for (int month = 0; month < 15; month++) {
        for (int day = 0; day < 35; day++) {
          for (String shape :
              List.of("%04d-%02d-%02d", "%04d/%02d/%02d", "%04d%02d-%02d-", "%d-%d-%d")) {
            cells.add(String.format(Locale.ROOT, shape, year, month, day));
          }
        }
      }
    }
    Map<String, DateColumn.Day> readings = new HashMap<>();
    cells.forEach(
        cell -> readings.putIfAbsent(cell, new DateColumn.Day(readings.size(), List.of())));
    DayMemo memo = new DayMemo(readings::get);

    for (int round = 0; round < 2; round++) {
      assertThat(cells)
          .allSatisfy(
              cell ->
                  assertThat(memo.of(new TextCells(0, List.of(cell)), 0))
                      .isEqualTo(readings.get(cell)));
    }
  }

  @Test
  void aCellKeepsItsOtherReadings() {
    DateColumn.Day doubted =
        new DateColumn.Day(5, List.of(new Doubt(ProblemKind.CUT_SHORT_END, "", "", Stint.NONE)));
    DayMemo memo = new DayMemo(cell -> doubted);
    Cells row = new TextCells(0, List.of("2012-12-31"));

    assertThat(List.of(memo.of(row, 0), memo.of(row, 0))).containsOnly(doubted);
  }
}
