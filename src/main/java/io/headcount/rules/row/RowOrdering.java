package io.headcount.rules.row;

import io.headcount.rules.time.Days;
import org.jspecify.annotations.Nullable;

/**
 * Where a row stands among those of its id, beside its own dates.
 *
 * @param version null unless the row is one version of a record
 * @param sequence orders the rows of one day
 * @param job empty unless each of a person's jobs has a history of its own
 * @param hired a hash of the hire date, or 0 where it is not in doubt that one id is one person
 * @param who a hash of the company in the upper half and of the name in the lower; 0 if unknown
 * @param workingTime orders a person's concurrent jobs where no FTE is added up, and is else 0
 * @param firstHired an original hire date that lies before the hire date, or {@link Days#ALWAYS}
 */
public record RowOrdering(
    @Nullable Version version,
    long sequence,
    String job,
    int hired,
    int who,
    long workingTime,
    int firstHired) {
  public static final RowOrdering NONE = new RowOrdering(null, 0, "", 0, 0);

  public RowOrdering(@Nullable Version version, long sequence, String job, int hired, int who) {
    this(version, sequence, job, hired, who, 0, Days.ALWAYS);
  }

  /** The days on which a version was the current one. */
  public record Version(int from, int to, boolean isDeleted) {}

  /** Whether other rows with the same start may stand beside this one. */
  public boolean ordersRows() {
    return version != null || sequence != 0 || !job.isEmpty();
  }

  /** Whether it holds nothing but the hashes. */
  public boolean isPlain() {
    return !ordersRows() && workingTime == 0 && firstHired == Days.ALWAYS;
  }

  /** This ordering without what repeats of a row may differ in. */
  public RowOrdering place() {
    return isPlain()
        ? NONE
        : new RowOrdering(version, sequence, job, 0, 0, workingTime, Days.ALWAYS);
  }

  public RowOrdering withHashes(int otherHired, int otherWho) {
    return new RowOrdering(version, sequence, job, otherHired, otherWho, workingTime, firstHired);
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
