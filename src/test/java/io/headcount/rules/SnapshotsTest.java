package io.headcount.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One person on lists that are taken on days 10, 20, 30 and so on. */
class SnapshotsTest {

  private static final int OPEN = Days.FOREVER;
  private static final int STEP = 10;
  private static final int LAST = 60;

  private static Row row(int list, String dept, int start, int end, Status status) {
    return Row.of("1", dept, Stint.of(start, end, status), true, list)
        .with(dept, true, Details.NONE.onSnapshot(list));
  }

  private static Row row(int list, int start, int end) {
    return row(list, "A", start, end, Status.UNSTATED);
  }

  /** The departments that count the person on a day, by the lists up to {@code last}. */
  private static List<String> countedOn(int day, int last, EndDateRule rule, List<Row> rows) {
    TreeSet<Integer> days = new TreeSet<>();
    IntStream.rangeClosed(1, last / STEP).forEach(list -> days.add(list * STEP));
    List<String> counted = new ArrayList<>();
    History history =
        new History(
            Duplicates.REFUSE,
            rule,
            new Snapshots(days, rule),
            (row, settled) -> {
              if (settled.fateOn(day, Retirement.NONE, rule) == Fate.COUNTED) {
                counted.add(row.group());
              }
            });
    rows.stream().filter(row -> row.details().snapshot() <= last).forEach(history::add);
    history.settle();
    return counted;
  }

  private static List<Integer> daysCounted(EndDateRule rule, Row... rows) {
    return IntStream.range(STEP, LAST)
        .filter(day -> !countedOn(day, LAST, rule, List.of(rows)).isEmpty())
        .boxed()
        .toList();
  }

  /** Any list may change any date, which gives late exits and hires, revised plans and rehires. */
  private static List<Row> career(Random random) {
    List<Row> rows = new ArrayList<>();
    int start = Days.ALWAYS;
    int end = OPEN;
    for (int list = STEP; list <= LAST; list += STEP) {
      start = random.nextInt(3) == 0 ? near(list, random) : start;
      end = random.nextBoolean() ? end : random.nextBoolean() ? OPEN : near(list, random);
      end = end < start ? OPEN : end;
      Status status =
          random.nextBoolean() ? Status.UNSTATED : List.of(Status.values()).get(random.nextInt(4));
      if (random.nextInt(5) > 0) {
        rows.add(row(list, random.nextBoolean() ? "A" : "B", start, end, status));
      }
    }
    return rows;
  }

  private static int near(int list, Random random) {
    return list + STEP * (random.nextInt(5) - 3) + List.of(-1, 0, 1, 5).get(random.nextInt(4));
  }

  @ParameterizedTest
  @EnumSource(EndDateRule.class)
  void aLaterSnapshotNeverChangesTheCountOnAnEarlierOnesDate(EndDateRule rule) {
    Random random = new Random(23);
    for (int tries = 0; tries < 3000; tries++) {
      List<Row> rows = career(random);
      for (int day = STEP; day < LAST; day += STEP) {
        List<String> own = countedOn(day, day, rule, rows);
        for (int last = day + STEP; last <= LAST; last += STEP) {
          assertThat(countedOn(day, last, rule, rows))
              .as("day %d by the lists up to %d of %s", day, last, rows)
              .isEqualTo(own);
        }
      }
    }
  }

  @Test
  void aLateExitChangesNoDayBeforeItsList() {
    assertThat(
            daysCounted(EndDateRule.LAST_DAY, row(10, 0, OPEN), row(20, 0, OPEN), row(30, 0, 15)))
        .hasSize(20)
        .endsWith(29);
  }

  @Test
  void aNoShowTakesBackAPlanButNoListsCount() {
    assertThat(
            daysCounted(
                EndDateRule.LAST_DAY, row(10, 15, OPEN), row(20, "A", 15, OPEN, Status.NEVER)))
        .isEmpty();
    assertThat(
            daysCounted(
                EndDateRule.LAST_DAY, row(10, 5, OPEN), row(20, "A", 5, OPEN, Status.NEVER)))
        .hasSize(10);
  }

  @Test
  void aLateCorrectionLeavesTheExitThatWasToldInTime() {
    assertThat(daysCounted(EndDateRule.LAST_DAY, row(10, 0, OPEN), row(20, 0, 12), row(30, 0, 5)))
        .containsExactly(10, 11, 12);
  }

  @Test
  void anExitOnTheEarlierListsDayIsLateOnlyAsTheFirstDayGone() {
    Row[] rows = {row(10, 0, OPEN), row(20, 0, 10)};
    assertThat(daysCounted(EndDateRule.LAST_DAY, rows)).containsExactly(10);
    assertThat(daysCounted(EndDateRule.FIRST_DAY_GONE, rows)).endsWith(19);
  }
}
