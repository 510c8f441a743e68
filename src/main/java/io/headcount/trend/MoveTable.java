package io.headcount.trend;

import io.headcount.result.DepartmentMoves;
import io.headcount.result.TrendRow;
import io.headcount.rules.Days;
import io.headcount.rules.Move;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The layout of one department's moves in an array: its count before the first period, and then
 * each period's count of each {@link Move}. A row adds at most two, however many periods it spans.
 */
public final class MoveTable {

  /** Of periods times departments. It is about what one sheet of a workbook holds. */
  public static final int MOST_ROWS = 1_000_000;

  private static final int KINDS = Move.values().length;

  private final Periods periods;
  private final int[] starts;
  private final int lastDay;

  /** Moves after {@code lastDay} are left out, even within the last period. */
  public MoveTable(Periods periods, LocalDate lastDay) {
    this.lastDay = Days.of(lastDay);
    this.periods = periods;
    this.starts =
        IntStream.range(0, periods.count())
            .map(period -> Days.of(periods.startOf(period)))
            .toArray();
  }

  public long[] empty() {
    return new long[1 + periods.count() * KINDS];
  }

  public void add(long[] moves, Move move, int day) {
    if (day < starts[0]) {
      moves[0] += move.change();
    } else if (day <= lastDay) {
      int found = Arrays.binarySearch(starts, day);
      moves[index(found >= 0 ? found : -found - 2, move)]++;
    }
  }

  /**
   * Checks the size of a result with this many departments.
   *
   * @throws Refusal if it is past the limit
   */
  public void checkSize(long departments) {
    if (departments * periods.count() > MOST_ROWS) {
      throw new Refusal(
          "The trend is past the limit of "
              + Text.number(MOST_ROWS)
              + " rows: it has "
              + Text.number(periods.count())
              + " periods and "
              + Text.number(departments)
              + " or more departments. Take longer periods with --by, narrow --from and --to, or group departments with --departments.");
    }
  }

  /** One row per period and department, in that order. Each opens with the last one's closing. */
  public void rows(List<DepartmentMoves> departments, Consumer<? super TrendRow> out) {
    List<DepartmentMoves> byName =
        departments.stream().sorted(Comparator.comparing(DepartmentMoves::dept)).toList();
    long[] openings = byName.stream().mapToLong(dept -> dept.moves()[0]).toArray();
    for (int period = 0; period < periods.count(); period++) {
      String label = periods.label(period);
      for (int dept = 0; dept < openings.length; dept++) {
        long[] moves = byName.get(dept).moves();
        TrendRow row =
            new TrendRow(
                label,
                byName.get(dept).dept(),
                openings[dept],
                moves[index(period, Move.HIRED)],
                moves[index(period, Move.MOVED_IN)],
                moves[index(period, Move.LEFT)],
                moves[index(period, Move.MOVED_OUT)]);
        openings[dept] = row.closing();
        out.accept(row);
      }
    }
  }

  private static int index(int period, Move move) {
    return 1 + period * KINDS + move.ordinal();
  }
}
