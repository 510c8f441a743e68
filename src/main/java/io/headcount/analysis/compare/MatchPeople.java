package io.headcount.analysis.compare;

import io.headcount.analysis.GroupSums;
import io.headcount.analysis.MeasureSums;
import io.headcount.analysis.PeopleLines;
import io.headcount.analysis.PeopleList;
import io.headcount.batch.ByShard;
import io.headcount.batch.PersonStates;
import io.headcount.rules.history.Fate;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Positions;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** Compares each person's state in the two rosters, and adds up the differences by group. */
final class MatchPeople extends ByShard<PersonStates, GroupSums> {
  /** The index of the people who are only in the first roster; the next is for the second. */
  static final int ONLY = GroupSums.OWN;

  /** The index of the people who moved out of a group; the next is for those who moved in. */
  static final int MOVED = ONLY + 2;

  /** The group name of a marker record, which says that some id is in both rosters. */
  static final String SHARED = "";

  private static final int MOST_PAIRS_HELD = 100_000;
  private static final String ABSENT = "absent";

  private final Comparison comparison;
  private transient PersonStates.Matcher matcher;
  private transient PeopleLines.Packer lines;

  /** Keyed by a person's group in each roster, which is empty where the person is absent. */
  private transient Map<String, Map<String, Pair>> pairs;

  private int pairsHeld;
  private boolean sharesSomebody;

  /** The sums of the people who share one group in the first roster and one in the second. */
  private final class Pair {
    final List<List<String>> groups;
    final int changed;
    final long[][] sums = new long[2][MOVED + 2];

    /** The measures of each side, which uses its number as the place of its sums. */
    final List<MeasureSums> measures = List.of(noMeasures(), noMeasures());

    Pair(String first, String second) {
      this.groups =
          List.of(comparison.groupOf(0, first, second), comparison.groupOf(1, second, first));
      this.changed = Groups.differences(Groups.of(groups.get(0)), Groups.of(groups.get(1)));
    }

    void send(Collector<GroupSums> out) {
      for (int side = 0; side < 2; side++) {
        long[] inAndOut = {sums[side][MOVED + 1], sums[side][MOVED]};
        if (LongStream.of(sums[side]).anyMatch(sum -> sum != 0) || !measures.get(side).isZero()) {
          String group = Groups.of(groups.get(side));
          out.collect(
              new GroupSums(group, sums[side], measures.get(side), Map.of(changed, inAndOut)));
        }
      }
    }
  }

  MatchPeople(Comparison comparison) {
    this.comparison = comparison;
  }

  @Override
  public void open(OpenContext context) {
    super.open(context);
    matcher = new PersonStates.Matcher();
    lines = new PeopleLines.Packer();
    pairs = new HashMap<>();
  }

  @Override
  protected void take(List<PersonStates> shard, Context context, Collector<GroupSums> out) {
    PersonStates.@Nullable State[] main = new PersonStates.State[2];
    String[] groups = new String[2];
    boolean hasMeasures = noMeasures().measures() > 0;
    matcher.forEachPerson(
        shard,
        rows -> {
          Arrays.fill(main, null);
          Arrays.fill(groups, "");
          for (PersonStates.State row : rows) {
            if (row.fate != Fate.SECOND_JOB) {
              main[row.batch.side()] = row;
              groups[row.batch.side()] = row.batch.group();
            }
          }
          Pair pair = pair(groups[0], groups[1]);
          for (PersonStates.State row : hasMeasures ? rows : List.<PersonStates.State>of()) {
            int side = row.batch.side();
            Pair own = pair;
            if (row.fate == Fate.SECOND_JOB) {
              String group = row.batch.group();
              own = side == 0 ? pair(group, groups[1]) : pair(groups[0], group);
            }
            own.measures.get(side).add(side, row.amounts());
          }
          String difference = add(pair, main[0], main[1]);
          if (comparison.listsPeople()) {
            list(difference, pair, main, rows, context);
          }
        });
    if (pairsHeld > MOST_PAIRS_HELD) {
      finish(context, out);
    }
  }

