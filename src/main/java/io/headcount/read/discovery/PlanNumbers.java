package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.rules.DecimalMark;
import io.headcount.rules.Text;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a plan's numbers. Its other numbers tell what one such as 1,200 is. */
final class PlanNumbers {
  private final PlanTable table;
  private final @Nullable DecimalMark mark;
  private final boolean hasWholeNumbers;

  PlanNumbers(PlanTable table, List<String> cells, @Nullable DecimalMark stated) {
    this.table = table;
    boolean point = cells.stream().anyMatch(cell -> cell.matches(".*\\.\\d\\d?|0\\.\\d+"));
    boolean comma = cells.stream().anyMatch(cell -> cell.matches(".*,\\d\\d?|0,\\d+"));
    mark = point == comma ? stated : point ? DecimalMark.POINT : DecimalMark.COMMA;
    hasWholeNumbers = cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d*"));
  }

  static boolean isOne(String cell) {
    return !DecimalMark.readings(cell, null).isEmpty();
  }

  static boolean isBlank(String cell) {
    return cell.matches("[-–—]*");
  }

  /** Null for an empty cell or a dash. */
  @Nullable BigDecimal read(Cells row, int column, boolean isFte) {
    String cell = row.text(column);
    if (isBlank(cell)) {
      return null;
    }
    boolean isStored = !table.isText() && cell.matches("\\d+\\.\\d*[1-9]");
    List<BigDecimal> readings = DecimalMark.readings(cell, isStored ? DecimalMark.POINT : mark);
    String subject = Text.quote(cell) + " in column " + table.name(column);
    if (readings.isEmpty() || readings.get(0).signum() < 0 || cell.matches(".*[\\p{Sc}%].*")) {
      throw table.refusal(row, subject + " is no number of people. Correct it.");
    }
    // Whoever writes 35 without decimals does not write 1.2 with three.
    boolean isThousands =
        isFte ? hasWholeNumbers && cell.endsWith("0") : hasWholeNumbers || cell.contains(",");
    if (readings.size() > 1 && !isThousands) {
      throw table.refusal(row, subject + " reads as two numbers. Say which with --decimal-mark.");
    }
    return Collections.max(readings);
  }
}
