package io.headcount.rules;

import org.jspecify.annotations.Nullable;

/**
 * Where a row stands among those of its id, beside its own dates.
 *
 * @param version null unless the row is one version of a record
 * @param sequence orders the rows of one day
 * @param job empty unless each of a person's jobs has a history of its own
 * @param hired a hash of the hire date, or 0 where it is not in doubt that one id is one person
 * @param who likewise, of the company and the name
 */
public record Filing(@Nullable Version version, long sequence, String job, int hired, int who) {
  public static final Filing NONE = new Filing(null, 0, "", 0, 0);

  /** The days on which a version was the current one. */
  public record Version(int from, int to, boolean isDeleted) {}

  /** Whether other rows with the same start may stand beside this one. */
  public boolean ordersRows() {
    return version != null || sequence != 0 || !job.isEmpty();
  }

  /** What rows must agree in to be repeats. */
  public Filing place() {
    return hired == 0 ? this : new Filing(version, sequence, job, 0, 0);
  }

  boolean mayBeAnotherPerson(Filing other) {
    return hired != other.hired && who != other.who && hired != 0 && other.hired != 0;
  }
}
