package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Partition;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TableView;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.SnapshotDates;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A table with a further column, after its own, for each key=value folder above it.
 *
 * @param names the file's own header, up to the last column that has a name
 * @param repeated by the file's own column, the folders that name it again and must agree with it
 */
record PartitionedTable(
    TableFile table,
    long headerLine,
    List<String> names,
    List<Partition> added,
    Map<Integer, Partition> repeated,
    LocalDate today)
    implements TableView {

  private static final Set<String> HIVE_DATE_KEYS = Set.of("dt", "ds");

  static PartitionedTable of(
      TableFile table, Cells header, List<Partition> partitions, LocalDate today) {
    int width = header.size();
    while (width > 1 && header.isEmpty(width - 1)) {
      width--;
    }
    Header own = new Header(header.texts().subList(0, width));
    List<Partition> added = new ArrayList<>();
    Map<Integer, Partition> repeated = new TreeMap<>();
    for (Partition partition : partitions) {
      List<Integer> same = own.named(partition.key());
      same.forEach(column -> repeated.put(column, partition));
      if (same.isEmpty()) {
        added.add(partition);
      }
    }
    return new PartitionedTable(table, header.line(), own.names(), added, repeated, today);
  }

  /** Adds the folders' keys to the file's own header. */
  Cells extend(Cells header) {
    List<String> all = new ArrayList<>(header.texts());
    all.addAll(names.size(), added.stream().map(Partition::key).toList());
    return new TextCells(header.line(), all);
  }

  /** Whether a folder's column says when the roster was taken, and so is nobody's start or end. */
  boolean datesTheRoster(int column, ReadOptions options) {
    if (column < names.size() || column >= names.size() + added.size()) {
      return false;
    }
    Partition folder = added.get(column - names.size());
    List<LocalDate> days = SnapshotDates.inPath(folder.value(), options.dates());
    return !days.isEmpty()
        && (HIVE_DATE_KEYS.contains(folder.key().toLowerCase(Locale.ROOT))
            || (options.snapshotsByNames()
                && days.equals(SnapshotDates.inPath(file().name(), options.dates()))));
  }

  PartitionedTable over(TableFile other) {
    return new PartitionedTable(other, headerLine, names, added, repeated, today);
  }

  /** A column that the count does not read may differ from its folder. */
  PartitionedTable checkingOnly(Layout layout) {
    Map<Integer, Partition> checked = new TreeMap<>(repeated);
    checked.keySet().retainAll(layout.used().boxed().toList());
    return new PartitionedTable(table, headerLine, names, added, checked, today);
  }

  @Override
  public TableReader open() throws IOException {
    return new PartitionedRows(this, table.open());
  }

  @Override
  public TableReader open(Slice slice) throws IOException {
    return new PartitionedRows(this, table.open(slice));
  }

  @Override
  public void slice(long bytes, Consumer<Slice> out) throws IOException {
    table.slice(bytes, out);
  }
}
