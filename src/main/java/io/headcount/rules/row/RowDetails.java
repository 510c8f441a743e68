package io.headcount.rules.row;

import io.headcount.rules.time.Days;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only some counts need of a row.
 *
 * @param amounts what it adds to each measure
 * @param voluntary whether the person chose to leave, if the row ends in leaving
 * @param snapshot the day of the list that it is on or seems to be on, or {@link Days#ALWAYS}
 * @param event null unless the row is an event, whose empty cells keep their earlier values
 * @param cells the cells that the list of people shows
 * @param leaverCells the cells of a later row that records the leaving, if there is one
 */
public record RowDetails(
    Amounts amounts,
    boolean voluntary,
    int snapshot,
    @Nullable Event event,
    List<String> cells,
    List<String> leaverCells,
    RowOrdering ordering) {

  public static final RowDetails NONE =
      new RowDetails(
          Amounts.NONE, false, Days.ALWAYS, null, List.of(), List.of(), RowOrdering.NONE);

  public RowDetails with(Amounts others) {
    return others.equals(amounts)
        ? this
        : new RowDetails(others, voluntary, snapshot, event, cells, leaverCells, ordering);
  }

  public RowDetails showing(List<String> others) {
    return new RowDetails(amounts, voluntary, snapshot, event, others, leaverCells, ordering);
  }

  public RowDetails with(RowOrdering other) {
    return other.equals(ordering)
        ? this
        : new RowDetails(amounts, voluntary, snapshot, event, cells, leaverCells, other);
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

  public boolean hasOnlyAmounts() {
    return !voluntary
        && snapshot == Days.ALWAYS
        && !isEvent()
        && cells.isEmpty()
        && ordering.isPlain();
  }

  /**
   * What orders a person's concurrent jobs: the ordering's own working time, or else the first
   * amount, which is then the FTE.
   */
  public long workingTime() {
    return ordering.workingTime() != 0 ? ordering.workingTime() : amounts.stated(0);
  }

  /** Marks an event as failing the filter, for a row that a user function has dropped. */
  public RowDetails statingFilter() {
    return event == null ? this : with(event.dropped());
  }

  public RowDetails with(Event other) {
    return new RowDetails(amounts, voluntary, snapshot, other, cells, leaverCells, ordering);
  }

  /** Takes the reason and the cells of the leaving from the row that records it. */
  public RowDetails leavingAs(RowDetails leaver) {
    return new RowDetails(
        amounts, leaver.voluntary, snapshot, event, cells, leaver.cellsOnLeaving(), ordering);
  }

  public RowDetails onSnapshot(int day) {
    return new RowDetails(amounts, voluntary, day, event, cells, leaverCells, ordering);
  }

  public RowDetails asVoluntary() {
    return new RowDetails(amounts, true, snapshot, event, cells, leaverCells, ordering);
  }
}
