package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Joins a header whose upper row names bands of columns: "Employment" over "Start", "End". */
final class TwoRowHeader {
  private TwoRowHeader() {}

  /** Returns the header joined with its other row, if it has one, on the lower line. */
  static Cells joined(Cells header, List<Cells> top) {
    Optional<Cells> below = rowOn(header.line() + 1, top).filter(row -> isLowerRow(header, row));
    if (below.isPresent()) {
      return join(header, below.get(), name -> true);
    }
    // A name such as "Hire Date" is clear under any band, so it stays as users know it.
    List<String> names = header.texts();
    Predicate<String> needsBand =
        name -> Collections.frequency(names, name) > 1 || Words.NEEDS_A_BAND.lists(name);
    return rowOn(header.line() - 1, top)
        .filter(above -> (above.filled() > 1 || above.isEmpty(0)) && hasNoDigits(above))
        .filter(above -> above.texts().stream().noneMatch(cell -> cell.endsWith(":")))
        .map(above -> join(above, header, needsBand))
        .orElse(header);
  }

  /** A lower row of names has no digits, nothing under the id, and a name that is in a band. */
  private static boolean isLowerRow(Cells upper, Cells lower) {
    Header names = new Header(upper.texts());
    List<Integer> ids = names.matching(column -> names.rank(Field.ID, column) != Field.NO_RANK);
    return hasNoDigits(lower)
        && lower.isEmpty(ids.isEmpty() ? 0 : ids.get(0))
        && IntStream.range(1, lower.size()).anyMatch(column -> isInBand(upper, lower, column));
  }

  /** Whether a name is unclear by itself, or the band to its left goes on above it. */
  private static boolean isInBand(Cells upper, Cells lower, int column) {
    return (lower.filled() > 1 && Words.NEEDS_A_BAND.lists(lower.text(column)))
        || (!lower.isEmpty(column)
            && !lower.isEmpty(column - 1)
            && !upper.isEmpty(column - 1)
            && (upper.isEmpty(column) || upper.text(column).equals(upper.text(column - 1))));
  }

  private static boolean hasNoDigits(Cells row) {
    return row.texts().stream().flatMapToInt(String::chars).noneMatch(Character::isDigit);
  }

  private static Cells join(Cells upper, Cells lower, Predicate<String> needsBand) {
    List<String> names = new ArrayList<>();
    String band = "";
    for (int column = 0; column < Math.max(upper.size(), lower.size()); column++) {
      String name = lower.text(column);
      band = upper.isEmpty(column) && !name.isEmpty() ? band : upper.text(column);
      boolean standsAlone = band.equals(name) || !needsBand.test(name);
      names.add(name.isEmpty() ? band : standsAlone ? name : (band + " " + name).strip());
      band = name.isEmpty() || band.equals(name) ? "" : band;
    }
    return new TextCells(lower.line(), names);
  }

  private static Optional<Cells> rowOn(long line, List<Cells> rows) {
    return rows.stream().filter(row -> row.line() == line).findFirst();
  }
}
