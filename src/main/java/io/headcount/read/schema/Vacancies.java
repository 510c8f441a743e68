package io.headcount.read.schema;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.rules.Ids;
import io.headcount.rules.Words;
import java.util.List;
import java.util.Optional;

/**
 * Tells a post with nobody in it from a person. A row that has somebody's name is never a vacancy.
 */
public final class Vacancies {
  /** No spreadsheet has more rows, and only there are lists of posts and subtotals kept. */
  public static final int SHEET_ROWS = 1 << 20;

  private static final int LONGEST = 20;
  private static final List<Words> HEADINGS =
      List.of(Words.VACANT, Words.VACANT_OR_NAME, Words.VACANT_OR_UNKNOWN);

  private final List<Integer> names;
  private final Memo<Optional<Words>> headings;

  public Vacancies(Header header) {
    this.names = header.matching(column -> header.meaning(column).contains(Words.PERSON));
    this.headings =
        new Memo<>(
            letters ->
                HEADINGS.stream().filter(header.vocabulary().of(letters)::contains).findFirst());
  }

  /** The heading of a word for a vacancy, which may have a number after it, as "TBH 2" has. */
  public Optional<Words> wordIn(String cell) {
    int letters = 0;
    while (letters < cell.length() && !Character.isDigit(cell.charAt(letters))) {
      letters++;
    }
    return letters < 2 || letters > LONGEST
        ? Optional.empty()
        : headings.of(cell.substring(0, letters));
  }

  public boolean hasPerson(Cells row) {
    return names.stream()
        .anyMatch(column -> !Ids.isMissing(row.text(column)) && wordIn(row.text(column)).isEmpty());
  }

  /** The column in which the row says that it is vacant, where its person's name would be. */
  public Optional<Integer> inPlaceOfName(Cells row, boolean hasId) {
    for (int column : names) {
      if (wordIn(row.text(column))
              .filter(word -> !hasId || word != Words.VACANT_OR_NAME)
              .isPresent()
          && !hasPerson(row)) {
        return Optional.of(column);
      }
    }
    return Optional.empty();
  }

  boolean mayBeAName(Cells row, int column) {
    return row.line() <= SHEET_ROWS && wordIn(row.text(column)).isPresent() && !hasPerson(row);
  }
}
