package io.headcount.read.rows;

import io.headcount.diagnostics.Origin;
import io.headcount.diagnostics.Origins;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Candidates;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A table whose columns are known, wherever its rows come from. */
public interface TableSource extends Serializable {
  /** The name by which messages refer to the table. */
  String name();

  Layout layout();

  default ReadOptions options() {
    return layout().options();
  }

  /** Its rows from the top, if they can be read more than once. */
  default Optional<TableReader> reread() throws IOException {
    return Optional.empty();
  }

  default Optional<DateOrder> dateOrder() {
    return Optional.ofNullable(options().dates().order());
  }

  /** Whether it is a sheet of a workbook, whose dates may be cells of their own kind. */
  default boolean isSheet() {
    return false;
  }

  /** The day in its name, if it is a snapshot or may be one. Else {@link Days#ALWAYS}. */
  default int snapshot() {
    return Days.ALWAYS;
  }

  /** What is in doubt about every one of its rows. */
  default List<Doubt> doubts() {
    return List.of();
  }

  /** What must be answered before any row counts. An archived file's rows are judged later. */
  default List<Doubt> faults() {
    boolean rowsCanTell =
        layout().faults().isEmpty()
            && doubts().stream().allMatch(doubt -> doubt.kind() == ProblemKind.ARCHIVED);
    return doubts().isEmpty() || rowsCanTell ? layout().faults() : doubts();
  }

  /** How messages and the summary speak of it. */
  default Origin origin(int input) {
    return origin(input, "row", layout().describe());
  }

  default Origin origin(int input, String unit, String reading) {
    int datedBy = layout().snapshotColumn();
    String column = datedBy == Layout.MISSING ? "" : layout().header().typed(datedBy);
    String snapshots = snapshot() == Days.ALWAYS ? column : ReadOptions.BY_NAMES;
    Origin.Kind own = layout().role() == Role.ROSTER ? Origin.Kind.ROSTER : Origin.Kind.RETIRED;
    Origin.Kind kind = options().isJoined() ? Origin.Kind.JOINED : own;
    Header header = layout().header();
    String firstHire = header.list(layout().firstAndLatestHire().stream().limit(1).toList());
    return new Origin(
        input,
        kind,
        name(),
        unit,
        reading,
        layout().saysWhoLeft(),
        snapshots,
        firstHire,
        layout().setAside().describe(header));
  }

  static Origins origins(Map<Integer, ? extends TableSource> byInput) {
    return Origins.STREAMS.with(
        byInput.entrySet().stream().map(input -> input.getValue().origin(input.getKey())).toList());
  }

  /** A feed, whose layout and date order come from the rows that it has brought so far. */
  record SoFar(String name, Layout layout, @Nullable DateOrder order) implements TableSource {
    /** As in a file, the first date that proves an order sets it, unless the user has. */
    public static SoFar of(String name, Profile profile, ReadOptions options) {
      Layout layout = Candidates.layoutOf(profile, options);
      Optional<DateOrder> stated = Optional.ofNullable(options.dates().order());
      return new SoFar(name, layout, stated.or(new DateOrders(layout)::findAtTheTop).orElse(null));
    }

    /** Another table of the feed, which keeps this one's order of day and month. */
    public SoFar as(String otherName, Layout other) {
      return new SoFar(otherName, other, order);
    }

    @Override
    public Optional<DateOrder> dateOrder() {
      return Optional.ofNullable(order);
    }
  }

  /** Rows that pass by once, from a SQL table. */
  record Streamed(String name, Layout layout) implements TableSource {
    /** Decides what the columns mean from the rows that are at hand. */
    public static Streamed of(
        String name, List<String> columns, List<Cells> rows, Role role, ReadOptions options) {
      return new Streamed(
          name, Candidates.layoutOf(Profile.ofStream(new Header(columns), role, rows), options));
    }

    /** How to read a further row and those after it, if it does not fit what was assumed. */
    public Optional<Streamed> revisedBy(Cells row) {
      return layout.revisedBy(row).map(revised -> new Streamed(name, revised));
    }
  }
}
