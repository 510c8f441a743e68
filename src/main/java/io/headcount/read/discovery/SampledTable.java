package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Header;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One sheet of a file, or the file as one separator splits it, with the header found at its top.
 *
 * @param top the first rows that are not empty
 * @param header a row without cells if no header was found
 * @param failure what stopped the reading of the top rows
 * @param isCsv whether cells are told apart only by separators, and numbers are stored as text
 */
public record SampledTable(
    TableFile file, List<Cells> top, Cells header, Optional<Refusal> failure, boolean isCsv) {
  /** The header must be among this many rows. */
  static final int TOP_ROWS = 50;

  private static final int MOST_CELLS = 200_000;

  static SampledTable of(TableFile file, TableFinder.HeaderRule rule) throws IOException {
    List<Cells> top = new ArrayList<>();
    Optional<Refusal> failure = Optional.empty();
    boolean isCsv = false;
    try (TableReader reader = file.open()) {
      try {
        int cells = 0;
        Cells row;
        while ((row = reader.next()) != null && top.size() < TOP_ROWS && cells < MOST_CELLS) {
          if (row.filled() > 0) {
            cells += row.size();
            isCsv = row.isPositional();
            top.add(TextCells.shortened(row));
          }
        }
      } catch (Refusal refusal) {
        failure = Optional.of(refusal);
      }
    }
    Cells header = rule.headerOf(file, top).orElse(new TextCells(0, List.of()));
    return new SampledTable(file, top, header, failure, isCsv);
  }

  public Header columns() {
    return new Header(header.texts());
  }

  public boolean isVisible() {
    return file.part().map(TableFile.Part::visible).orElse(true);
  }

  boolean hasHeader() {
    return header.size() > 0;
  }

  public void forEachRowBelowHeader(Consumer<Cells> action) throws IOException {
    new FoundTable(file, header.line(), columns(), List.of(), Set.of(), List.of()).forEach(action);
  }

  /**
   * Refuses a row that is damaged, or whose cells may have slipped into other columns.
   *
   * @param used the columns that will be read
   * @param leastFields how many fields a line of CSV must have
   */
  public void checkFits(Cells row, List<Integer> used, int leastFields) {
    boolean isWider = !IntStream.range(header.size(), row.size()).allMatch(row::isEmpty);
    if (used.stream().anyMatch(row::isUncalculated)) {
      throw refusal(row, "a formula has no stored value. Open the workbook and save it.");
    } else if (row.fault() != null || (isCsv && (isWider || row.size() < leastFields))) {
      throw refusal(row, "the row does not fit the header. Correct or delete it.");
    }
  }

  public Refusal refusal(Cells row, String cause) {
    return new Refusal(placeOf(row) + ": " + cause);
  }

  public String placeOf(Cells row) {
    return file.name() + " " + file.unit() + " " + row.line();
  }
}
