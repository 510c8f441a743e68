package io.headcount.rules.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.BookLeavers;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        .with(dept, true, RowDetails.NONE.onSnapshot(list));
  }

  private static Row row(int list, int start, int end) {
    return row(list, "A", start, end, Status.UNSTATED);
  }

  private record Settled(String dept, SettledRow row) {}

  /** By the lists up to {@code last}. */
  private static List<Settled> settled(int last, EndDateRule rule, List<Row> rows) {
    TreeSet<Integer> days = new TreeSet<>();
    IntStream.rangeClosed(1, last / STEP).forEach(list -> days.add(list * STEP));
    List<Settled> all = new ArrayList<>();
    History history =
        new History(
            Duplicates.REFUSE,
            rule,
            MaxGap.WEEKEND,
            new Snapshots(days, rule),
            Span.ANY_DAY,
            (row, settled) -> all.add(new Settled(row.group(), settled)));
    rows.stream().filter(row -> row.details().snapshot() <= last).forEach(history::add);
    history.settle();
    return all;
  }

  /** The departments that count the person on a day. */
  private static List<String> countedOn(
      int day, List<Settled> rows, Retirement retirement, EndDateRule rule) {
    return rows.stream()
        .filter(one -> one.row().fateOn(day, retirement, rule) == Fate.COUNTED)
        .map(Settled::dept)
        .toList();
  }

  private static List<Integer> daysCounted(EndDateRule rule, Row... rows) {
    List<Settled> settled = settled(LAST, rule, List.of(rows));
    return IntStream.range(STEP, LAST)
        .filter(day -> !countedOn(day, settled, Retirement.NONE, rule).isEmpty())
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

  private static Retirement retirement(Random random) {
    return random.nextBoolean()
        ? Retirement.NONE
        : Retirement.on(random.nextInt(LAST + STEP), false);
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
      Retirement retirement = retirement(random);

      for (int day = STEP; day < LAST; day += STEP) {
        List<String> own = countedOn(day, settled(day, rule, rows), retirement, rule);
        for (int last = day + STEP; last <= LAST; last += STEP) {
          assertThat(countedOn(day, settled(last, rule, rows), retirement, rule))
              .as(
                  "day %d by the lists up to %d of %s, retired %s",
                  day, last, rows, Arrays.toString(retirement.days()))
              .isEqualTo(own);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(EndDateRule.class)
  void theMovesAddUpToEachDaysCountAndCancelOutInATotal(EndDateRule rule) {
    Random random = new Random(24);
    for (int tries = 0; tries < 3000; tries++) {
      List<Settled> rows = settled(LAST, rule, career(random));
      Retirement retirement = retirement(random);
      List<String> closing = new ArrayList<>();
      for (int day = 0; day < LAST + 2 * STEP; day++) {
        String what = "day " + day + " of try " + tries;
        List<String> in = moved(Move.MOVED_IN, day, rows, retirement, rule);
        List<String> out = moved(Move.MOVED_OUT, day, rows, retirement, rule);
        List<String> left = moved(Move.LEFT, day, rows, retirement, rule);
        assertThat(in).as(what).hasSameSizeAs(out).noneMatch(out::contains);
        closing.addAll(moved(Move.HIRED, day, rows, retirement, rule));
        closing.addAll(in);
        Stream.concat(out.stream(), left.stream())
            .forEach(dept -> assertThat(closing.remove(dept)).as(what).isTrue());
        List<String> counted = countedOn(day, rows, retirement, rule);
        // Only a leaver on their last day is counted and not in the closing.
        boolean isLastDay =
            rule != EndDateRule.FIRST_DAY_GONE && !left.isEmpty() && !counted.isEmpty();
        assertThat(counted).as(what).hasSizeLessThan(2).isEqualTo(isLastDay ? left : closing);
      }
    }
  }

  /** The departments that book a kind of move on a day. */
  private static List<String> moved(
      Move kind, int day, List<Settled> rows, Retirement retirement, EndDateRule rule) {
    List<String> depts = new ArrayList<>();
    for (Settled one : rows) {
      one.row()
          .moves(
              retirement,
              new Booking(rule, BookLeavers.LAST_DAY, null),
              false,
              (move, on) -> {
                if (move == kind && on == day) {
                  depts.add(one.dept());
                }
              });
    }
    return depts;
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
