package io.headcount.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only some counts need of a row.
 *
 * @param workingTime see {@link Breakdown#workingTime}; {@link #UNSTATED} in an event that does not
 *     say
 * @param voluntary whether the person chose to leave, if the row ends in leaving
 * @param snapshot the day of the list that it is on or seems to be on, or {@link Days#ALWAYS}
 * @param event null unless what it leaves empty stays as the person's last row had it
 * @param cells those that the list of people is to show
 * @param leaverCells the same of a later row that tells of the leaving, if there is one
 */
public record Details(
    long workingTime,
    boolean voluntary,
    int snapshot,
    @Nullable Event event,
    List<String> cells,
    List<String> leaverCells,
    Filing filing) {

  public static final Details NONE =
      new Details(0, false, Days.ALWAYS, null, List.of(), List.of(), Filing.NONE);
  public static final long UNSTATED = -1;

  public Details withWorkingTime(long time) {
    return time == workingTime
        ? this
        : new Details(time, voluntary, snapshot, event, cells, leaverCells, filing);
  }

  public Details showing(List<String> others) {
    return new Details(workingTime, voluntary, snapshot, event, others, leaverCells, filing);
  }

  public Details with(Filing other) {
    return other.equals(filing)
        ? this
        : new Details(workingTime, voluntary, snapshot, event, cells, leaverCells, other);
  }

  public boolean isEvent() {
    return event != null;
  }

  public boolean followsHire() {
    return event != null && event.followsHire();
  }

  public List<String> cellsOnLeaving() {
    return leaverCells.isEmpty() ? cells : leaverCells;
  }

  public boolean isOnlyWorkingTime() {
    return !voluntary
        && snapshot == Days.ALWAYS
        && !isEvent()
        && cells.isEmpty()
        && !filing.ordersRows();
  }

  /** For a row that a user function has dropped. */
  public Details statingFilter() {
    return event == null ? this : with(event.dropped());
  }

  public Details with(Event other) {
    return new Details(workingTime, voluntary, snapshot, other, cells, leaverCells, filing);
  }

  /** For a row whose leaving another row tells of. */
  Details leavingAs(Details leaver) {
    return new Details(
        workingTime, leaver.voluntary, snapshot, event, cells, leaver.cellsOnLeaving(), filing);
  }

  public Details onSnapshot(int day) {
    return new Details(workingTime, voluntary, day, event, cells, leaverCells, filing);
  }

  public Details asVoluntary() {
    return new Details(workingTime, true, snapshot, event, cells, leaverCells, filing);
  }
}
