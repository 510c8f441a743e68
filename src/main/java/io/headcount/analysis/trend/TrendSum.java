package io.headcount.analysis.trend;

import io.headcount.analysis.GroupSums;
import io.headcount.analysis.MeasureSums;
import io.headcount.rules.history.Move;
import io.headcount.rules.measure.Basis;
import java.util.List;

/** What a trend keeps of each period. The first four are the {@link Move}s. */
enum TrendSum {
  HIRED,
  MOVED_IN,
  LEFT,
  MOVED_OUT,
  VOLUNTARY,
  OPENING,
  /** Leavers who are not in the closing, but were still there on its day. */
  LEFT_ON_LAST_DAY,
  AVERAGED,
  LEFT_IN_YEAR,
  VOLUNTARY_IN_YEAR,
  AVERAGED_IN_YEAR,
  COUNT_TO_DATE,
  LEFT_IN_YEAR_TO_DATE,
  VOLUNTARY_IN_YEAR_TO_DATE,
  AVERAGED_IN_YEAR_TO_DATE,
  EARLIER_COUNT,
  EARLIER_HIRED,
  EARLIER_LEFT,
  EARLIER_LEFT_IN_YEAR,
  EARLIER_AVERAGED_IN_YEAR,
  /** All who had left by the day of the earlier count. */
  GONE_BY_EARLIER,
  GONE_BEFORE_EARLIER_PERIOD,
  GONE_BEFORE_EARLIER_YEAR,
  /** The people who may have had an employment that the input lacks, since the earlier count. */
  MISSING_SINCE_EARLIER,
  MISSING_SINCE_EARLIER_PERIOD,
  MISSING_SINCE_EARLIER_YEAR;

  /** The index of the number of rows with a doubt that matters on some day that may be shown. */
  static final int IN_DOUBT = GroupSums.OWN;

  /** The indexes of the numbers of people who ever leave from the group, and who stay in it. */
  static final int LEAVERS = IN_DOUBT + 1;

  static final int STAYERS = LEAVERS + 1;

  static final List<TrendSum> ALL = List.of(values());

  /** The place, among the {@link MeasureSums}, of a period's sums on one basis. */
  static int place(int period, Basis basis) {
    return MeasureSums.ON_THE_DAY + 1 + period * Basis.values().length + basis.ordinal();
  }

  static int place(int period, TrendSum sum) {
    return STAYERS + 1 + period * ALL.size() + sum.ordinal();
  }
}
