package io.headcount.read.format;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A row held as trimmed strings. */
public record TextCells(long line, List<String> texts, @Nullable String fault)
    implements Cells, Serializable {

  private static final int LONGEST_KEPT = 200;

  /** A copy to keep as a sample, in little memory however long the cells are. */
  public static TextCells shortened(Cells row) {
    UnaryOperator<String> cut = cell -> cell.substring(0, Math.min(cell.length(), LONGEST_KEPT));
    return new TextCells(row.line(), row.texts().stream().map(cut).toList());
  }

  public TextCells(long line, List<String> texts) {
    this(line, texts, null);
  }

  @Override
  public int size() {
    return texts.size();
  }

  @Override
  public String text(int column) {
    return column < texts.size() ? texts.get(column) : "";
  }
}
