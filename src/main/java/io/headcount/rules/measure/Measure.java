package io.headcount.rules.measure;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.DecimalMark;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A figure that is added up beside the heads, such as FTE. Each row gives an amount, which is a
 * whole number so that no order of adding changes the sum. The sum is divided once, where it is
 * shown.
 */
public interface Measure extends Serializable {

  /**
   * A column that a measure reads.
   *
   * @param setting the one that named the column
   * @param label what the summary calls the column
   */
  record Input(Setting setting, String label, String column) implements Serializable {}

  /** The measures that a user has asked for, in the order of their columns. */
  static List<Measure> listedIn(Settings settings) {
    return Stream.<Measure>ofNullable(Fte.in(settings)).toList();
  }

  /** The name of its column in a result, such as {@code fte}. */
  String name();

  /** The heading that a table or a report shows for the measure. */
  String heading();

  /** What it is, in a sentence for the reader of a report. */
  String definition();

  /** The columns that it reads, all from one table. The first one holds the value. */
  List<Input> inputs();

  /**
   * A row's amount, in units of the last of its {@link #places}.
   *
   * @param cells the row's cell for each of the {@link #inputs}
   * @param mark the decimal mark, if the user has stated one
   * @throws BadRow if the cells have no sure reading
   */
  long amount(List<String> cells, @Nullable DecimalMark mark);

  /** How many decimal places of a value its amount keeps. */
  int places();

  /** What a sum of values is divided by to give the figure. */
  BigDecimal unit();

  /** The problem of a row that counts and has no value. */
  ProblemKind missing();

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
