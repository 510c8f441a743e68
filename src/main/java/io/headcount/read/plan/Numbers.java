package io.headcount.read.plan;

import io.headcount.read.format.Cells;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one label. The others tell what one such as 1,200 is. */
record Numbers(Sheet sheet, @Nullable DecimalMark mark, boolean hasWholeOnes, boolean isFte) {
  static Numbers of(Sheet sheet, List<String> cells, @Nullable DecimalMark stated, boolean isFte) {
    boolean point = cells.stream().anyMatch(cell -> cell.matches(".*\\.\\d\\d?|0\\.\\d+"));
    boolean comma = cells.stream().anyMatch(cell -> cell.matches(".*,\\d\\d?|0,\\d+"));
    DecimalMark mark = point == comma ? stated : point ? DecimalMark.POINT : DecimalMark.COMMA;
    return new Numbers(
        sheet, mark, cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d*")), isFte);
  }

  static boolean isOne(String cell) {
    return !DecimalMark.readings(cell, null).isEmpty();
  }

  static boolean isBlank(String cell) {
    return cell.matches("[-–—]*");
  }

  BigDecimal read(Cells row, int column) {
    String cell = isBlank(row.text(column)) ? "0" : row.text(column);
    boolean isStored = !sheet.isText() && cell.matches("\\d+\\.\\d*[1-9]");
    List<BigDecimal> readings = DecimalMark.readings(cell, isStored ? DecimalMark.POINT : mark);
    // Whoever writes 35 without decimals does not write 1.2 with three.
    boolean isThousands = (hasWholeOnes && cell.endsWith("0")) || (!isFte && cell.contains(","));
    boolean isNone = readings.isEmpty() || cell.matches(".*[-\\p{Sc}%].*");
    if (isNone || (readings.size() > 1 && !isThousands)) {
      String fault = isNone ? " is no number of people." : " reads as two. Give --decimal-mark.";
      throw sheet.refusal(row, Text.inColumn(cell, sheet.header().name(column)) + fault);
    }
    return Collections.max(readings);
  }
}
