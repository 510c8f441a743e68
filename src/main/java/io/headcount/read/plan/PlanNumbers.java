package io.headcount.read.plan;

import io.headcount.read.format.Cells;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one measure. Together they show whether 1,200 has a decimal mark. */
record PlanNumbers(
    PlanTable table, @Nullable DecimalMark mark, boolean hasIntegers, boolean isFte) {
  static PlanNumbers of(
      PlanTable table, List<String> cells, @Nullable DecimalMark stated, boolean isFte) {
    boolean point = cells.stream().anyMatch(cell -> cell.matches(".*\\.\\d\\d?|0\\.\\d+"));
    boolean comma = cells.stream().anyMatch(cell -> cell.matches(".*,\\d\\d?|0,\\d+"));
    DecimalMark mark = point == comma ? stated : point ? DecimalMark.POINT : DecimalMark.COMMA;
    return new PlanNumbers(
        table, mark, cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d*")), isFte);
  }

  static boolean isNumber(String cell) {
    return !DecimalMark.readings(cell, null).isEmpty();
  }

  static boolean isBlank(String cell) {
    return cell.matches("[-–—]*");
  }

  BigDecimal read(Cells row, int column) {
    String cell = isBlank(row.text(column)) ? "0" : row.text(column);
    boolean isStored = !table.source().isCsv() && cell.matches("\\d+\\.\\d*[1-9]");
    List<BigDecimal> readings = DecimalMark.readings(cell, isStored ? DecimalMark.POINT : mark);
    // A file that writes 35 without decimals would not write 1.2 as 1.200.
    boolean isThousands = (hasIntegers && cell.endsWith("0")) || (!isFte && cell.contains(","));
    if (readings.isEmpty() || cell.matches(".*[-\\p{Sc}%].*")) {
      throw table.refusal(row, shown(cell, column) + " is no number of people.");
    } else if (readings.size() > 1 && !isThousands) {
      String cause = table.source().placeOf(row) + ": " + shown(cell, column) + " reads as two.";
      throw new Refusal(wording -> cause + " Give " + wording.of(Setting.DECIMAL_MARK) + ".");
    }
    return Collections.max(readings);
  }

  private String shown(String cell, int column) {
    return Text.inColumn(cell, table.header().name(column));
  }
}
