package io.headcount.read.plan;

import io.headcount.read.discovery.SampledTable;
import io.headcount.read.discovery.TableFinder;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Header;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Wording;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plan's table in memory. Its title is the sheet's name and the cells about the whole table.
 *
 * @param indents how far the text of each row is indented, by line
 */
record PlanTable(
    SampledTable source,
    List<String> title,
    Header header,
    List<Cells> rows,
    Map<Long, Integer> indents) {
  private static final String LIMIT = "100,000 rows, a million cells or 20 MB.";

  /** A header may have these numbers, which name a year or a month. */
  private static final Pattern PERIOD = Pattern.compile("(?:\\d\\d\\.)?20\\d\\d(?:[01]\\d)?");

  static PlanTable at(
      String path, @Nullable String sheet, Predicate<Header> hasGroup, String encoding)
      throws IOException {
    InputFile file = TableFinder.oneFile(path, "a plan is one file");
    if (file.size() > 20_000_000) {
      throw new Refusal(path + " is past a plan's limit of " + LIMIT);
    }
    TableFinder finder =
        new TableFinder(file, encoding, (table, top) -> headerOf(table, top, hasGroup));
    if (sheet != null && !finder.hasSheet(sheet)) {
      String cause = path + " has no sheet " + Text.quote(sheet);
      throw new Refusal(wording -> cause + ". Correct " + wording.of(Setting.PLAN_SHEET) + ".");
    }
    String noHeader = path + " needs a header, and under it the plan's numbers.";
    List<String> named = Stream.ofNullable(sheet).toList();
    List<Predicate<SampledTable>> preferences =
        List.of(SampledTable::isVisible, table -> hasGroup.test(table.columns()));
    return read(finder.find(named, preferences, noHeader, sheets -> whichSheet(path, sheets)));
  }

  Refusal refusal(String cause) {
    return refusal(wording -> cause);
  }

  Refusal refusal(Function<Wording, String> cause) {
    return new Refusal(wording -> source.file().name() + ": " + cause.apply(wording));
  }

  Refusal refusal(Cells row, String cause) {
    return source.refusal(row, cause);
  }

  boolean titleHas(Words... any) {
    return title.stream().anyMatch(cell -> Keywords.of(cell).has(any));
  }

  String names(List<Integer> columns) {
    return Text.few(columns.stream().map(header::name).map(Text::quote).toList(), 8, ", ");
  }

  /** The header is the fullest row of names, preferably one with a column for the group. */
  private static Optional<Cells> headerOf(
      TableFile table, List<Cells> top, Predicate<Header> hasGroup) {
    int rows = Math.min(top.size() - 1, table.namesItsColumns() ? 1 : top.size());
    Comparator<Cells> byGroup = Comparator.comparing(row -> hasGroup.test(new Header(row.texts())));
    Stream<Cells> candidates = top.stream().limit(Math.max(0, rows));
    return candidates.filter(PlanTable::hasOnlyNames).max(byGroup.thenComparing(Cells::filled));
  }

  private static boolean hasOnlyNames(Cells row) {
    return row.texts().stream().filter(PlanNumbers::isNumber).allMatch(PERIOD.asMatchPredicate());
  }

  private static Refusal whichSheet(String path, List<String> sheets) {
    String names = Text.few(sheets.stream().map(String::strip).map(Text::quote).toList(), 20, ", ");
    String start = path + " has several tables. Name one of " + names;
    return new Refusal(wording -> start + " with " + wording.of(Setting.PLAN_SHEET) + ".");
  }

  private static PlanTable read(SampledTable source) throws IOException {
    Cells header = source.header();
    List<String> title = new ArrayList<>(List.of(TableFinder.sheetName(source.file()).strip()));
    source.top().stream()
        .takeWhile(row -> row.line() <= header.line() || row.filled() == 1)
        .filter(row -> row.line() != header.line())
        .forEach(row -> title.addAll(row.texts()));
    PlanTable table =
        new PlanTable(source, title, source.columns(), new ArrayList<>(), new HashMap<>());
    source.top().stream().filter(row -> row.line() < header.line()).forEach(table::checkNotHeader);
    List<Integer> columns = table.header.matching(column -> true);
    source.forEachRowBelowHeader(
        row -> {
          table.checkNotHeader(row);
          source.checkFits(row, columns, 0);
          table.add(row);
        });
    return table;
  }

  private void checkNotHeader(Cells row) {
    if (Math.abs(row.line() - source.header().line()) == 1
        && row.isEmpty(header.matching(at -> !source.header().isEmpty(at)).get(0))
        && row.filled() > 1
        && hasOnlyNames(row)) {
      throw refusal(row, "the header has two rows. Make them one: \"Budget Jan 2025\".");
    }
  }

  private void add(Cells row) {
    if (row.filled() > 0) {
      rows.add(new TextCells(row.line(), row.texts()));
      IntStream texts =
          IntStream.range(0, row.size())
              .filter(
                  at -> row.indent(at) > 0 && row.text(at).chars().anyMatch(Character::isLetter));
      indents.put(row.line(), texts.map(row::indent).sum());
    }
    if (rows.size() > 100_000 || (long) rows.size() * header.size() > 1_000_000) {
      throw refusal("it is past a plan's limit of " + LIMIT);
    }
  }
}
