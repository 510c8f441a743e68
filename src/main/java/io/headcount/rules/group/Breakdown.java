package io.headcount.rules.group;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.measure.Years;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What people are counted by beside their department, and what is added up beside their heads.
 *
 * @param splits the further values of a group
 * @param lookedUp those of the splits' columns that the departments file has
 * @param joining which columns come from joined tables
 * @param plan what to set the counts against
 */
public record Breakdown(
    List<Split> splits,
    List<String> lookedUp,
    List<Measure> measures,
    Totals totals,
    JoinedColumns joining,
    @Nullable Plan plan,
    Sharing sharing)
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
        null,
        Sharing.in(settings));
  }

  /** The headings of the further values. */
  public List<String> per() {
    return splits.stream().map(Split::heading).toList();
  }

  /** The further values' columns, as the user has named them. */
  public List<String> columns() {
    return splits.stream().map(Split::column).toList();
  }

  /**
   * The further values of a row as it is read: the splits, and then the days that a mean age or
   * tenure runs from.
   */
  public List<Split> read() {
    Stream<Split> days =
        measures.stream().filter(Years.class::isInstance).map(years -> Split.of((Years) years));
    return Stream.concat(splits.stream(), days.filter(split -> !splits.contains(split))).toList();
  }

  /** The place of the value of --split-by in a group, or 0 if these splits lack it. */
  public int splitPlace() {
    return splits.stream()
            .map(split -> !split.isCut() && split.column().equals(sharing.splitBy()))
            .toList()
            .lastIndexOf(true)
        + 1;
  }

  /** A group's value of --split-by, or an empty text if there is no such split. */
  public String fileOf(String group) {
    return sharing.isSplit() ? Groups.value(group, splits.size()) : "";
  }

  /** A group as its file shows it, which is without the value of --split-by. */
  public String shown(String group) {
    return sharing.isSplit() ? Groups.of(Groups.values(group).subList(0, splits.size())) : group;
  }

  /** The breakdown of one file of --split-by, whose groups lack that value. */
  public Breakdown ofOneFile() {
    return sharing.isSplit() && splitPlace() > 0
        ? new Breakdown(
            List.copyOf(splits.subList(0, splits.size() - 1)),
            lookedUp,
            measures,
            totals,
            joining,
            plan,
            new Sharing(sharing.minGroup(), null, true))
        : this;
  }

  /** The places in a group of the values that keep currencies apart. */
  public List<Integer> currencyPlaces() {
    return IntStream.rangeClosed(1, splits.size())
        .filter(place -> !splits.get(place - 1).isCut())
        .filter(place -> Words.ofName(splits.get(place - 1).column()).contains(Words.CURRENCY))
        .boxed()
        .toList();
  }

  /** Whether a measure cannot be added up over the groups, since they differ in their currency. */
  public boolean keepsApart(Measure measure) {
    return measure instanceof Amount amount
        && !currencyPlaces().isEmpty()
        && amount.followsCurrencyColumn();
  }

  /**
   * The measure that is FTE, if it is asked for. Its columns have places of their own in a result.
   */
  public List<Measure> fte() {
    return measures.stream().filter(Fte.class::isInstance).toList();
  }

  public List<Measure> otherMeasures() {
    return measures.subList(fte().size(), measures.size());
  }

  /** Every column that a measure reads. */
  public List<Measure.Input> measured() {
    return measures.stream().flatMap(measure -> measure.inputs().stream()).toList();
  }

  /** The splits and measures that come from one table, numbered as in {@link JoinedColumns}. */
  public Breakdown partIn(int table) {
    return new Breakdown(
        read().stream().filter(split -> joining.tableOf(split.column()) == table).toList(),
        table == JoinedColumns.ROSTER ? lookedUp : List.of(),
        measures.stream().filter(measure -> joining.tableOf(measure.column()) == table).toList(),
        totals,
        JoinedColumns.NONE,
        null,
        sharing);
  }

  /** {@code among} picks, from some names, the columns that a departments file has. */
  public Breakdown lookingUp(UnaryOperator<List<String>> among) {
    Stream<Split> uncut = partIn(JoinedColumns.ROSTER).splits.stream().filter(one -> !one.isCut());
    List<String> found = among.apply(uncut.map(Split::column).toList());
    return new Breakdown(splits, found, measures, totals, joining, plan, sharing);
  }

  public Breakdown with(List<Split> others, JoinedColumns joined) {
    return new Breakdown(others, lookedUp, measures, totals, joined, plan, sharing);
  }

  public Breakdown measuring(List<Measure> others) {
    return new Breakdown(splits, lookedUp, others, totals, joining, plan, sharing);
  }

  public Breakdown with(Totals other) {
    return new Breakdown(splits, lookedUp, measures, other, joining, plan, sharing);
  }

  public Breakdown with(@Nullable Plan other) {
    return new Breakdown(splits, lookedUp, measures, totals, joining, other, sharing);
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
