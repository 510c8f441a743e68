package io.headcount.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.measure.Share;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.settings.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the roster's rows of one shard the columns of the tables that are joined to it. */
final class PersonJoin {
  /** The table that supplies a group's value, an amount or a cell, and its index in that table. */
  private record Source(int table, int at) {
    boolean isRoster() {
      return table == JoinedColumns.ROSTER;
    }
  }

  private final JoinedColumns joining;
  private final TaskReport report;
  private final List<Source> values;
  private final List<Source> cells;
  private final List<Source> amounts;
  private final List<Measure> measures;
  private final boolean addsOnlyValues;
  private final List<Table> tables;
  private final ByteWriter group = new ByteWriter();
  private final ByteWriter joined = new ByteWriter();

  PersonJoin(Breakdown breakdown, TaskReport report) {
    this.joining = breakdown.joining();
    this.report = report;
    this.values = sources(breakdown.read().stream().map(Split::column).toList());
    this.cells = sources(joining.shown());
    this.amounts = sources(breakdown.measures().stream().map(Measure::column).toList());
    this.measures = breakdown.measures();
    this.addsOnlyValues =
        Stream.concat(amounts.stream(), cells.stream()).allMatch(Source::isRoster);
    this.tables = IntStream.rangeClosed(1, joining.tables().size()).mapToObj(Table::new).toList();
  }

  /** Takes all batches of a shard, and returns the roster's. */
  List<byte[]> of(List<RosterShard> shard) {
    List<byte[]> roster = rowsOf(JoinedColumns.ROSTER, shard);
    if (tables.isEmpty()) {
      return roster;
    }
    tables.forEach(table -> table.index(shard));
    List<byte[]> all = new ArrayList<>();
    @Nullable EmployeeRow[] rows = new EmployeeRow[tables.size() + 1];
    for (int batch = 0; batch < roster.size(); batch++) {
      for (EmployeeRow row = new EmployeeRow(roster.get(batch)); row.next(); ) {
        boolean passes = true;
        boolean mayEnd = false;
        rows[JoinedColumns.ROSTER] = row;
        for (Table table : tables) {
          EmployeeRow found = table.find(row, batch, roster);
          passes &= found == null ? table.definition.keepsMissingPeople() : found.isWanted();
          mayEnd |= found != null && !found.isPlain();
          rows[table.number] = found;
        }
        write(row, rows, passes, mayEnd);
      }
      all.add(joined.drain());
    }
    tables.forEach(table -> table.reportMissing(roster));
    return all;
  }

  /**
   * A second job adds nothing to a mean or a share, nor what a joined table gives for the person.
   */
  Row asSecondJob(Row row) {
    Amounts all = row.details().amounts();
    Amounts own =
        Amounts.of(
            amounts.size(),
            at ->
                measures.get(at).kind() != MeasureKind.SUM
                    ? Amounts.UNSTATED
                    : amounts.get(at).isRoster() ? all.get(at) : 0);
    return row.with(row.group(), row.wanted(), row.details().with(own));
  }

  private void write(
      EmployeeRow own, @Nullable EmployeeRow[] rows, boolean passes, boolean mayEnd) {
    own.copyValue(0, group);
    for (Source value : values) {
      EmployeeRow from = rows[value.table()];
      group.number(0);
      if (from != null) {
        from.copyValue(value.at() + 1, group);
      }
    }
    if (passes && addsOnlyValues && !mayEnd) {
      joined.text(group.drain());
      own.copyAllButGroup(joined);
      return;
    }
    Row row = own.row();
    for (Table table : tables) {
      EmployeeRow found = rows[table.number];
      row = found == null || found.isPlain() ? row : endedBy(found, row);
    }
    Amounts all = Amounts.of(amounts.size(), at -> amount(at, rows));
    List<String> shown = cells.stream().map(cell -> cell(cell, rows)).toList();
    RowDetails details = row.details().with(all).showing(shown);
    if (!passes && row.wanted()) {
      row = row.with(Stream.concat(row.doubts().stream(), doubtsOfTheFilter(rows)).toList());
    }
    String name = new String(group.drain(), UTF_8);
    row = row.with(name, row.wanted() && passes, passes ? details : details.statingFilter());
    EmployeeRow.write(joined, row, own.key(), null);
  }

  /**
   * Passes on a joined row's exit date, or the doubt about one. It ends rows as a retire id does.
   */
  private static Row endedBy(EmployeeRow joined, Row row) {
    IntPredicate ends =
        day ->
            row.start() <= day
                && day < row.end()
                && !(row.details().isEvent() && row.status().isOut());
    List<Doubt> doubts = new ArrayList<>(row.doubts());
    for (Doubt doubt : joined.doubts()) {
      if (!doubt.isOfTheFilter() && ends.test(doubt.other().end())) {
        doubts.add(doubt.readAs(row.stint().endingOn(doubt.other().end())));
      }
    }
    int end = joined.settled().stint().end();
    return (ends.test(end) ? row.endingOn(end) : row).with(doubts);
  }

