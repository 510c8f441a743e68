package io.headcount.rules.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest {

  private static final int OPEN = Days.FOREVER;

  private final Map<Long, SettledRow> timeline = new TreeMap<>();
  private final Set<Long> conflicts = new TreeSet<>();

  private static Row row(long line, String id, String dept, int start, int end) {
    return new Row(
        id,
        dept,
        Stint.of(start, end, Status.UNSTATED),
        true,
        false,
        true,
        false,
        RowDetails.NONE,
        List.of(),
        line);
  }

  private void settle(Row... rows) {
    History history =
        new History(
            Duplicates.LATEST,
            EndDateRule.LAST_DAY,
            new MaxGap(0),
            Snapshots.NONE,
            Span.ANY_DAY,
            (row, settled) -> assertThat(timeline.put(row.position(), settled)).isNull());
    Stream.of(rows).forEach(history::add);
    history.settle().keySet().forEach(row -> conflicts.add(row.position()));
  }

  private List<Fate> fatesOn(int day, Retirement retirement) {
    return timeline.values().stream()
        .map(settled -> settled.fateOn(day, retirement, EndDateRule.LAST_DAY))
        .toList();
  }

  @Test
  void theLaterRowHoldsOnASharedDay() {
    settle(row(2, "5", "B", 10, OPEN), row(1, "5", "A", 0, 10));
    assertThat(conflicts).isEmpty();
    assertThat(fatesOn(9, Retirement.NONE)).containsExactly(Fate.COUNTED, Fate.NOT_STARTED);
    assertThat(fatesOn(10, Retirement.NONE)).containsExactly(Fate.EARLIER, Fate.COUNTED);
  }

  @Test
  void everyRowUnderALongOneConflictsWithIt() {
    settle(
        row(1, "5", "A", 0, 100),
        row(2, "5", "B", 10, 20),
        row(3, "5", "C", 30, 40),
        row(4, "5", "D", 100, OPEN));
    assertThat(conflicts).containsExactly(1L, 2L, 3L);
  }

  @Test
  void aRepeatAtTheEndMakesItsRowTheLatest() {
    settle(row(3, "5", "a", 0, OPEN), row(2, "5", "B", 0, OPEN), row(1, "5", "A", 0, OPEN));
    assertThat(fatesOn(0, Retirement.NONE))
        .containsExactly(Fate.COUNTED, Fate.EARLIER, Fate.REPEAT);
  }

  @Test
  void twoSpellingsOfAnIdConflictEvenIfTheirDatesFit() {
    settle(row(1, "007", "A", 0, 5), row(2, "7", "A", 10, OPEN));
    assertThat(conflicts).containsExactly(1L, 2L);
  }

  @Test
  void aRowThatStartsAfterARetirementIsARehire() {
    settle(row(1, "5", "A", 0, 50), row(2, "5", "B", 50, OPEN));
    assertThat(fatesOn(20, Retirement.on(20, false)))
        .containsExactly(Fate.COUNTED, Fate.NOT_STARTED);
    assertThat(fatesOn(21, Retirement.on(20, false))).containsExactly(Fate.LEFT, Fate.NOT_STARTED);
    assertThat(fatesOn(60, Retirement.on(20, false))).containsExactly(Fate.EARLIER, Fate.COUNTED);
    assertThat(
            fatesOn(
                60,
                Retirement.of(
                    List.of(Retirement.on(20, false), Retirement.on(Days.ALWAYS, false)))))
        .containsExactly(Fate.EARLIER, Fate.LEFT);
  }
}
