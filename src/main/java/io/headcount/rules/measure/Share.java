package io.headcount.rules.measure;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Condition;
import java.util.List;

/** The part of the people who pass a condition. Each of them has the amount 1. */
public record Share(Condition condition) implements Measure {

  @Override
  public MeasureKind kind() {
    return MeasureKind.SHARE;
  }

  @Override
  public String name() {
    return "share_" + condition;
  }

  @Override
  public String heading() {
    return "Share with " + condition;
  }

  @Override
  public String definition() {
    return "The part of those people for whom " + condition.inWords() + ".";
  }

  @Override
  public List<Input> inputs() {
    return List.of(new Input(Setting.SHARE, "share by", condition.column()));
  }

  @Override
  public int places() {
    return 0;
  }
}
