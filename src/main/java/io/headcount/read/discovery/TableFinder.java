package io.headcount.read.discovery;

import io.headcount.read.csv.CsvFormat;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.json.JsonFormat;
import io.headcount.read.parquet.ParquetFormat;
import io.headcount.read.xlsx.WorkbookFormat;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;

/**
 * Finds the table in a file of any input: its format, its sheet or separator, and its header. A
 * named array of a JSON document counts as a sheet.
 */
public final class TableFinder {
  /** Says which of a table's top rows is its header, which differs from input to input. */
  public interface HeaderRule {
    Optional<Cells> headerOf(TableFile table, List<Cells> top);
  }

  private final List<TableFile> tables;
  private final HeaderRule rule;

  public TableFinder(InputFile file, String encoding, HeaderRule rule) throws IOException {
    this.rule = rule;
    tables = formatOf(file).tables(file, encoding);
    if (tables.isEmpty()) {
      throw new Refusal(file.name() + " has no sheets. Export it again.");
    }
  }

  /** Returns the file at a path, and refuses a folder for the given reason. */
  public static InputFile oneFile(String path, String reason) {
    List<InputFile> found = Uncheck.get(() -> InputFiles.under(path));
    if (found.size() != 1 || !found.get(0).name().equals(FilePaths.shown(path))) {
      throw new Refusal(FilePaths.shown(path) + " is a folder, but " + reason + ".");
    }
    return found.get(0);
  }

  /** Returns no names unless every table of the file is a sheet. */
  List<String> sheetNames() {
    return tables.stream().allMatch(table -> table.part().isPresent())
        ? tables.stream().map(TableFinder::sheetName).toList()
        : List.of();
  }

  /** Returns an empty name for a table that is not a sheet. */
  public static String sheetName(TableFile table) {
    return table.part().map(TableFile.Part::name).orElse("");
  }

  public boolean hasSheet(String name) {
    return tables.stream().anyMatch(table -> isCalled(table, name));
  }

  /** Samples the named sheets, or every sheet or separator if the file has none of these names. */
  List<SampledTable> sample(List<String> sheets) throws IOException {
    List<SampledTable> sampled = new ArrayList<>();
    for (TableFile table : prefer(tables, it -> sheets.stream().anyMatch(s -> isCalled(it, s)))) {
      sampled.add(SampledTable.of(table, rule));
    }
    return sampled;
  }

  /**
   * Finds the table of an input that is unusable without a header. The right separator is the one
   * that gives the header most names.
   *
   * @param noHeader the message for a readable file in which no row is a header
   */
  public SampledTable find(
      List<String> sheets,
      List<Predicate<SampledTable>> preferences,
      String noHeader,
      Function<List<String>, Refusal> ambiguous)
      throws IOException {
    List<SampledTable> all = prefer(sample(sheets), SampledTable::hasHeader);
    if (!all.get(0).hasHeader()) {
      throw all.stream()
          .flatMap(table -> table.failure().stream())
          .reduce(new Refusal(noHeader), (earlier, later) -> later);
    }
    return choose(all, preferences, Comparator.comparingInt(it -> it.header().filled()), ambiguous);
  }

  /**
   * Narrows the tables by each preference in turn, unless none meets it. Of the rest, the separator
   * with the best {@code fit} wins, while several sheets are ambiguous.
   */
  static SampledTable choose(
      List<SampledTable> all,
      List<Predicate<SampledTable>> preferences,
      Comparator<SampledTable> fit,
      Function<List<String>, Refusal> ambiguous) {
    List<SampledTable> best = all;
    for (Predicate<SampledTable> preference : preferences) {
      best = prefer(best, preference);
    }
    if (best.size() > 1 && best.stream().allMatch(table -> table.file().part().isPresent())) {
      throw ambiguous.apply(best.stream().map(table -> sheetName(table.file())).toList());
    }
    return Collections.max(best, fit);
  }

  /** Exports of text have any extension, so a file that no other format recognises is CSV. */
  private static TableFormat formatOf(InputFile file) throws IOException {
    for (TableFormat format :
        List.of(new ParquetFormat(), new WorkbookFormat(), new JsonFormat())) {
      if (format.recognises(file)) {
        return format;
      }
    }
    return new CsvFormat();
  }

  private static <T> List<T> prefer(List<T> all, Predicate<T> isBetter) {
    List<T> better = all.stream().filter(isBetter).toList();
    return better.isEmpty() ? all : better;
  }

  private static boolean isCalled(TableFile table, String name) {
    return sheetName(table).strip().equalsIgnoreCase(name.strip());
  }
}
