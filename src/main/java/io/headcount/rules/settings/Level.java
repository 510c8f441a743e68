package io.headcount.rules.settings;

import io.headcount.rules.Setting;
import java.io.Serializable;
import java.util.Optional;

/**
 * Which unit of a tree a person counts under.
 *
 * @param number 1 for the top, or 0 for the parent of the person's own unit
 */
public record Level(int number) implements Serializable {
  public static final Level PARENT = new Level(0);

  /**
   * The level that the settings give, if any.
   *
   * @throws IllegalArgumentException if the value is no level
   */
  public static Optional<Level> in(Settings settings) {
    return settings
        .text(Setting.LEVEL)
        .map(text -> text.equalsIgnoreCase("parent") ? PARENT : of(Integer.parseInt(text)));
  }

  public static Level of(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("the top is level 1, so there is no level " + number);
    }
    return new Level(number);
  }

  public boolean isParent() {
    return number == 0;
  }

  @Override
  public String toString() {
    return isParent() ? "parent" : Integer.toString(number);
  }
}
