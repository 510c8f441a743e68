package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of a table that are not empty.
 *
 * @param failure what stopped the reading early, if anything did
 */
public record Sample(List<Cells> rows, @Nullable Refusal failure) {

  /** The header must be among this many rows. */
  static final int HEADER_ROWS = 50;

  private static final int LATEST_HEADER_NAMED = 1000;
  private static final int MOST_CELLS = 200_000;

  public static Sample of(TableFile table) throws IOException {
    List<Cells> rows = new ArrayList<>();
    try (TableReader reader = table.open()) {
      try {
        int cells = 0;
        for (Cells row = reader.next();
            row != null && rows.size() < HEADER_ROWS && cells < MOST_CELLS;
            row = reader.next()) {
          if (row.filled() > 0) {
            cells += row.size();
            rows.add(TextCells.shortened(row));
          }
        }
        return new Sample(rows, null);
      } catch (Refusal refusal) {
        return new Sample(rows, refusal);
      }
    }
  }

  /**
   * For a table with no header at its top.
   *
   * @throws Refusal if it has one further down
   */
  static void checkForLateHeader(TableFile table, Role role, ReadOptions options)
      throws IOException {
    Cells late = null;
    try (TableReader reader = table.open()) {
      Cells row = table.namesItsColumns() ? null : reader.next();
      for (; late == null && row != null && row.line() < LATEST_HEADER_NAMED; row = reader.next()) {
        if (row.line() > HEADER_ROWS
            && row.filled() > 1
            && !looksLikeData(row)
            && !options.ignores(Field.ID)) {
          late =
              new Sample(List.of(TextCells.shortened(row)), null)
                  .header(role, options, new Header(List.of()))
                  .orElse(null);
        }
      }
    } catch (Refusal notItsSeparator) {
      // The table's own faults are named when it is read.
    }
    if (late != null) {
      throw new Refusal(
          table.name()
              + ": the header seems to be on "
              + table.unit()
              + " "
              + late.line()
              + ", but it must be among the first "
              + HEADER_ROWS
              + " that are not empty. Delete those above it.");
    }
  }

  /** The first row that names the columns that are needed; of a header in two rows, the lower. */
  Optional<Cells> header(Role role, ReadOptions options, Header folderKeys) {
    List<Field> needed =
        (role == Role.ROSTER ? Stream.of(Field.ID, Field.DEPT) : Stream.of(Field.RETIRED_ID))
            .filter(field -> !options.ignores(field))
            .toList();
    List<Field> beyondFolders =
        needed.stream().filter(field -> !folderKeys.has(field, options)).toList();
    return headerWith(needed, options)
        .or(() -> beyondFolders.isEmpty() ? Optional.empty() : headerWith(beyondFolders, options))
        // Every row has a "column 1".
        .filter(row -> !options.settings().has(Setting.NO_HEADER) || !looksLikeData(row));
  }

  private Optional<Cells> headerWith(List<Field> needed, ReadOptions options) {
    List<Field> all = List.of(Field.values());
    Cells header = null;
    for (Cells row : rows) {
      if (row.filled() >= needed.size()
          && fieldsNamed(row, needed, options) == needed.size()
          && (header == null
              || fieldsNamed(row, all, options) >= fieldsNamed(header, all, options))) {
        header = row;
      } else if (header != null) {
        break;
      }
    }
    return Optional.ofNullable(header);
  }

  /**
   * The row most like a header, to ask about its columns. None if that would show a person's data.
   */
  Optional<Cells> likeliestHeader(ReadOptions options) {
    List<Field> all = List.of(Field.ID, Field.DEPT, Field.START, Field.END);
    ReadOptions usual = ReadOptions.defaults(options.today());
    int widest = rows.stream().mapToInt(Cells::filled).max().orElse(0);
    Optional<Cells> firstWide =
        rows.stream()
            .filter(row -> row.filled() * 2 > widest)
            .findFirst()
            .filter(row -> !looksLikeData(row));
    return rows.stream()
        .takeWhile(row -> firstWide.isEmpty() || row.line() <= firstWide.get().line())
        .filter(
            row ->
                row.filled() > Math.min(1, widest - 1)
                    && fieldsNamed(row, all, options) + fieldsNamed(row, all, usual) > 0)
        .findFirst()
        .or(() -> firstWide);
  }

  /** True if the first row is one cell at the left: a list of ids may have no header. */
  boolean isBareList() {
    return !rows.isEmpty() && rows.get(0).filled() == 1 && !rows.get(0).isEmpty(0);
  }

  /** Whether it has rows of several cells, as a table does and notes do not. */
  boolean isWide() {
    return rows.stream().filter(row -> row.filled() > 1).count() > 1;
  }

  Sample first(int most) {
    return new Sample(rows.subList(0, Math.min(most, rows.size())), failure);
  }

  int cells() {
    return rows.stream().mapToInt(Cells::size).sum();
  }

  /** The rows above a header that are wide enough to be the table's. */
  List<TextCells> above(Cells header) {
    return rows.stream()
        .filter(row -> row.line() < header.line() && row.filled() * 2 > header.filled())
        .map(TextCells::shortened)
        .toList();
  }

  private static long fieldsNamed(Cells row, List<Field> fields, ReadOptions options) {
    Header header = new Header(row.texts());
    return fields.stream().filter(field -> header.has(field, options)).count();
  }

  /** "Badge,Crew,D1" is a header, and "E1,Kim,Sales" is not. */
  private static boolean looksLikeData(Cells row) {
    return (FoundTable.isLikeAnId(row.text(0))
            && !row.texts().stream().allMatch(FoundTable::isLikeAnId))
        || row.texts().stream().anyMatch(cell -> cell.matches("(?s)\\d+|.*(?:@|\\d{3}).*"));
  }
}
