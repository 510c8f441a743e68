package io.headcount.read.roles;

import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Status;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.util.Optional;

/**
 * The column that says who is still employed, and how to read it.
 *
 * @param yesMeans what "yes" says in it
 * @param emptyIsClear whether an empty cell says "not gone", as in a column that marks only leavers
 * @param unknownIsClear whether an unknown value says "not gone", as when leavers are listed
 * @param isEvents whether it says what happened, and not how things stand
 * @param holdsMarks whether a mark such as X says yes in it, and a blank says no
 */
public record StatusColumn(
    int column,
    String name,
    Vocabulary words,
    Status yesMeans,
    boolean emptyIsClear,
    boolean unknownIsClear,
    boolean isEvents,
    boolean holdsMarks)
    implements Serializable {

  public boolean isNotYet(String cell) {
    return StatusWords.meaningOf(cell, words).contains(Words.NOT_YET);
  }

  /** The status that a cell states, or nothing if it has no sure reading. */
  public Optional<Status> read(String cell) {
    Status status = StatusWords.read(cell, yesMeans, words);
    if (holdsMarks && (cell.isEmpty() || StatusWords.isMark(cell))) {
      return Optional.of(
          cell.isEmpty() == (yesMeans == Status.GONE) ? Status.PRESENT : Status.GONE);
    }
    if (isEvents && isNotYet(cell)) {
      // The event's date is not the day on which the person starts.
      return Optional.of(Status.UNSTATED).filter(any -> unknownIsClear);
    }
    if (isEvents && status == Status.UNSTATED && StatusWords.isPresentEvent(cell, words)) {
      return Optional.of(Status.PRESENT);
    }
    boolean clear =
        unknownIsClear
            || (cell.isEmpty() ? emptyIsClear : StatusWords.isKnown(cell, yesMeans, words));
    return clear ? Optional.of(status) : Optional.empty();
  }
}
