package io.headcount.rules.group;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What people are counted by beside their department, and what is added up beside their heads.
 *
 * @param splits the further values of a group
 * @param lookedUp those of the splits' columns that the department file has
 * @param joining which columns come from joined tables
 * @param plan what to set the counts against
 */
public record Breakdown(
    List<Split> splits,
    List<String> lookedUp,
    List<Measure> measures,
    Totals totals,
    JoinedColumns joining,
    @Nullable Plan plan)
    implements Serializable {

  public static final Breakdown NONE = of(Settings.NONE, Split::by);

  /** The most rows of a result, which is about what one sheet of a workbook holds. */
  public static final int MOST_ROWS = 1_000_000;

  /** What the settings ask for. {@code split} reads one value of {@link Setting#PER}. */
  public static Breakdown of(Settings settings, Function<String, Split> split) {
    return new Breakdown(
        settings.all(Setting.PER).stream().distinct().map(split).toList(),
        List.of(),
        Measure.listedIn(settings),
        settings.has(Setting.TOTALS) ? Totals.AMONG_ROWS : Totals.NONE,
        JoinedColumns.NONE,
        null);
  }

  /** The headings of the further values. */
  public List<String> per() {
    return splits.stream().map(Split::heading).toList();
  }

  /** The further values' columns, as the user has named them. */
  public List<String> columns() {
    return splits.stream().map(Split::column).toList();
  }

  /** Every column that a measure reads. */
  public List<Measure.Input> measured() {
    return measures.stream().flatMap(measure -> measure.inputs().stream()).toList();
  }

  /** The splits and measures that come from one table, numbered as in {@link JoinedColumns}. */
  public Breakdown partIn(int table) {
    return new Breakdown(
        splits.stream().filter(split -> joining.tableOf(split.column()) == table).toList(),
        table == JoinedColumns.ROSTER ? lookedUp : List.of(),
        measures.stream().filter(measure -> joining.tableOf(measure.column()) == table).toList(),
        totals,
        JoinedColumns.NONE,
        null);
  }

  /** {@code among} picks, from some names, the columns that a department file has. */
  public Breakdown lookingUp(UnaryOperator<List<String>> among) {
    Stream<Split> uncut = partIn(JoinedColumns.ROSTER).splits.stream().filter(one -> !one.isCut());
    List<String> found = among.apply(uncut.map(Split::column).toList());
    return new Breakdown(splits, found, measures, totals, joining, plan);
  }

  public Breakdown with(List<Split> others, JoinedColumns joined) {
    return new Breakdown(others, lookedUp, measures, totals, joined, plan);
  }

  public Breakdown with(Totals other) {
    return new Breakdown(splits, lookedUp, measures, other, joining, plan);
  }

  public Breakdown with(@Nullable Plan other) {
    return new Breakdown(splits, lookedUp, measures, totals, joining, other);
  }

  public static Refusal tooManyGroups(long groups, int periods) {
    String size =
        "The result is past the limit of %s rows: it has %s or more groups"
            .formatted(Text.number(MOST_ROWS), Text.number(groups));
    String remedy =
        periods == 1
            ? ". Leave out a %s column that has a value for nearly everybody, such as a name."
            : " in each of "
                + Text.number(periods)
                + " periods. Split by fewer columns with %s, or take a shorter span or longer periods (%s).";
    return new Refusal(
        wording ->
            size + remedy.formatted(wording.of(Setting.PER), wording.of(Setting.BY.to("year"))));
  }
}
