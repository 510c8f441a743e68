package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Header;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a spreadsheet's totals from people, also where a total has a number in the id column. A row
 * that could be somebody's is a total only if it adds up the rows above it.
 */
final class Subtotals {
  private static final int MOST_TITLE_LINES = 10;

  /** No spreadsheet has more rows, and only a spreadsheet writes subtotals. */
  private static final int SHEET_ROWS = 1 << 20;

  /** Running totals: the number of people so far, and the sum of each column. */
  private record Sums(long rows, double[] byColumn) {}

  private final TableSource table;
  private final int idColumn;
  private final int width;
  private final Memo<Set<Words>> meanings;

  /**
   * The columns of people's names, in a table with no ids. A subtotal with no label leaves them
   * empty.
   */
  private final List<Integer> names;

  private @Nullable Scan scan;

  Subtotals(TableSource table) {
    this.table = table;
    this.idColumn = table.layout().id();
    Header header = table.layout().header();
    this.names = idColumn == Layout.MISSING ? header.listedUnder(Words.PERSON) : List.of();
    this.width = table.layout().header().size();
    this.meanings = new Memo<>(table.layout().header().vocabulary()::of);
  }

  /** Whether a row is a total. Throws {@link BadRow} if it may as well be a person. */
  boolean isTotal(Cells row, String id) {
    boolean isPastASheet = row.line() > SHEET_ROWS;
    // Past a sheet's size, a numeric id can be a total only if it is close to the row count.
    if (isPastASheet
        && number(id) >= 0
        && Math.abs(row.line() - 2 - MOST_TITLE_LINES / 2 - number(id)) > MOST_TITLE_LINES / 2) {
      return false;
    }
    TotalLabel label = label(row, id);
    if (label == null && (isPastASheet || !isNameless(row))) {
      return false;
    }
    if (label != null && (isPastASheet || isSurelyTotal(label, id))) {
      return label.isPlain();
    }
    if (scan().unsure.get((int) row.line())) {
      throw new BadRow(
          ProblemKind.NOT_A_ROW,
          "it may be a total or a person, and the rows above it do not settle which");
    }
    return scan().totals.get((int) row.line());
  }

  private @Nullable TotalLabel label(Cells row, String id) {
    return TotalLabel.of(
        row, !id.isEmpty() && number(id) < 0 ? idColumn : Layout.MISSING, meanings::of);
  }

  private boolean isNameless(Cells row) {
    return !names.isEmpty() && names.stream().allMatch(row::isEmpty);
  }

  private boolean isSurelyTotal(TotalLabel label, String id) {
    return label.isPlain()
        && idColumn != Layout.MISSING
        && (id.isEmpty() || label.column() == idColumn);
  }

