package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A Parquet file as a table. Its header, on row 0, is its schema. */
record ParquetTable(InputFile file, long textBytes) implements TableFile {

  static TableFile of(InputFile file) throws IOException {
    return new ParquetTable(
        file, Footer.of(file).groups().stream().mapToLong(Footer.Group::textBytes).sum());
  }

  @Override
  public boolean namesItsColumns() {
    return true;
  }

  @Override
  public String unit() {
    return "row";
  }

  @Override
  public TableReader open() throws IOException {
    return open(Slice.allOf(file));
  }

  /** A slice has the row groups that start in it. */
  @Override
  public TableReader open(Slice slice) throws IOException {
    Footer footer = Footer.of(file);
    List<Footer.Group> groups = new ArrayList<>(footer.groups());
    groups.removeIf(group -> group.start() < slice.from() || group.start() >= slice.to());
    return new ParquetRows(file, footer, groups);
  }

  @Override
  public void slice(long bytes, Consumer<Slice> out) throws IOException {
    List<Slice> slices = new ArrayList<>();
    Slice rest = Slice.allOf(file);
    long held = 0;
    long lastStart = 0;
    for (Footer.Group group : Footer.of(file).groups()) {
      if (group.start() <= lastStart) {
        // Groups that are stored out of order cannot be told apart by ranges of bytes.
        out.accept(Slice.allOf(file));
        return;
      }
      if (held >= bytes) {
        slices.add(new Slice(rest.from(), group.start(), rest.firstLine()));
        rest = new Slice(group.start(), rest.to(), group.firstRow());
        held = 0;
      }
      held += group.textBytes();
      lastStart = group.start();
    }
    slices.forEach(out);
    out.accept(rest);
  }
}
