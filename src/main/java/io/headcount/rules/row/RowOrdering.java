package io.headcount.rules.row;

import org.jspecify.annotations.Nullable;

/**
 * Where a row stands among those of its id, beside its own dates.
 *
 * @param version null unless the row is one version of a record
 * @param sequence orders the rows of one day
 * @param job empty unless each of a person's jobs has a history of its own
 * @param hired a hash of the hire date, or 0 where it is not in doubt that one id is one person
 * @param who a hash of the company in the upper half and of the name in the lower; 0 if unknown
 */
public record RowOrdering(
    @Nullable Version version, long sequence, String job, int hired, int who) {
  public static final RowOrdering NONE = new RowOrdering(null, 0, "", 0, 0);

  /** The days on which a version was the current one. */
  public record Version(int from, int to, boolean isDeleted) {}

  /** Whether other rows with the same start may stand beside this one. */
  public boolean ordersRows() {
    return version != null || sequence != 0 || !job.isEmpty();
  }

  /** This ordering without the identity hashes, in which repeats of a row may differ. */
  public RowOrdering place() {
    return hired == 0 && who == 0 ? this : new RowOrdering(version, sequence, job, 0, 0);
  }

  public boolean hasIdentity() {
    return who != 0;
  }

  public static int who(int company, int name) {
    return half(company) << Short.SIZE | half(name);
  }

  /** True if hire date and company or name differ, or company and name do at the same start. */
  public boolean mayBeAnotherPerson(RowOrdering other, boolean hasSameStart) {
    boolean company = differ(who >>> Short.SIZE, other.who >>> Short.SIZE);
    boolean name = differ((char) who, (char) other.who);
    return differ(hired, other.hired)
        ? company || name
        : company && name && hasSameStart && place().equals(other.place());
  }

  private static int half(int hash) {
    return hash == 0 ? 0 : 1 + Math.floorMod(hash, 65_521);
  }

  private static boolean differ(int hash, int other) {
    return hash != other && hash != 0 && other != 0;
  }
}
