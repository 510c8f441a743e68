package io.headcount.rules.history;

import io.headcount.rules.Status;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.Optional;

/** The two stints that a rehire date splits a row into. */
public record Rehires(Stint earlier, Stint latest) {

  /**
   * Splits a row in two. With no end date before the rehire, the earlier stint is a leaver with no
   * date.
   *
   * @return nothing if the row already begins with the rehire
   */
  public static Optional<Rehires> of(Stint row, int rehire) {
    if (rehire <= row.start() && (rehire <= row.end() || row.end() >= row.start())) {
      return Optional.empty();
    }
    if (rehire <= row.end()) {
      Stint earlier = Stint.of(row.start(), Days.FOREVER, Status.GONE);
      return Optional.of(new Rehires(earlier, row.startingOn(rehire)));
    }
    Stint latest = Stint.of(Math.max(rehire, row.start()), Days.FOREVER, row.status());
    // Some systems overwrite the hire date on a rehire, which leaves the first stint undated.
    Stint undated = Stint.of(Days.ALWAYS, Days.FOREVER, Status.GONE);
    Stint earlier = row.start() <= row.end() ? row.with(Status.UNSTATED) : undated;
    return Optional.of(new Rehires(earlier, latest));
  }
}
