package io.headcount.read.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The first rows of a table, in memory and just as its format gave them. */
public record KeptTable(TableFile table, List<Cells> rows) implements TableView {

  /** Copies rows from the top of a table until {@code keeps} rejects one. */
  public static KeptTable of(TableFile table, int width, Predicate<Cells> keeps)
      throws IOException {
    List<Cells> rows = new ArrayList<>();
    try (TableReader reader = table.open()) {
      for (Cells row = reader.next(); row != null && keeps.test(row); row = reader.next()) {
        rows.add(
            new Kept(
                row.line(),
                row.texts(),
                IntStream.range(0, row.size()).mapToObj(row::dateText).toList(),
                IntStream.range(0, row.size()).mapToObj(row::idText).toList(),
                IntStream.range(0, row.size()).filter(row::isUncalculated).boxed().toList(),
                row.spansWholeRows(width),
                row.isPositional(),
                row.fault()));
      }
    }
    return new KeptTable(table, rows);
  }

  @Override
  public TableReader open() {
    Iterator<Cells> rest = rows.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }

  private record Kept(
      long line,
      List<String> texts,
      List<String> dates,
      List<String> ids,
      List<Integer> uncalculated,
      boolean spansRows,
      boolean isPositional,
      @Nullable String fault)
      implements Cells {
    @Override
    public int size() {
      return texts.size();
    }

    @Override
    public String text(int column) {
      return column < size() ? texts.get(column) : "";
    }

    @Override
    public String dateText(int column) {
      return column < size() ? dates.get(column) : "";
    }

    @Override
    public String idText(int column) {
      return column < size() ? ids.get(column) : "";
    }

    @Override
    public boolean isUncalculated(int column) {
      return uncalculated.contains(column);
    }

    @Override
    public boolean spansWholeRows(int width) {
      return spansRows;
    }
  }
}
