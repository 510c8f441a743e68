package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A figure that is added up beside the heads, such as FTE. Each row gives an amount, which is a
 * whole number so that no order of adding changes the sum. The sum is divided once, where it is
 * shown.
 */
public sealed interface Measure extends Serializable permits Fte, Amount, Share, Years {

  /**
   * A column that a measure reads.
   *
   * @param setting the one that named the column
   * @param label what the summary calls the column
   */
  record Input(Setting setting, String label, String column) implements Serializable {}

  /** The measures that a user has asked for, in the order of their columns. FTE comes first. */
  static List<Measure> listedIn(Settings settings) {
    List<Measure> all = new ArrayList<>(Stream.ofNullable(Fte.in(settings)).toList());
    for (Option option : settings.given()) {
      String value = option.value();
      switch (option.setting()) {
        case SUM -> all.add(new Amount(MeasureKind.SUM, value));
        case MEAN ->
            all.add(
                Years.NAMES.contains(value)
                    ? new Years(value)
                    : new Amount(MeasureKind.MEAN, value));
        case SHARE -> all.add(new Share(Condition.parse(value)));
        default -> {}
      }
    }
    return all.stream().distinct().toList();
  }

  MeasureKind kind();

  /** The name of its column in a result, such as {@code fte}. */
  String name();

  /** The heading that a table or a report shows for the measure. */
  String heading();

  /** What it is, in a sentence for the reader of a report. */
  String definition();

  /** The columns that it reads, all from one table. The first one holds the value. */
  List<Input> inputs();

  /** How many decimal places of a value its amount keeps. */
  int places();

  /** What a sum of values is divided by to give the figure. */
  default BigDecimal unit() {
    return BigDecimal.ONE;
  }

  /** The problem of a row that counts and has no value. */
  default ProblemKind missing() {
    return ProblemKind.NO_AMOUNT;
  }

  /**
   * Turns the sum of some people's values into what it is on a day. Only an age or a tenure
   * changes.
   */
  default BigDecimal sumOn(int day, BigDecimal sum, long people) {
    return sum;
  }

  /** Whether a trend takes it on a basis. All but FTE are taken only of the people on a day. */
  default boolean isTakenOn(Basis basis) {
    return this instanceof Fte || basis == Basis.DAY || basis == Basis.LAST_DAY;
  }

  default String column() {
    return inputs().get(0).column();
  }

  /** One person's amount as the figure, for a list of people. */
  default BigDecimal figureOf(long amount) {
    return BigDecimal.valueOf(amount, places())
        .divide(unit(), 2 * places(), RoundingMode.DOWN)
        .round(MathContext.DECIMAL64)
        .stripTrailingZeros();
  }
}