  /** The scan starts at the top of the table, so that every slice gets the same answer. */
  private Scan scan() {
    if (scan == null) {
      Scan fresh = new Scan();
      try (TableReader rows = table.reread().orElse(() -> null)) {
        for (Cells row = rows.next(); row != null && row.line() <= SHEET_ROWS; row = rows.next()) {
          fresh.take(row);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      fresh.finish();
      scan = fresh;
    }
    return scan;
  }

  private final class Scan {
    final BitSet totals = new BitSet();
    final BitSet unsure = new BitSet();

    /** The lines that add up, but whose label may as well be the name of a department. */
    private final BitSet byChance = new BitSet();

    private final double[] sums = new double[width];
    private final String[] above = new String[width];
    private final Sums top = new Sums(0, new double[width]);

    /** Per column, the sums where its value began. Null unless at the top or under a total. */
    private final @Nullable Sums[] since = new Sums[width];

    private Sums atLastTotal = top;
    private long people;
    private boolean hasUnsureTotal;

    void take(Cells row) {
      String id = idColumn == Layout.MISSING ? "" : row.text(idColumn);
      TotalLabel label = label(row, id);
      List<Sums> runs = label == null ? List.of() : runsNamedBy(label, row);
      int line = (int) row.line();
      if (label != null
          && (isSurelyTotal(label, id)
              || runs.stream().anyMatch(run -> addsUp(run, label, row, number(id))))) {
        totals.set(line);
        byChance.set(
            line,
            !label.isStrong()
                && label.column() != idColumn
                && IntStream.range(0, width)
                    .noneMatch(column -> row.isEmpty(column) && !above[column].isEmpty()));
        atLastTotal = new Sums(people, sums.clone());
      } else if (label != null
          && !runs.isEmpty()
          && (label.isPlain() ? number(id) <= people : label.isStrong())) {
        unsure.set(line);
        hasUnsureTotal |= label.isSure();
        atLastTotal = new Sums(people, sums.clone());
      } else if (label == null
          && isNameless(row)
          && (isSumSince(atLastTotal, row) || isSumSince(top, row))) {
        totals.set(line);
        byChance.set(line, people - atLastTotal.rows() == 1);
        atLastTotal = new Sums(people, sums.clone());
      } else if (isPerson(row, id)) {
        add(row);
      }
    }

    private boolean isSumSince(Sums run, Cells row) {
      return people > run.rows()
          && IntStream.range(0, width)
              .anyMatch(
                  column ->
                      number(row.text(column)) > 0
                          && Math.abs(
                                  sums[column] - run.byColumn()[column] - number(row.text(column)))
                              < 0.01);
    }

    /** A weak label may add up by chance, so it needs a total at the end and is unsure if alone. */
    void finish() {
      if (totals.isEmpty() && !hasUnsureTotal) {
        unsure.clear();
      }
      if (atLastTotal.rows() < people) {
        totals.andNot(byChance);
      } else if (totals.cardinality() == 1) {
        unsure.or(byChance);
      }
    }

    private boolean isPerson(Cells row, String id) {
      int filled = row.filled();
      return (filled > 1 || (filled == 1 && (width == 1 || (number(id) >= 0))))
          && !row.text(0).equalsIgnoreCase(table.layout().header().name(0));
    }

    private void add(Cells row) {
      for (int column = 0; column < width; column++) {
        String cell = row.text(column);
        if (!cell.equals(above[column])) {
          above[column] = cell;
          since[column] = atLastTotal.rows() == people ? atLastTotal : null;
        }
        sums[column] += Math.max(0, number(cell));
      }
      people++;
    }

    /**
     * Returns the sums at each row from which the label may add up. A row that has any text but the
     * label and the names of outer groups adds up nothing.
     */
    private List<Sums> runsNamedBy(TotalLabel label, Cells row) {
      List<String> groups = Arrays.asList(above);
      if (people == 0
          || row.text(label.column()).equals(groups.get(Math.min(label.column(), width - 1)))
          || TotalLabel.texts(row)
              .anyMatch(column -> column != label.column() && !groups.contains(row.text(column)))) {
        return List.of();
      }
      return Stream.concat(
              IntStream.range(0, width)
                  .filter(column -> label.mayBeOf(above[column]))
                  .mapToObj(column -> since[column]),
              label.group().isEmpty() ? Stream.of(top, atLastTotal) : Stream.empty())
          .filter(Objects::nonNull)
          .toList();
    }

    /** A total in the id column may be the count of the ids or their sum. */
    private boolean addsUp(Sums run, TotalLabel label, Cells row, double id) {
      double rows = (double) (people - run.rows());
      if (id >= 0) {
        boolean isNextId = id == number(above[idColumn]) + 1;
        return (id == rows && (label.isStrong() || !isNextId))
            || (id == sums[idColumn] - run.byColumn()[idColumn] && !isNextId);
      }
      boolean addsUp = label.column() == idColumn;
      for (int column = 0; column < width && !addsUp; column++) {
        double figure = number(row.text(column));
        double sum = sums[column] - run.byColumn()[column];
        addsUp =
            figure > 0
                && DoubleStream.of(rows, sum, sum / rows)
                    .anyMatch(due -> Math.abs(due - figure) < 1);
      }
      return addsUp;
    }
  }

  /** A cell as a number, or -1 if it has a letter or no digit. 1.000 and 1,000 are a thousand. */
  private static double number(String cell) {
    double number = -1;
    int afterMark = 0;
    boolean hasMark = false;
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if (c >= '0' && c <= '9') {
        number = Math.max(0, number) * 10 + (c - '0');
        afterMark++;
      } else if (Character.isLetter(c)) {
        return -1;
      } else if (c == '.' || c == ',') {
        hasMark = true;
        afterMark = 0;
      }
    }
    return hasMark && afterMark != 3 && number > 0 ? number / Math.pow(10, afterMark) : number;
  }
}
