package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Money;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.List;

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
    return !Words.within(column).contains(Words.SPEAKS_OF_NO_MONEY)
        && !Money.namesACurrency(column);
  }
}
