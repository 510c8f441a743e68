package io.headcount.read.plan;

import io.headcount.read.discovery.InputFiles;
import io.headcount.read.discovery.Sample;
import io.headcount.read.discovery.Survey;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Header;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The table in a plan's file.
 *
 * @param title the sheet's name, and the cells that speak of the whole table
 * @param isText false if the format stores numbers as numbers
 */
record Sheet(TableFile file, List<String> title, Header header, List<Cells> rows, boolean isText) {
  private static final String LIMIT = "100,000 rows, a million cells or 20 MB.";

  private static final Pattern PERIOD = Pattern.compile("(?:\\d\\d\\.)?20\\d\\d(?:[01]\\d)?");

  /** A row that may be the header. */
  private record Top(TableFile file, List<Cells> rows, int at, boolean hasGroup) {}

  private static final Comparator<Top> FIT =
      Comparator.comparing(Top::hasGroup).thenComparing(top -> top.rows().get(top.at()).filled());

  static Sheet at(String path, @Nullable String name, Predicate<Header> hasGroup, String encoding)
      throws IOException {
    List<InputFile> found = InputFiles.under(path);
    if (found.size() != 1 || !found.get(0).name().equals(path)) {
      throw new Refusal(path + " is a folder, but a plan is one file.");
    } else if (found.get(0).size() > 20_000_000) {
      throw new Refusal(path + " is past a plan's limit of " + LIMIT);
    }
    List<Top> tops = new ArrayList<>();
    Refusal failure = new Refusal(path + " needs a header, and under it the plan's numbers.");
    for (TableFile table : Survey.tablesOf(found.get(0), encoding)) {
      Sample sample = Sample.of(table);
      List<Cells> rows = sample.rows();
      failure = Objects.requireNonNullElse(sample.failure(), failure);
      IntStream.range(0, Math.min(rows.size() - 1, table.namesItsColumns() ? 1 : rows.size()))
          .filter(at -> isOfNames(rows.get(at)))
          .mapToObj(at -> new Top(table, rows, at, hasGroup.test(new Header(rows.get(at).texts()))))
          .max(FIT)
          .ifPresent(tops::add);
    }
    if (tops.isEmpty()) {
      throw failure;
    } else if (name != null && !keep(tops, top -> nameOf(top).equalsIgnoreCase(name.strip()))) {
      throw new Refusal(path + " has no sheet " + Text.quote(name) + ". Correct --plan-sheet.");
    }
    keep(tops, top -> top.file().part().map(TableFile.Part::visible).orElse(true));
    keep(tops, Top::hasGroup);
    if (tops.size() > 1 && tops.get(0).file().part().isPresent()) {
      String names = Text.few(tops.stream().map(Sheet::nameOf).map(Text::quote).toList(), 20, ", ");
      throw new Refusal(path + " has several tables. Name one of " + names + " with --plan-sheet.");
    }
    return read(Collections.max(tops, FIT));
  }

  Refusal refusal(String cause) {
    return new Refusal(file.name() + ": " + cause);
  }

  Refusal refusal(Cells row, String cause) {
    return new Refusal(file.name() + " " + file.unit() + " " + row.line() + ": " + cause);
  }

  boolean titleHas(Words... any) {
    return title.stream().anyMatch(cell -> Caption.of(cell).has(any));
  }

  String names(List<Integer> columns) {
    return Text.few(columns.stream().map(header::name).map(Text::quote).toList(), 8, ", ");
  }

  /** Keeps the better ones, if there are any. */
  private static boolean keep(List<Top> tops, Predicate<Top> isBetter) {
    boolean any = tops.stream().anyMatch(isBetter);
    tops.removeIf(top -> any && !isBetter.test(top));
    return any;
  }

  private static String nameOf(Top top) {
    return top.file().part().map(part -> part.name().strip()).orElse("");
  }

  private static boolean isOfNames(Cells row) {
    return row.texts().stream().filter(Numbers::isOne).allMatch(PERIOD.asMatchPredicate());
  }

  private static Sheet read(Top top) throws IOException {
    Cells own = top.rows().get(top.at());
    List<String> title = new ArrayList<>(List.of(nameOf(top)));
    top.rows().stream()
        .takeWhile(row -> row.line() <= own.line() || row.filled() == 1)
        .filter(row -> row.line() != own.line())
        .forEach(row -> title.addAll(row.texts()));
    try (TableReader reader = top.file().open()) {
      Cells row = reader.next();
      boolean isText = row != null && row.isPositional();
      Sheet sheet =
          new Sheet(top.file(), title, new Header(own.texts()), new ArrayList<>(), isText);
      int left = sheet.header.matching(at -> !own.isEmpty(at)).get(0);
      for (; row != null; row = reader.next()) {
        boolean isBeside = Math.abs(row.line() - own.line()) == 1 && row.isEmpty(left);
        if (isBeside && row.filled() > 1 && isOfNames(row)) {
          throw sheet.refusal(row, "the header has two rows. Make them one: \"Budget Jan 2025\".");
        } else if (row.line() > own.line()) {
          sheet.add(row);
        }
      }
      return sheet;
    }
  }

  private void add(Cells row) {
    boolean isWider = !IntStream.range(header.size(), row.size()).allMatch(row::isEmpty);
    if (IntStream.range(0, header.size()).anyMatch(row::isUncalculated)) {
      throw refusal(row, "a formula has no stored value. Open the workbook and save it.");
    } else if (row.fault() != null || (isText && isWider)) {
      throw refusal(row, "the row does not fit the header. Correct or delete it.");
    } else if (row.filled() > 0) {
      rows.add(new TextCells(row.line(), row.texts()));
    }
    if (rows.size() > 100_000 || (long) rows.size() * header.size() > 1_000_000) {
      throw refusal("it is past a plan's limit of " + LIMIT);
    }
  }
}
