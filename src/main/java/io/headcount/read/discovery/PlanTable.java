package io.headcount.read.discovery;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The table in a plan's file, found among its sheets and under its title.
 *
 * @param title the sheet's name and all that stands above the header
 * @param bands for each column, what stands over its name in a header of two rows
 * @param isText false if the format stores numbers as numbers
 */
record PlanTable(
    TableFile file,
    String title,
    Header header,
    List<String> bands,
    List<Cells> rows,
    boolean isText) {

  private static final int MOST_MEGABYTES = 20;
  private static final int MOST_ROWS = 100_000;
  private static final int MOST_CELLS = 2_000_000;

  /** A row that may be the header, with how many of its cells say what a plan's header says. */
  private record Top(TableFile file, List<Cells> rows, int at, boolean hasGroup, long known) {}

  private static final Comparator<Top> FIT =
      Comparator.comparing(Top::hasGroup)
          .thenComparingLong(Top::known)
          .thenComparingInt(top -> top.rows().get(top.at()).filled());

  static PlanTable at(
      String path, @Nullable String sheet, Predicate<Header> hasGroup, ReadOptions options)
      throws IOException {
    List<InputFile> found = InputFiles.under(path);
    if (found.size() != 1 || !found.get(0).name().equals(path)) {
      throw new Refusal(path + " is a folder, but a plan is one file.");
    }
    if (found.get(0).size() > MOST_MEGABYTES * 1_000_000L) {
      throw tooLarge(path);
    }
    List<TableFile> all = Survey.tablesOf(found.get(0), ReadOptions.encoding(options.settings()));
    List<TableFile> named =
        all.stream()
            .filter(table -> sheet == null || sheetOf(table).equalsIgnoreCase(sheet.strip()))
            .toList();
    if (sheet != null && named.isEmpty()) {
      throw new Refusal(
          all.stream().allMatch(table -> table.part().isEmpty())
              ? path + " has no sheets. Leave out --plan-sheet."
              : path + " has no sheet " + Text.quote(sheet) + askForSheet(all.stream()));
    }
    PlanMonths months = new PlanMonths(options.dates(), List.of());
    List<Top> tops = new ArrayList<>();
    Refusal failure = new Refusal(path + " needs a header, and under it the plan's numbers.");
    for (TableFile table : named) {
      Sample sample = Sample.of(table);
      failure = Objects.requireNonNullElse(sample.failure(), failure);
      top(table, sample.rows(), hasGroup, months).ifPresent(tops::add);
    }
    if (tops.isEmpty()) {
      throw failure;
    }
    for (Predicate<Top> better :
        List.<Predicate<Top>>of(
            top -> top.file().part().map(TableFile.Part::visible).orElse(true), Top::hasGroup)) {
      if (tops.stream().anyMatch(better)) {
        tops.removeIf(better.negate());
      }
    }
    if (tops.size() > 1 && tops.get(0).file().part().isPresent()) {
      throw new Refusal(
          path + " has several sheets with a table" + askForSheet(tops.stream().map(Top::file)));
    }
    return read(Collections.max(tops, FIT), months);
  }

  Refusal refusal(String cause) {
    return new Refusal(file.name() + ": " + cause);
  }

  Refusal refusal(Cells row, String cause) {
    return refusal(file, row, cause);
  }

  private static Refusal refusal(TableFile file, Cells row, String cause) {
    return new Refusal(file.name() + " " + file.unit() + " " + row.line() + ": " + cause);
  }

  /** A column as a message names it. */
  String name(int column) {
    return Text.quote((bands.get(column) + " " + header.name(column)).strip());
  }

  private static Optional<Top> top(
      TableFile file, List<Cells> rows, Predicate<Header> hasGroup, PlanMonths months) {
    int usual =
        rows.stream().map(Cells::filled).sorted().skip(rows.size() / 2).findFirst().orElse(0);
    List<Top> tops = new ArrayList<>();
    for (int at = 0;
        at < (file.namesItsColumns() ? 1 : rows.size()) && at + 1 < rows.size();
        at++) {
      List<String> cells = rows.get(at).texts();
      if (hasNumbers(rows.get(at), months)) {
        if (tops.stream().anyMatch(top -> top.hasGroup() && top.known() > 0)) {
          break;
        }
      } else if (rows.get(at).filled() * 2 > usual) {
        long known =
            cells.stream()
                .filter(cell -> !PlanWord.within(cell).isEmpty() || months.inName(cell) != null)
                .count();
        tops.add(new Top(file, rows, at, hasGroup.test(new Header(cells)), known));
      }
    }
    return tops.stream().max(FIT);
  }

  private static boolean hasNumbers(Cells row, PlanMonths months) {
    return row.texts().stream()
        .anyMatch(cell -> PlanNumbers.isOne(cell) && months.inName(cell) == null);
  }

  private static PlanTable read(Top top, PlanMonths months) throws IOException {
    Cells own = top.rows().get(top.at());
    Cells next = top.rows().get(top.at() + 1);
    int left = 0;
    while (own.isEmpty(left) && next.isEmpty(left)) {
      left++;
    }
    boolean goesOn =
        continues(next, own, left)
            && !hasNumbers(next, months)
            && next.texts().stream()
                    .filter(
                        cell -> !PlanWord.ofNumbers(cell).isEmpty() || months.inName(cell) != null)
                    .count()
                > 1;
    int last = top.at() + (goesOn ? 1 : 0);
    Cells lower = top.rows().get(last);
    Cells before = top.rows().get(Math.max(0, last - 1));
    boolean isBand =
        before.line() + 1 == lower.line()
            && (goesOn
                || continues(before, lower, left)
                || before.filled() >= Math.max(3, lower.filled()));
    List<String> names = new ArrayList<>();
    List<String> bands = new ArrayList<>();
    String band = "";
    for (int column = 0; column < Math.max(own.size(), lower.size()); column++) {
      band = isBand && column > left && !before.isEmpty(column) ? before.text(column) : band;
      names.add(lower.isEmpty(column) && isBand ? before.text(column) : lower.text(column));
      bands.add(lower.isEmpty(column) || band.equals(lower.text(column)) ? "" : band);
    }
    List<Cells> rows = new ArrayList<>();
    boolean isText = false;
    try (TableReader reader = top.file().open()) {
      long cells = 0;
      for (Cells row = reader.next(); row != null; row = reader.next()) {
        if (row.line() > lower.line()) {
          check(top.file(), row, names.size());
          isText = row.isPositional();
          if (row.filled() > 0) {
            rows.add(new TextCells(row.line(), row.texts()));
            cells += Math.max(names.size(), row.size());
          }
        }
        if (rows.size() > MOST_ROWS || cells > MOST_CELLS) {
          throw tooLarge(top.file().name());
        }
      }
    }
    String title =
        top.rows().subList(0, last).stream()
            .flatMap(row -> row.texts().stream())
            .collect(joining("\n", sheetOf(top.file()) + "\n", ""));
    return new PlanTable(top.file(), title, new Header(names), bands, rows, isText);
  }

  /** In a header of two rows, the first column is named in one of them, or alike in both. */
  private static boolean continues(Cells row, Cells header, int left) {
    return row.isEmpty(left) || row.text(left).equals(header.text(left));
  }

  private static void check(TableFile file, Cells row, int width) {
    if (IntStream.range(0, width).anyMatch(row::isUncalculated)) {
      throw refusal(file, row, "a formula has no stored value. Open the workbook and save it.");
    }
    if (row.fault() != null
        || (row.isPositional() && !IntStream.range(width, row.size()).allMatch(row::isEmpty))) {
      throw refusal(file, row, "the row does not fit the header. Correct or delete it.");
    }
  }

  private static Refusal tooLarge(String name) {
    return new Refusal(
        "%s is past a plan's limit of %s rows, %s cells or %s MB."
            .formatted(name, Text.number(MOST_ROWS), Text.number(MOST_CELLS), MOST_MEGABYTES));
  }

  private static String sheetOf(TableFile table) {
    return table.part().map(part -> part.name().strip()).orElse("");
  }

  private static String askForSheet(Stream<TableFile> sheets) {
    return sheets
        .map(sheet -> Text.quote(sheetOf(sheet)))
        .collect(joining(", ", ". Name one of ", " with --plan-sheet."));
  }
}
