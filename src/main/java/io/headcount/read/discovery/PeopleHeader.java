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
import io.headcount.rules.row.Ids;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the header of a roster or a retired list: the first row that names the required columns.
 *
 * @param folderKeys the columns that the key=value folders above the file supply
 */
record PeopleHeader(Role role, ReadOptions options, Header folderKeys)
    implements TableFinder.HeaderRule {
  private static final int LAST_LINE_SEARCHED = 1000;
  private static final String YEAR = "20[0-4]\\d";

  @Override
  public Optional<Cells> headerOf(TableFile table, List<Cells> top) {
    boolean noHeader = options.settings().has(Setting.NO_HEADER);
    if (!table.namesItsColumns() && ((noHeader && role == Role.ROSTER) || beginsWithData(top))) {
      return Optional.empty();
    }
    List<Cells> rows = table.namesItsColumns() ? top.stream().limit(1).toList() : top;
    List<Field> inFile = required().stream().filter(it -> !folderKeys.has(it, options)).toList();
    return headerWith(required(), rows)
        .or(() -> inFile.isEmpty() ? Optional.empty() : headerWith(inFile, rows))
        // A column that the user gave by its place, as "column 1", is found in data rows too.
        .filter(row -> !noHeader || !looksLikeData(row));
  }

  /**
   * Whether the first row is like the rest, so that the table has no header. It is if it has a
   * number or an address, and every row has digits in the same columns. It is also if it has no
   * usual name, and one of its cells comes again below.
   */
  static boolean beginsWithData(List<Cells> top) {
    if (top.size() < 2 || top.get(0).filled() < 2) {
      return false;
    }
    Cells first = top.get(0);
    List<Cells> rest = top.stream().filter(row -> !row.texts().equals(first.texts())).toList();

    IntPredicate comesAgain =
        at ->
            !first.isEmpty(at)
                && rest.stream().anyMatch(row -> row.text(at).equals(first.text(at)));
    boolean namesARole =
        fieldsNamed(first, List.of(Field.ID, Field.DEPT), ReadOptions.defaults(LocalDate.EPOCH))
            > 0;
    List<Integer> coded =
        IntStream.range(0, first.size()).filter(at -> isCoded(first.text(at))).boxed().toList();
    boolean headsColumnsByYear =
        !coded.isEmpty()
            && coded.stream()
                .allMatch(
                    at ->
                        first.text(at).matches(YEAR)
                            && rest.stream().noneMatch(row -> row.text(at).matches(YEAR)));
    return !namesARole
        && !headsColumnsByYear
        && rest.stream().allMatch(row -> row.size() == first.size())
        && isLikeTheRest(first, rest)
        && (looksLikeData(first)
            || (new Header(first.texts()).mayBeData()
                && IntStream.range(0, first.size()).anyMatch(comesAgain)));
  }

  static boolean isLikeTheRest(Cells first, List<Cells> rest) {
    return IntStream.range(0, first.size())
        .filter(at -> !Ids.isMissing(first.text(at)))
        .allMatch(
            at ->
                rest.stream()
                    .map(row -> row.text(at))
                    .filter(cell -> !Ids.isMissing(cell))
                    .allMatch(cell -> isCoded(cell) == isCoded(first.text(at))));
  }

  /**
   * Tells a number, a date or a code from text. A digit at the end of a word, as in "Team 2", makes
   * no code.
   */
  private static boolean isCoded(String cell) {
    return cell.matches("(?s)[\\W\\d]*\\d.*|.*(?:@|\\d{3}).*|\\p{L}{1,3}-?\\d+");
  }

  /** How many roles the names of a table's header fill. */
  long rolesFilled(SampledTable table) {
    Optional<Cells> header = table.hasHeader() ? Optional.of(table.header()) : guess(table.top());
    return header.map(row -> fieldsNamed(row, List.of(Field.values()), options)).orElse(0L);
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
        || (!hasRisingYears(row)
            && row.texts().stream().anyMatch(cell -> cell.matches("(?s)\\d+|.*(?:@|\\d{3}).*")));
  }

  /**
   * Whether its only numbers are years that follow each other, as in the header of a table of pay.
   */
  private static boolean hasRisingYears(Cells row) {
    List<String> coded = row.texts().stream().filter(PeopleHeader::isCoded).toList();
    return coded.size() > 1
        && coded.stream().allMatch(cell -> cell.matches(YEAR))
        && IntStream.range(1, coded.size())
            .allMatch(
                at -> Integer.parseInt(coded.get(at)) == Integer.parseInt(coded.get(at - 1)) + 1);
  }
}
