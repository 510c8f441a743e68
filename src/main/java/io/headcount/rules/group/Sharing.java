package io.headcount.rules.group;

import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a result must keep to itself, so that it can be sent on.
 *
 * @param minGroup the fewest people that a group may show; 0 if groups are not pooled
 * @param splitBy the column that has a file for each value. The job carries it as a group's last
 *     value.
 * @param isFiltered whether the result is of only some of the roster's people
 */
public record Sharing(int minGroup, @Nullable String splitBy, boolean isFiltered)
    implements Serializable {

  /**
   * What the settings ask for. It throws a {@link UsageError} if another of them would undo that.
   */
  public static Sharing in(Settings settings) {
    UsageError.require(
        settings.number(Setting.MIN_GROUP).orElse(1) >= 1,
        "--min-group is a number of people, from 1.");
    for (Setting other : List.of(Setting.PEOPLE, Setting.RUNNING, Setting.SHARE)) {
      UsageError.require(
          !settings.has(Setting.MIN_GROUP) || !settings.has(other),
          "--min-group cannot go with " + other + ", which would show single people.");
    }
    for (Setting other : List.of(Setting.SQL, Setting.RUNNING)) {
      UsageError.require(
          !settings.has(Setting.SPLIT_BY) || !settings.has(other),
          "--split-by cannot go with " + other + ". Use --only for one value at a time.");
    }
    return new Sharing(
        settings.number(Setting.MIN_GROUP).orElse(0),
        settings.text(Setting.SPLIT_BY).orElse(null),
        settings.has(Setting.ONLY) || settings.has(Setting.SPLIT_BY));
  }

  public static final Sharing NONE = new Sharing(0, null, false);

  /** The most values, and so files of each kind, that --split-by takes. */
  public static final int MOST_FILES = 500;

  /** Whether a head count is too small to be shown. */
  public boolean isSmall(long people) {
    return people > 0 && people < minGroup;
  }

  public boolean pools() {
    return minGroup > 0;
  }

  public boolean isSplit() {
    return splitBy != null;
  }

  /** Whether figures about the whole input must stay out of a report or a workbook. */
  public boolean hidesInput() {
    return pools() || isFiltered;
  }
}
