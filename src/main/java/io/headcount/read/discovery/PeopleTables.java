package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Partition;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the tables of a roster or a retired list. Unlike other inputs, these may span several
 * sheets, lack a header, and take columns from the names of their folders.
 */
public final class PeopleTables {
  /** The names that stand for every sheet. On Windows, Java puts file names in place of a star. */
  public static final List<String> ALL_SHEETS = List.of("(all)", "*");

  /** A header that is not in the file is given a line before the first. */
  private static final long BARE_IDS_LINE = -1;

  private static final long NUMBERED_COLUMNS_LINE = 0;

  /** The right separator gives the widest header, and else splits the rows into most cells. */
  private static final Comparator<SampledTable> FIT =
      Comparator.<SampledTable>comparingInt(table -> table.header().size())
          .thenComparingInt(PeopleTables::cellCount);

  private final InputFile file;
  private final Role role;
  private final ReadOptions options;
  private final List<Partition> partitions;
  private final PeopleHeader headers;
  private final TableFinder finder;

  private PeopleTables(InputFile file, Role role, ReadOptions options) throws IOException {
    this.file = file;
    this.role = role;
    this.options = options;
    partitions = Partition.above(file);
    Header folderKeys = new Header(partitions.stream().map(Partition::key).toList());
    headers = new PeopleHeader(role, options, folderKeys);
    finder = new TableFinder(file, ReadOptions.encoding(options.settings()), headers);
  }

  /** Returns one table, unless the user named several sheets. Refuses a file that has none. */
  public static List<FoundTable> of(InputFile file, Role role, ReadOptions options)
      throws IOException {
    return new PeopleTables(file, role, options).find();
  }

  private List<FoundTable> find() throws IOException {
    boolean hasSheets = !finder.sheetNames().isEmpty();
    List<SampledTable> tried = hasSheets ? chooseSheets() : finder.sample(List.of());
    List<SampledTable> chosen = hasSheets ? tried : List.of(choose(tried));
    SampledTable first = chosen.get(0);
    // If no separator splits a row, the one that fails on a row is probably the file's own.
    if (!hasSheets && !first.hasHeader() && cellCount(first) == first.top().size()) {
      tried.forEach(PeopleTables::checkReadable);
    }
    if (!first.hasHeader() && !options.settings().has(Setting.NO_HEADER)) {
      for (SampledTable table : hasSheets ? List.of(first) : tried) {
        headers.checkNotFurtherDown(table.file());
      }
    }
    return chosen.stream().map(table -> found(table).filledBy(role, options.settings())).toList();
  }

  /** A retired list with no sheet named for it follows the roster's, if it has such a sheet. */
  private List<SampledTable> chooseSheets() throws IOException {
    List<String> own = options.settings().all(role.sheet);
    for (String name : own) {
      if (!ALL_SHEETS.contains(name) && !finder.hasSheet(name)) {
        String sheets = ". Its sheets are " + quoted(finder.sheetNames());
        String cause = file.name() + " has no sheet " + Text.quote(name) + sheets;
        Setting remedy = options.asGiven(role.sheet);
        throw new Refusal(wording -> cause + ". Name one with " + wording.of(remedy) + ".");
      }
    }
    List<String> wanted = own.isEmpty() ? options.settings().all(Setting.SHEET) : own;
    List<SampledTable> all = finder.sample(wanted);
    if (own.stream().anyMatch(ALL_SHEETS::contains)) {
      // A sheet of notes is skipped. Any other sheet that lacks the columns is asked about.
      List<SampledTable> tables = all.stream().filter(it -> it.hasHeader() || isWide(it)).toList();
      return tables.isEmpty() ? all.subList(0, 1) : tables;
    }
    return wanted.stream().anyMatch(finder::hasSheet)
        ? all
        : List.of(choose(byRoles(likeliest(all))));
  }

  private List<SampledTable> byRoles(List<SampledTable> sheets) {
    Comparator<SampledTable> fewest =
        Comparator.comparingLong(headers::rolesFilled)
            .thenComparingInt(sheet -> sheet.top().size());
    return sheets.stream().sorted(fewest.reversed()).toList();
  }