  @Override
  protected void finish(Context context, Collector<GroupSums> out) {
    pairs.values().forEach(some -> some.values().forEach(pair -> pair.send(out)));
    if (sharesSomebody) {
      out.collect(GroupSums.of(SHARED, new long[0]));
    }
    lines.flush(batch -> context.output(PeopleList.LINES, batch));
    pairs.clear();
    pairsHeld = 0;
  }

  /** Counts a person, and returns how they differ between the rosters, or an empty string. */
  private String add(
      Pair pair, PersonStates.@Nullable State first, PersonStates.@Nullable State second) {
    boolean inFirst = first != null && first.fate == Fate.COUNTED;
    boolean inSecond = second != null && second.fate == Fate.COUNTED;
    // A row of the first roster lists its group, even at 0, and votes for the group's spelling.
    pair.sums[0][GroupSums.ROWS] += first != null && first.fate != Fate.FILTERED ? 1 : 0;
    pair.sums[0][GroupSums.COUNT] += inFirst ? 1 : 0;
    sharesSomebody |= first != null && second != null;
    if (inFirst != inSecond) {
      pair.sums[inFirst ? 0 : 1][inFirst ? ONLY : ONLY + 1]++;
      return inFirst ? "only_first" : "only_second";
    }
    if (inFirst && pair.changed != 0) {
      pair.sums[0][MOVED]++;
      pair.sums[1][MOVED + 1]++;
      return "moved";
    }
    return "";
  }

  private void list(
      String difference,
      Pair pair,
      PersonStates.@Nullable State[] main,
      List<PersonStates.State> rows,
      Context context) {
    List<String> figures = new ArrayList<>();
    Map<String, BigDecimal> inFirst = new HashMap<>();
    String differs = difference;
    for (int side = 0; side < 2; side++) {
      for (int at = 0; at < comparison.measures(side).size(); at++) {
        Measure measure = comparison.measures(side).get(at);
        long amount = 0;
        for (PersonStates.State row : rows) {
          amount += row.batch.side() == side ? row.amounts().stated(at) : 0;
        }
        BigDecimal figure = measure.figureOf(amount);
        figures.add(figure.toPlainString());
        BigDecimal shown = figure.setScale(2, RoundingMode.HALF_UP);
        BigDecimal first = inFirst.putIfAbsent(measure.name(), shown);
        if (differs.isEmpty() && first != null && first.compareTo(shown) != 0) {
          differs = measure.name();
        }
      }
    }
    PersonStates.State known = main[0] == null ? main[1] : main[0];
    if (known == null || differs.isEmpty()) {
      return;
    }
    List<String> groups = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      PersonStates.State state = main[side];
      pair.groups.get(side).forEach(value -> groups.add(state == null ? "" : value));
      after.add(state == null ? ABSENT : state.fate.toString());
    }
    after.addAll(figures);
    after.addAll(comparison.cellsOf(side -> main[side] == null ? List.of() : main[side].cells));
    // The first roster's people come before the second's, each in the order of their roster.
    int input = Positions.input(known.position) & 0xFFFFF;
    long order =
        (long) known.batch.side() << 61 | Positions.of(input, Positions.line(known.position));
    Consumer<PeopleLines> send = batch -> context.output(PeopleList.LINES, batch);
    lines.add(
        order,
        new PeopleLines.Line("", List.of(known.id, differs), Groups.of(groups), after, ""),
        send);
  }

  private MeasureSums noMeasures() {
    return MeasureSums.zero(
        Math.max(comparison.measures(0).size(), comparison.measures(1).size()), 2);
  }

  private Pair pair(String first, String second) {
    Map<String, Pair> bySecond = pairs.computeIfAbsent(first, none -> new HashMap<>());
    Pair pair = bySecond.get(second);
    if (pair == null) {
      pair = new Pair(first, second);
      bySecond.put(second, pair);
      pairsHeld++;
    }
    return pair;
  }
}
