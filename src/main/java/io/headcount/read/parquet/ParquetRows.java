package io.headcount.read.parquet;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.core.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** The rows of some row groups. A column is fetched on first use, so none need be declared. */
final class ParquetRows implements TableReader, Cells {

  private final InputFile file;
  private final FSDataInputStream in;
  private final Footer footer;
  private final @Nullable RangeIndex index;
  private final Iterator<Footer.Group> groups;
  private final @Nullable ColumnCursor[] cursors;
  private Footer.Group group = new Footer.Group(0, 0, List.of());
  private long rowInGroup;
  private boolean begun;

  ParquetRows(InputFile file, Footer footer, List<Footer.Group> groups) throws IOException {
    this.file = file;
    this.footer = footer;
    this.index = footer.index();
    this.groups = groups.iterator();
    this.cursors = new ColumnCursor[footer.columns().size()];
    this.in = file.openAt(0);
  }

  @Override
  public @Nullable Cells next() {
    if (!begun) {
      begun = true;
      Stream<String> stored = footer.columns().stream().map(Leaf::name);
      Stream<String> added = Stream.ofNullable(index).map(RangeIndex::name);
      return new TextCells(0, Stream.concat(stored, added).toList());
    }
    if (++rowInGroup >= group.rows()) {
      if (!groups.hasNext()) {
        return null;
      }
      group = groups.next();
      rowInGroup = 0;
      Arrays.fill(cursors, null);
    }
    return this;
  }

  @Override
  public long line() {
    return group.firstRow() + rowInGroup;
  }

  @Override
  public int size() {
    return cursors.length + (index == null ? 0 : 1);
  }

  @Override
  public String text(int column) {
    if (column >= cursors.length) {
      return index != null && column == cursors.length ? index.textAt(line()) : "";
    }
    try {
      ColumnCursor cursor = cursors[column];
      return (cursor == null ? begin(column) : cursor).textAt(rowInGroup);
    } catch (Refusal | UncheckedIOException notDamage) {
      throw notDamage;
    } catch (RuntimeException e) {
      String name = Text.quote(footer.columns().get(column).name());
      throw Envelope.damaged(file, "column " + name + " cannot be decoded at row " + line(), e);
    }
  }

  private ColumnCursor begin(int column) {
    Leaf leaf = footer.columns().get(column);
    ZoneId zone =
        LogicalTypes.isInstant(leaf.element()) ? footer.notes().zoneOf(leaf.name()) : null;
    Pages pages = new Pages(file, in, leaf.descriptor(), group.chunks().get(column));
    ColumnCursor cursor = new ColumnCursor(leaf, zone, pages);
    cursors[column] = cursor;
    return cursor;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
