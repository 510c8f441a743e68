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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the header of a roster or a retired list: the first row that names the required columns.
 *
 * @param folderKeys the columns that the key=value folders above the file supply
 */
record PeopleHeader(Role role, ReadOptions options, Header folderKeys)
    implements TableFinder.HeaderRule {
  private static final int LAST_LINE_SEARCHED = 1000;

  @Override
  public Optional<Cells> headerOf(TableFile table, List<Cells> top) {
    boolean noHeader = options.settings().has(Setting.NO_HEADER);
    if (noHeader && role == Role.ROSTER && !table.namesItsColumns()) {
      return Optional.empty();
    }
    List<Cells> rows = table.namesItsColumns() ? top.stream().limit(1).toList() : top;
    List<Field> inFile = required().stream().filter(it -> !folderKeys.has(it, options)).toList();
    return headerWith(required(), rows)
        .or(() -> inFile.isEmpty() ? Optional.empty() : headerWith(inFile, rows))
        // A column that the user gave by its place, as "column 1", is found in data rows too.
        .filter(row -> !noHeader || !looksLikeData(row));
  }

  /** Guesses the header in order to ask about its columns, but never shows a person's row. */
  Optional<Cells> guess(List<Cells> top) {
    List<Field> main = List.of(Field.ID, Field.DEPT, Field.START, Field.END);
    ReadOptions usual = ReadOptions.defaults(options.today());
    int widest = top.stream().mapToInt(Cells::filled).max().orElse(0);
    Stream<Cells> wide = top.stream().filter(row -> row.filled() * 2 > widest);
    Optional<Cells> firstWide = wide.findFirst().filter(row -> !looksLikeData(row));
    return top.stream()
        .takeWhile(row -> firstWide.isEmpty() || row.line() <= firstWide.get().line())
        .filter(row -> row.filled() > Math.min(1, widest - 1))
        .filter(row -> fieldsNamed(row, main, options) + fieldsNamed(row, main, usual) > 0)
        .findFirst()
        .or(() -> firstWide);
  }

  /** Refuses a table whose header stands below the rows that are sampled. */
  void checkNotFurtherDown(TableFile table) throws IOException {
    long line = 0;
    try (TableReader reader = table.open()) {
      Cells row = table.namesItsColumns() || options.ignores(Field.ID) ? null : reader.next();
      for (; line == 0 && row != null && row.line() < LAST_LINE_SEARCHED; row = reader.next()) {
        boolean mayBeHeader =
            row.line() > SampledTable.TOP_ROWS && row.filled() > 1 && !looksLikeData(row);
        line = mayBeHeader && namesAll(TextCells.shortened(row), required()) ? row.line() : 0;
      }
    } catch (Refusal wrongSeparator) {
      // If the fault is the table's own, it is reported when the table is read.
    }
    if (line > 0) {
      throw new Refusal(
          "%s: the header seems to be on %s %s, but it must be among the first %s that are not empty. Delete those above it."
              .formatted(table.name(), table.unit(), line, SampledTable.TOP_ROWS));
    }
  }

  private List<Field> required() {
    return (role == Role.ROSTER ? Stream.of(Field.ID, Field.DEPT) : Stream.of(Field.RETIRED_ID))
        .filter(field -> !options.ignores(field))
        .toList();
  }

  /** Where two rows in succession name the fields equally well, the lower one is the header. */
  private Optional<Cells> headerWith(List<Field> fields, List<Cells> rows) {
    List<Field> all = List.of(Field.values());
    Cells header = null;
    for (Cells row : rows) {
      if (namesAll(row, fields)
          && (header == null
              || fieldsNamed(row, all, options) >= fieldsNamed(header, all, options))) {
        header = row;
      } else if (header != null) {
        break;
      }
    }
    return Optional.ofNullable(header);
  }

  private boolean namesAll(Cells row, List<Field> fields) {
    return row.filled() >= fields.size() && fieldsNamed(row, fields, options) == fields.size();
  }

  private static long fieldsNamed(Cells row, List<Field> fields, ReadOptions options) {
    Header header = new Header(row.texts());
    return fields.stream().filter(field -> header.has(field, options)).count();
  }

  /** "E1,Kim,Sales" looks like data, while "Badge,Crew,D1" may be a header. */
  private static boolean looksLikeData(Cells row) {
    return (FoundTable.isLikeAnId(row.text(0))
            && !row.texts().stream().allMatch(FoundTable::isLikeAnId))
        || row.texts().stream().anyMatch(cell -> cell.matches("(?s)\\d+|.*(?:@|\\d{3}).*"));
  }
}
