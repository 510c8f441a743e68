package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Money;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.List;
import java.util.stream.Stream;

/** The sum or the mean of a column of numbers, such as pay. */
public record Amount(MeasureKind kind, String column) implements Measure {
  public static final int PLACES = 6;

  @Override
  public String name() {
    return (kind == MeasureKind.SUM ? "sum_" : "mean_") + column;
  }

  @Override
  public String heading() {
    return (kind == MeasureKind.SUM ? "Total " : "Mean ") + column;
  }

  @Override
  public String definition() {
    return kind == MeasureKind.SUM
        ? "The sum of %s over those people, second jobs included.".formatted(Text.quote(column))
        : "The mean of %s over those people, each in their main job.".formatted(Text.quote(column));
  }

  @Override
  public List<Input> inputs() {
    return List.of(
        kind == MeasureKind.SUM
            ? new Input(Setting.SUM, "sum of", column)
            : new Input(Setting.MEAN, "mean of", column));
  }

  @Override
  public int places() {
    return PLACES;
  }

  /** Whether a currency column may speak of it. It does not of "Hours", or of "Salary (EUR)". */
  public boolean followsCurrencyColumn() {
    boolean namesMoney =
        Stream.of(column.split("\\P{L}+", -1))
            .anyMatch(word -> Words.MONEY.lists(word) && !namesNoMoney(word));
    // The "12 months" of "Bonus (12 months)" say what the amount is paid for.
    return (namesMoney || !namesNoMoney(column.replaceAll("\\d+[ -]?\\p{L}+", " ")))
        && !Money.namesACurrency(column);
  }

  private static boolean namesNoMoney(String name) {
    return Words.within(name).contains(Words.SPEAKS_OF_NO_MONEY);
  }
}
