package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A header in two rows, whose upper one names bands of columns: "Employment" over "Start" and
 * "End".
 */
final class HeaderBands {
  private HeaderBands() {}

  /** The header with its other row, if it has one, as one row on the lower line. */
  static Cells joined(Cells header, List<Cells> top) {
    Optional<Cells> below = rowOn(header.line() + 1, top).filter(row -> namesTheBands(header, row));
    if (below.isPresent()) {
      return join(header, below.get(), name -> true);
    }
    // "Hire Date" says enough under any band, and users name it so.
    List<String> names = header.texts();
    return rowOn(header.line() - 1, top)
        .filter(above -> above.filled() > 1 || above.isEmpty(0))
        .filter(
            above ->
                above.texts().stream()
                    .noneMatch(
                        cell -> cell.endsWith(":") || cell.chars().anyMatch(Character::isDigit)))
        .map(
            above ->
                join(
                    above,
                    header,
                    name ->
                        names.indexOf(name) != names.lastIndexOf(name)
                            || Words.NEEDS_A_BAND.lists(name)))
        .orElse(header);
  }

  /**
   * It has no number, nothing where the id would be, and a name that needs a band or lies under one
   * that is empty or repeated.
   */
  private static boolean namesTheBands(Cells upper, Cells lower) {
    Header names = new Header(upper.texts());
    int id =
        names.matching(column -> names.rank(Field.ID, column) != Field.NO_RANK).stream()
            .findFirst()
            .orElse(0);
    return lower.texts().stream().noneMatch(cell -> cell.chars().anyMatch(Character::isDigit))
        && lower.isEmpty(id)
        && IntStream.range(1, lower.size())
            .anyMatch(
                column ->
                    (lower.filled() > 1 && Words.NEEDS_A_BAND.lists(lower.text(column)))
                        || (!lower.isEmpty(column)
                            && !lower.isEmpty(column - 1)
                            && !upper.isEmpty(column - 1)
                            && (upper.isEmpty(column)
                                || upper.text(column).equals(upper.text(column - 1)))));
  }

  private static Cells join(Cells upper, Cells lower, Predicate<String> needsBand) {
    List<String> names = new ArrayList<>();
    String band = "";
    for (int column = 0; column < Math.max(upper.size(), lower.size()); column++) {
      String name = lower.text(column);
      band = upper.isEmpty(column) && !name.isEmpty() ? band : upper.text(column);
      names.add(
          name.isEmpty()
              ? band
              : band.equals(name) || !needsBand.test(name) ? name : (band + " " + name).strip());
      band = name.isEmpty() || band.equals(name) ? "" : band;
    }
    return new TextCells(lower.line(), names);
  }

  private static Optional<Cells> rowOn(long line, List<Cells> rows) {
    return rows.stream().filter(row -> row.line() == line).findFirst();
  }
}
