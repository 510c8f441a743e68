package io.headcount.rules.history;

import io.headcount.rules.Status;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.Optional;

/** What a rehire date does to the row that it stands in. */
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
      return Optional.of(
          new Rehires(Stint.of(row.start(), Days.FOREVER, Status.GONE), row.startingOn(rehire)));
    }
    Stint latest = Stint.of(Math.max(rehire, row.start()), Days.FOREVER, row.status());
    // Some systems overwrite the hire date on a rehire, and then nothing says when the first stint
    // began.
    return Optional.of(
        new Rehires(
            row.start() <= row.end()
                ? row.with(Status.UNSTATED)
                : Stint.of(Days.ALWAYS, Days.FOREVER, Status.GONE),
            latest));
  }
}
