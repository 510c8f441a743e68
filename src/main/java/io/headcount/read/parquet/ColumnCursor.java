package io.headcount.read.parquet;

import java.time.ZoneId;
import java.util.StringJoiner;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.jspecify.annotations.Nullable;

/** Moves forward through one column of one row group. */
final class ColumnCursor {

  private final Pages pages;
  private final ValueText value;
  private final int levelOfAValue;
  private final boolean repeats;

  private ColumnPage page;
  private int leftInPage;

  /** The next entry's repetition level: 0 if it begins a row, and negative past the last. */
  private int repetition;

  private long row = -1;
  private String text = "";

  ColumnCursor(Leaf column, @Nullable ZoneId zone, Pages pages) {
    this.pages = pages;
    this.value = new ValueText(column.element(), zone, pages.dictionary);
    this.levelOfAValue = column.descriptor().getMaxDefinitionLevel();
    this.repeats = column.repeats();
    this.page = pages.next();
    this.leftInPage = page.entries();
    advance();
  }

  /** Rows count from 0, and may be skipped but not revisited. A null reads as an empty text. */
  String textAt(long wanted) {
    if (row < wanted) {
      while (++row < wanted) {
        skipRow();
      }
      text = repeats ? takeList() : take();
    }
    return text;
  }

  private void skipRow() {
    do {
      if (hasValue()) {
        page.values().skip();
      }
      advance();
    } while (repetition > 0);
  }

  private String takeList() {
    StringJoiner list = new StringJoiner(", ", "[", "]").setEmptyValue("");
    do {
      String item = take();
      if (!item.isEmpty()) {
        list.add(item);
      }
    } while (repetition > 0);
    return list.toString();
  }

  private String take() {
    String taken = hasValue() ? value.next(page) : "";
    advance();
    return taken;
  }

  /** Consumes a definition level, so it must be called exactly once for each entry. */
  private boolean hasValue() {
    if (repetition < 0) {
      throw new IllegalStateException("the column has fewer rows than its row group");
    }
    return page.definitions().readInteger() == levelOfAValue;
  }

  private void advance() {
    if (leftInPage == 0 && pages.hasNext()) {
      turnPage();
    }
    repetition = leftInPage-- == 0 ? -1 : repeats ? page.repetitions().readInteger() : 0;
  }

  private void turnPage() {
    ColumnPage before = page;
    page = pages.next();
    leftInPage = page.entries();
    // Before 1.8, parquet-mr let a page's first text share its beginning with the last one before.
    if (page.values() instanceof RequiresPreviousReader texts
        && before.values() instanceof RequiresPreviousReader) {
      texts.setPreviousReader(before.values());
    }
  }
}