  private List<SampledTable> likeliest(List<SampledTable> sheets) {
    return Stream.<Predicate<SampledTable>>of(
            SampledTable::hasHeader,
            this::mayBeBareIds,
            sheet -> isWide(sheet) && headers.guess(sheet.top()).isPresent())
        .map(fits -> sheets.stream().filter(fits).toList())
        .filter(some -> !some.isEmpty())
        .findFirst()
        .orElse(List.of(Collections.max(sheets, FIT)));
  }

  private SampledTable choose(List<SampledTable> tables) {
    return TableFinder.choose(tables, List.of(SampledTable::isVisible), FIT, this::whichSheet);
  }

  private Refusal whichSheet(List<String> sheets) {
    ProblemKind own =
        role == Role.ROSTER ? ProblemKind.WHICH_SHEET : ProblemKind.WHICH_RETIRED_SHEET;
    ProblemKind kind = options.isJoined() ? ProblemKind.WHICH_JOINED_SHEET : own;
    String cause = file.name() + ": each of " + quoted(sheets) + " may be it";
    return new Refusal(
        List.of(
            kind.question(cause, Stream.concat(sheets.stream(), Stream.of(ALL_SHEETS.get(0))))));
  }

  private FoundTable found(SampledTable sampled) {
    checkReadable(sampled);
    TableFile table = sampled.file();
    Cells own = sampled.hasHeader() ? sampled.header() : substituteHeader(sampled);
    boolean isOneRow = table.namesItsColumns() || own.line() <= NUMBERED_COLUMNS_LINE;
    Cells header = isOneRow ? own : TwoRowHeader.joined(own, sampled.top());
    PartitionedTable folders = PartitionedTable.of(table, header, partitions, options.today());
    Header names = new Header((partitions.isEmpty() ? header : folders.extend(header)).texts());
    List<TextCells> above =
        sampled.top().stream()
            .filter(row -> row.line() < own.line() && row.filled() * 2 > own.filled())
            .map(TextCells::shortened)
            .toList();
    List<Integer> dates =
        names.matching(at -> role == Role.ROSTER && folders.datesTheRoster(at, options));
    TableFile whole = partitions.isEmpty() ? table : folders;
    return new FoundTable(whole, header.line(), names, above, Set.copyOf(dates), List.of());
  }

  /** Makes up a header for bare ids or numbered columns, or else guesses one to ask about. */
  private Cells substituteHeader(SampledTable table) {
    List<Cells> top = table.top();
    String name = table.file().name();
    if (top.isEmpty()) {
      throw new Refusal(
          name
              + " is empty: it has not even a header. If the export failed, run it again. If it should list nobody, give it a header.");
    } else if (table.file().namesItsColumns()) {
      return top.get(0);
    } else if (mayBeBareIds(table)
        && !options.settles(Field.RETIRED_ID)
        && top.stream().allMatch(row -> row.filled() == 1)) {
      return new TextCells(BARE_IDS_LINE, List.of("id"));
    } else if (options.settings().has(Setting.NO_HEADER) || PeopleHeader.beginsWithData(top)) {
      int width = top.stream().mapToInt(Cells::size).max().orElseThrow();
      List<String> names = IntStream.rangeClosed(1, width).mapToObj(at -> "column " + at).toList();
      return new TextCells(NUMBERED_COLUMNS_LINE, names);
    }
    String cause = name + " has no header in its first " + SampledTable.TOP_ROWS + " rows";
    Question question = ProblemKind.NO_HEADER.question(cause, Stream.empty());
    return headers.guess(top).orElseThrow(() -> new Refusal(List.of(question)));
  }

  private boolean mayBeBareIds(SampledTable table) {
    return role == Role.RETIRED
        && table.top().stream().limit(1).anyMatch(row -> row.filled() == 1 && !row.isEmpty(0));
  }

  /** A table has rows of several cells, which a sheet of notes does not. */
  private static boolean isWide(SampledTable table) {
    return table.top().stream().filter(row -> row.filled() > 1).count() > 1;
  }

  private static int cellCount(SampledTable table) {
    return table.top().stream().mapToInt(Cells::size).sum();
  }

  private static void checkReadable(SampledTable table) {
    if (table.failure().isPresent()) {
      throw table.failure().get();
    }
  }

  private static String quoted(List<String> sheets) {
    return String.join(", ", sheets.stream().map(Text::quote).toList());
  }
}
