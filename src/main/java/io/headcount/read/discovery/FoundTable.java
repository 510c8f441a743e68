package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.KeptTable;
import io.headcount.read.format.Limits;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.TotalLabel;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The table in a file: its format or sheet, and its header. What the columns mean is not yet known.
 *
 * @param headerLine negative for a list of bare ids
 * @param above the rows above the header that are wide enough to be the table's
 * @param explained the folder columns that date the whole file, and so are nobody's start or end
 * @param filledDown the columns whose empty cells take the value above them
 */
public record FoundTable(
    TableFile table,
    long headerLine,
    Header header,
    List<TextCells> above,
    Set<Integer> explained,
    List<Integer> filledDown)
    implements Serializable {
  private static final Pattern LIKE_AN_ID = Pattern.compile("[A-Za-z]{0,3}-?\\d+(?:\\.0)?");

  static boolean isLikeAnId(String cell) {
    return LIKE_AN_ID.matcher(cell).matches();
  }

  /** Opens the rows below the header. */
  public TableReader open() throws IOException {
    return open(Slice.allOf(table.file()));
  }

  public TableReader open(Slice slice) throws IOException {
    TableReader all = table.open(slice);
    TableReader below =
        new TableReader() {
          @Override
          public @Nullable Cells next() throws IOException {
            Cells row = all.next();
            while (row != null && row.line() <= headerLine) {
              row = all.next();
            }
            return row;
          }

          @Override
          public void close() throws IOException {
            all.close();
          }
        };
    return filledDown.isEmpty() ? below : new FilledDown(below, filledDown);
  }

  /** A table with filled-down columns stays whole, since its rows depend on those above them. */
  public void slice(long bytes, Consumer<Slice> out) throws IOException {
    if (filledDown.isEmpty()) {
      table.slice(bytes, out);
    } else {
      out.accept(Slice.allOf(table.file()));
    }
  }

  /** Fills down the columns that the user has named. Refuses a name that the header lacks. */
  FoundTable filledBy(Role role, Settings settings) {
    List<Integer> columns = new ArrayList<>();
    boolean fillsNone = role == Role.RETIRED || settings.isNone(Setting.FILL_DOWN);
    for (String name : fillsNone ? List.<String>of() : settings.all(Setting.FILL_DOWN)) {
      if (header.named(name).size() != 1) {
        String fault = ": " + header.faultOf(name);
        throw new Refusal(wording -> table.name() + ": " + wording.of(Setting.FILL_DOWN) + fault);
      }
      columns.addAll(header.named(name));
    }
    return new FoundTable(table, headerLine, header, above, explained, columns);
  }

  public FoundTable in(TableFile other) {
    return new FoundTable(other, headerLine, header, above, explained, filledDown);
  }

  /** Copies the first rows into memory, until {@code keeps} rejects one. */
  public FoundTable keptWhile(Predicate<Cells> keeps) throws IOException {
    return in(
        table instanceof PartitionedTable outer
            ? outer.over(KeptTable.of(outer.table(), outer.names().size(), keeps))
            : KeptTable.of(table, header.size(), keeps));
  }

  /** Profiles this header over all tables that have most of its columns, as if they were one. */
  Profile profileAmong(List<FoundTable> all, Role role) {
    List<FoundTable> alike = all.stream().filter(other -> other.hasColumnsOf(header)).toList();
    return new Profile(
        header,
        role,
        explained,
        wantsMore -> {
          for (FoundTable table : alike) {
            if (!table.readData(header, wantsMore)) {
              return false;
            }
          }
          return true;
        });
  }

  /** Lists the other files of an input, whose tables have not been looked for yet. */
  public interface Neighbours extends Serializable {
    List<InputFile> list() throws IOException;
  }

  /** Profiles this header over this table, and then over the neighbours that share its columns. */
  public Profile profileBefore(Neighbours others, Role role, ReadOptions options) {
    return new Profile(
        header,
        role,
        explained,
        wantsMore -> {
          if (!readData(header, wantsMore)) {
            return false;
          }
          for (InputFile file : others.list()) {
            try {
              FoundTable other = PeopleTables.of(file, role, options).get(0);
              if (other.hasColumnsOf(header) && !other.readData(header, wantsMore)) {
                return false;
              }
            } catch (Refusal | IOException unreadable) {
              // A neighbour's fault is reported when that file is read for itself.
            }
          }
          return true;
        });
  }

  /** Whether most columns are shared. One part of an export may lack or misspell a few. */
  public boolean hasColumnsOf(Header other) {
    long shared = header.names().stream().filter(name -> !other.named(name).isEmpty()).count();
    return header.names().equals(other.names())
        || 2 * shared > Math.min(header.size(), other.size());
  }

  /** Refuses a row above the header that looks like a row of the table. */
  void checkAbove(Layout layout) {
    int dept = layout.column(Field.DEPT);
    for (Cells row : above) {
      if (layout.id() != Layout.MISSING
          && isLikeAnId(row.text(layout.id()))
          && (dept == Layout.MISSING || (!row.isEmpty(dept) && !row.text(0).endsWith(":")))) {
        throw new Refusal(
            "%s line %s: this looks like a row of the table, but the header is below it, on line %s. Move the header to the top, or delete the line."
                .formatted(table.name(), row.line(), headerLine));
      }
    }
  }

  /** False for totals, notes and repeats of the header, which would blur what a column holds. */
  public boolean isData(Cells row) {
    int filled = row.filled();
    return (filled > 1 || (filled == 1 && !isNote(row)))
        && !isHeaderAgain(row)
        && (filled == header.size() || !TotalLabel.leads(row, header.vocabulary()));
  }

  private boolean isHeaderAgain(Cells row) {
    for (int column = 0; column < header.size(); column++) {
      if (!header.names().get(column).contentEquals(row.chars(column))) {
        return false;
      }
    }
    return true;
  }

  private boolean isNote(Cells row) {
    return IntStream.range(0, header.size()).filter(column -> !row.isAdded(column)).count() > 1
        && TextCells.shortened(row).texts().stream().noneMatch(FoundTable::isLikeAnId);
  }

  /** Offers each row below the header to {@code wantsMore}. Returns false if it stops early. */
  public boolean readWhile(Predicate<Cells> wantsMore) throws IOException {
    try (TableReader rows = open()) {
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        // Reading a file does not notice by itself that its run has been cancelled.
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptedIOException();
        }
        if (!wantsMore.test(row)) {
          return false;
        }
      }
    }
    return true;
  }

  public void forEach(Consumer<Cells> action) throws IOException {
    readWhile(
        row -> {
          action.accept(row);
          return true;
        });
  }

  /** Reads data rows in the column order of {@code wanted}. Returns false if stopped early. */
  public boolean readData(Header wanted, Predicate<Cells> wantsMore) throws IOException {
    List<Integer> places =
        wanted.names().stream()
            .map(name -> header.named(name).stream().findFirst().orElse(Limits.COLUMNS))
            .toList();
    boolean isAligned = wanted.names().equals(header.names());
    UnaryOperator<Cells> align =
        row -> new TextCells(row.line(), places.stream().map(row::text).toList());
    return readWhile(row -> !isData(row) || wantsMore.test(isAligned ? row : align.apply(row)));
  }
}