  private static String cell(Source source, @Nullable EmployeeRow[] rows) {
    EmployeeRow from = rows[source.table()];
    return from == null ? "" : from.details().cells().get(source.at());
  }

  /** For a share, somebody whom a table lacks is as an empty cell. */
  private long amount(int measure, @Nullable EmployeeRow[] rows) {
    Source source = amounts.get(measure);
    EmployeeRow from = rows[source.table()];
    if (from == null && measures.get(measure) instanceof Share share) {
      return Condition.allPass(List.of(share.condition()), "") ? 1 : 0;
    }
    return from == null ? Amounts.UNSTATED : from.amounts().get(source.at());
  }

  /** The doubts about the filters that drop a person; none if any filter drops them for sure. */
  private Stream<Doubt> doubtsOfTheFilter(@Nullable EmployeeRow[] rows) {
    List<Doubt> all = new ArrayList<>();
    for (Table table : tables) {
      EmployeeRow found = rows[table.number];
      if (found == null ? !table.definition.keepsMissingPeople() : !found.isWanted()) {
        if (found == null || found.doubts().stream().noneMatch(Doubt::isOfTheFilter)) {
          return Stream.empty();
        }
        all.addAll(found.doubts());
      }
    }
    return all.stream().filter(Doubt::isOfTheFilter);
  }

  private List<Source> sources(List<String> columns) {
    int[] taken = new int[joining.tables().size() + 1];
    return columns.stream()
        .map(joining::tableOf)
        .map(table -> new Source(table, taken[table]++))
        .toList();
  }

  private static List<byte[]> rowsOf(int table, List<RosterShard> shard) {
    return shard.stream().filter(batch -> batch.table() == table).map(RosterShard::rows).toList();
  }

  /** A joined table's rows in the shard. */
  private final class Table {
    final int number;
    final JoinedColumns.Table definition;

    /** Each id with the address of its first row. */
    private final KeyTable ids = new KeyTable(Long.BYTES);

    /** Each roster id that this table lacks, with the address of its first roster row. */
    private final KeyTable missing = new KeyTable(Long.BYTES);

    private List<byte[]> batches = List.of();
    private boolean hasMatched;

    Table(int number) {
      this.number = number;
      this.definition = joining.table(number);
    }

    void index(List<RosterShard> shard) {
      batches = rowsOf(number, shard);
      ids.clear();
      List<EmployeeRow> later = new ArrayList<>();
      for (int batch = 0; batch < batches.size(); batch++) {
        for (EmployeeRow row = new EmployeeRow(batches.get(batch)); row.next(); ) {
          Optional.ofNullable(keepFirst(ids, row, batch, batches)).ifPresent(later::add);
        }
      }
      for (EmployeeRow row : later) {
        EmployeeRow first = requireNonNull(find(row));
        if (!content(row.row()).equals(content(first.row()))) {
          ProblemKind kind = ProblemKind.JOINED_CONFLICT;
          report.report(
              new Problem(
                  kind, row.position(), row.id(), "", "differs from", first.position(), ""));
        }
      }
    }

    @Nullable EmployeeRow find(EmployeeRow row, int batch, List<byte[]> roster) {
      EmployeeRow found = find(row);
      if (found == null && row.isWanted()) {
        keepFirst(missing, row, batch, roster);
      } else if (found != null && !hasMatched) {
        hasMatched = true;
        report.sawValue(definition.name());
      }
      return found;
    }

    void reportMissing(List<byte[]> roster) {
      missing.forEachEntry(
          id -> {
            Row row = EmployeeRow.at(missing.getLong(id, 0), roster).row();
            String dept = Groups.department(row.group());
            String detail = definition.name() + " has no row for this id";
            report.report(
                Problem.at(ProblemKind.NOT_JOINED, row.position(), row.id(), dept, detail));
          });
      missing.clear();
    }

    private @Nullable EmployeeRow find(EmployeeRow row) {
      int id = ids.find(row.in.bytes, row.keyFrom, row.keyTo, row.keyHash());
      return id == KeyTable.ABSENT ? null : EmployeeRow.at(ids.getLong(id, 0), batches);
    }

    /** Keeps the earliest row of each id. If the id was known, returns the later of the two. */
    private static @Nullable EmployeeRow keepFirst(
        KeyTable first, EmployeeRow row, int batch, List<byte[]> batches) {
      int known = first.size();
      int id = first.add(row.in.bytes, row.keyFrom, row.keyTo, row.keyHash());
      EmployeeRow other =
          first.size() > known ? null : EmployeeRow.at(first.getLong(id, 0), batches);
      if (other != null && other.position() < row.position()) {
        return EmployeeRow.at(row.addressIn(batch), batches);
      }
      first.setLong(id, 0, row.addressIn(batch));
      return other;
    }

    private static List<?> content(Row row) {
      return List.of(
          Groups.key(row.group()),
          row.end(),
          row.wanted(),
          row.details().amounts(),
          row.details().cells());
    }
  }
}
