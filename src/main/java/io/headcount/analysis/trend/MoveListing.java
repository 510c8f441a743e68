package io.headcount.analysis.trend;

import io.headcount.analysis.Column;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.PeopleListing;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.rules.group.Split;
import io.headcount.rules.history.Move;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Positions;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line for each move in a trend's span. */
record MoveListing(Trend trend) implements PeopleListing {

  @Override
  public List<Column> columns() {
    List<Column> columns =
        new ArrayList<>(List.of(new Column("date", Column.Kind.DATE), Column.text("id")));
    columns.addAll(GroupRows.columns(trend.breakdown()));
    columns.add(Column.text("movement"));
    if (trend.showsVoluntary()) {
      columns.add(Column.number("voluntary"));
    }
    return columns;
  }

  @Override
  public boolean namesOtherEnd() {
    return true;
  }

  @Override
  public Lister lister(AuditSettings settings) {
    CountRules rules = settings.rules();
    int first = Days.of(trend.periods().firstDay());
    List<Split> splits = trend.breakdown().splits();
    IntStream ofAges = IntStream.range(0, splits.size()).filter(at -> splits.get(at).mayBeOfAges());
    int ages = ofAges.map(at -> 2 << at).sum();
    int fileValue = trend.breakdown().sharing().isSplit() ? 1 << splits.size() : 0;
    return (employee, retirement, fate, out) ->
        employee.moves(
            retirement,
            rules.booking(),
            (move, on) -> {
              if (on < first || on > rules.day()) {
                return;
              }
              // The day of a move between age bands is a birthday, so the period's end is shown.
              int changed = employee.settled().changedBy(move);
              int day = (changed & ages) == 0 ? on : endOfPeriod(on);
              boolean isWithinFile = changed != 0 && (changed & fileValue) == 0;
              String otherDept =
                  isWithinFile ? Groups.department(employee.settled().otherEnd(move)) : "";
              boolean left = move == Move.LEFT;
              List<String> after = new ArrayList<>(List.of(move.toString()));
              if (trend.showsVoluntary()) {
                after.add(left && Movements.isVoluntary(employee, retirement) ? "1" : "0");
              }
              after.addAll(left ? employee.details().cellsOnLeaving() : employee.details().cells());
              List<String> before = List.of(LocalDate.ofEpochDay(day).toString(), employee.id());
              out.line(order(day - first, employee.position(), move), before, after, otherDept);
            });
  }

  private int endOfPeriod(int day) {
    return Days.of(trend.periods().lastDayOf(trend.periods().periodOf(LocalDate.ofEpochDay(day))));
  }

  /** Sorts lines by day, and then by as much of the row's position as fits in a long. */
  private static long order(int day, long position, Move move) {
    return (long) day << 46
        | (long) (Positions.input(position) & 0x3FFF) << 32
        | (Positions.line(position) & 0x3FFF_FFFF) << 2
        | move.ordinal();
  }
}
