package io.headcount.rules.history;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Turns the versions of a record into rows that hold in turn. A version's dates say when it was the
 * current one. The last version of each employment decides when the person was employed.
 */
final class Versions {
  /** A fact that has stood for more than this many days is not undone by a later row. */
  static final int LONGEST_DELAY = 183;

  /** A hire date that stood for more days than this and then moves to the present is a rehire. */
  private static final int USUAL_DELAY = 31;

  private static final Comparator<Row> IN_TIME =
      Comparator.<Row>comparingInt(row -> version(row).from())
          .thenComparingLong(row -> row.details().ordering().sequence())
          .thenComparingInt(row -> version(row).to());

  private final List<Row> holding = new ArrayList<>();
  private final Consumer<Row> superseded;
  private int earlierHire = Days.ALWAYS;

  private Versions(Consumer<Row> superseded) {
    this.superseded = superseded;
  }

  /**
   * Each row is returned, with the days on which it holds, or is given to {@code superseded}.
   *
   * @param rows in the order of the input
   */
  static List<Row> inTurn(
      List<Row> rows, Consumer<Row> superseded, BiConsumer<Row, Row> conflicts) {
    List<Row> inTime = rows.stream().sorted(IN_TIME).toList();
    Versions versions = new Versions(superseded);
    int first = 0;
    for (int at = 1; at <= inTime.size(); at++) {
      Row previous = inTime.get(at - 1);
      if (at < inTime.size() && IN_TIME.compare(previous, inTime.get(at)) == 0) {
        conflicts.accept(inTime.get(at), previous);
        conflicts.accept(previous, inTime.get(at));
      }
      if (at == inTime.size() || beginsAnew(inTime.get(at), previous)) {
        int nextFrom = at == inTime.size() ? Days.FOREVER : version(inTime.get(at)).from();
        versions.addEmployment(inTime.subList(first, at), first > 0, nextFrom);
        first = at;
      }
    }
    return versions.holding;
  }

  private static boolean beginsAnew(Row row, Row previous) {
    int from = version(row).from();
    if (row.start() <= previous.start() || previous.start() == Days.ALWAYS) {
      // With no new hire date, only an exit that stood for long was not withdrawn.
      return row.end() >= from && from - LONGEST_DELAY > previous.end();
    }
    int stood = Math.min(row.start(), from) - previous.start();
    return row.start() > previous.end()
        || previous.status().isOut()
        || (row.start() != Days.NOT_YET
            && stood > (row.start() + USUAL_DELAY < from ? LONGEST_DELAY : USUAL_DELAY));
  }

  /** {@code nextFrom} is when the record's next version begins, after these. */
  private void addEmployment(List<Row> rows, boolean followsAnother, int nextFrom) {
    int stated = Days.ALWAYS;
    for (Row row : rows) {
      stated = row.start() == Days.ALWAYS ? stated : row.start();
    }
    boolean hasHire = stated != Days.ALWAYS && stated != earlierHire;
    earlierHire = stated;
    Row newest = rows.get(rows.size() - 1);
    int exit = newest.end();
    int hire = hasHire ? stated : Math.min(version(rows.get(0)).from(), exit);
    boolean isNoShow = hasHire && isRemovedBefore(hire, version(newest), nextFrom);
    Row last = isNoShow ? newest.holding(Stint.neverFrom(hire)) : newest;
    List<Row> own = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      Row row = withDoubtsPlaced(rows.get(at), hire, at == rows.size() - 1);
      int start = at == 0 ? hire : Math.max(hire, version(row).from());
      int next =
          at + 1 < rows.size() ? Math.max(hire, version(rows.get(at + 1)).from()) : Days.FOREVER;
      if (start > exit || start == next) {
        superseded.accept(row);
        continue;
      }
      // A version that closes with no successor means that the record was missing from then on.
      int followed = next == Days.FOREVER && exit != Days.FOREVER ? nextFrom : next;
      int closed =
          version(row).to() < followed - 1 ? Math.max(start, version(row).to()) : Days.FOREVER;
      Status status = status(row, last, next > exit || next == Days.FOREVER, closed < exit);
      int end =
          status.isOut() && (version(row).isDeleted() || exit == Days.FOREVER)
              ? Days.FOREVER
              : Math.min(closed, next > exit ? exit : Days.FOREVER);
      Stint stint =
          new Stint(start, end, status, Days.FOREVER, followsAnother || hasHire ? hire : start);
      RowDetails details = next > exit ? row.details().leavingAs(last.details()) : row.details();
      own.add(row.holding(stint).with(details));
    }
    // A corrected hire date may reach back over what an earlier employment claimed.
    while (!holding.isEmpty() && holding.get(holding.size() - 1).start() >= hire) {
      superseded.accept(holding.remove(holding.size() - 1));
    }
    holding.addAll(own);
  }

  /** Any version's hire date, and the last one's exit date, hold for the whole employment. */
  private static Row withDoubtsPlaced(Row row, int hire, boolean isLast) {
    return row.withDoubtsReaching(
        other -> {
          if (other.start() != row.start() && other.start() != Days.FOREVER) {
            return Span.between(hire, other.start());
          }
          return isLast ? Span.between(row.end() + 1, other.end() + 1) : Span.NO_DAY;
        });
  }

  private static boolean isRemovedBefore(int hire, RowOrdering.Version last, int nextFrom) {
    return last.isDeleted() ? last.from() <= hire : last.to() < Math.min(hire, nextFrom - 1);
  }

  /** An earlier version's status went with its own exit date, which the last one has overruled. */
  private static Status status(Row row, Row last, boolean isLastToHold, boolean closesEarly) {
    if (last.status() == Status.NEVER || version(row).isDeleted()) {
      return last.status() == Status.NEVER ? Status.NEVER : Status.GONE;
    }
    if (row.stint().lacksItsEnd() && last.end() == Days.FOREVER) {
      return Status.GONE;
    }
    return isLastToHold && !closesEarly ? last.status() : Status.UNSTATED;
  }

  private static RowOrdering.Version version(Row row) {
    return requireNonNull(row.details().ordering().version());
  }
}
