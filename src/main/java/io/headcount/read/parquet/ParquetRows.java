package io.headcount.read.parquet;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.core.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of some row groups. A column is fetched only once one of its cells is asked for, so no
 * list of the needed columns can fall short.
 */
final class ParquetRows implements TableReader, Cells {

  private final InputFile file;
  private final FSDataInputStream in;
  private final List<Leaf> columns;
  private final WriterNotes notes;
  private final @Nullable RangeIndex index;
  private final Iterator<Footer.Group> groups;
  private final @Nullable ColumnCursor[] cursors;
  private Footer.Group group = new Footer.Group(0, 0, List.of());
  private long rowInGroup;
  private boolean begun;

  ParquetRows(InputFile file, Footer footer, List<Footer.Group> groups) throws IOException {
    this.file = file;
    this.columns = footer.columns();
    this.notes = footer.notes();
    this.index = footer.index();
    this.groups = groups.iterator();
    this.cursors = new ColumnCursor[columns.size()];
    this.in = file.openAt(0);
  }

  @Override
  public @Nullable Cells next() {
    if (!begun) {
      begun = true;
      return new TextCells(
          0,
          Stream.concat(
                  columns.stream().map(Leaf::name), Stream.ofNullable(index).map(RangeIndex::name))
              .toList());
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
    } catch (Refusal | UncheckedIOException explainedOrPassing) {
      throw explainedOrPassing;
    } catch (RuntimeException e) {
      throw Envelope.damaged(
          file,
          "column "
              + Text.quote(columns.get(column).name())
              + " cannot be decoded at row "
              + line(),
          e);
    }
  }

  private ColumnCursor begin(int column) {
    Leaf leaf = columns.get(column);
    ColumnCursor cursor =
        new ColumnCursor(
            leaf,
            LogicalTypes.isInstant(leaf.element()) ? notes.zoneOf(leaf.name()) : null,
            new Pages(file, in, leaf.descriptor(), group.chunks().get(column)));
    cursors[column] = cursor;
    return cursor;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
