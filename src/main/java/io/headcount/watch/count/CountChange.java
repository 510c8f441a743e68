package io.headcount.watch.count;

import io.headcount.rules.row.Groups;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * What a fact, or a new day, does to the counts.
 *
 * @param counter the Flink key of {@link CountGroups}, which many groups share
 * @param group a group's spelling; empty if only {@code unmatched} changes
 * @param rows how many more rows use this spelling of the group
 */
public record CountChange(
    int counter, String group, int people, long workingTime, int rows, int unmatched) {

  public static final TypeInformation<CountChange> TYPE = Types.POJO(CountChange.class);

  /** Savepoints are keyed by counter, so neither this nor {@link #counterOf} may change. */
  private static final int COUNTERS = 128;

  /** Groups of several values share one counter, which spells each value alike in all of them. */
  public static CountChange in(String group) {
    return new CountChange(
        Groups.hasSeveralValues(group) ? 0 : counterOf(Groups.key(group)), group, 0, 0, 0, 0);
  }

  public static CountChange inUnmatched(String idKey, int unmatched) {
    return new CountChange(counterOf(idKey), "", 0, 0, 0, unmatched);
  }

  public CountChange plus(int morePeople, long moreTime, int moreRows) {
    return new CountChange(
        counter, group, people + morePeople, workingTime + moreTime, rows + moreRows, unmatched);
  }

  private static int counterOf(String key) {
    return Math.floorMod(key.hashCode(), COUNTERS);
  }
}
