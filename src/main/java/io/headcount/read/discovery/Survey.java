package io.headcount.read.discovery;

import io.headcount.read.csv.CsvFormat;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Partition;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.format.TextCells;
import io.headcount.read.json.JsonFormat;
import io.headcount.read.parquet.ParquetFormat;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.xlsx.WorkbookFormat;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/** Looks at the top of a file to find its separator or sheet, and its header. */
public final class Survey {

  private static final long NO_HEADER = -1;
  private static final long BY_PLACE = 0;

  record Candidate(TableFile table, Sample top, Optional<Cells> header) {}

  /** The right separator finds the header, makes it widest, and cuts the rows into most cells. */
  static final Comparator<Candidate> FIT =
      Comparator.<Candidate>comparingInt(candidate -> candidate.header().map(Cells::size).orElse(0))
          .thenComparingInt(candidate -> candidate.top().cells());

  /** The first to recognise a file reads it. */
  private static final List<TableFormat> FORMATS =
      List.of(new ParquetFormat(), new WorkbookFormat(), new JsonFormat(), new CsvFormat());

  private Survey() {}

  /** Every way in which this file might be a table. */
  public static List<TableFile> tablesOf(InputFile file, String encoding) throws IOException {
    for (TableFormat format : FORMATS) {
      if (format.recognises(file)) {
        return format.tables(file, encoding);
      }
    }
    return List.of();
  }

  /**
   * Finds the tables of a roster or a retired list: one, unless several sheets were named.
   *
   * @throws Refusal if the file is no table
   */
  public static List<FoundTable> of(InputFile file, Role role, ReadOptions options)
      throws IOException {
    List<Partition> partitions = Partition.above(file);
    Header folderKeys = new Header(partitions.stream().map(Partition::key).toList());
    IOFunction<TableFile, Candidate> look =
        table -> {
          Sample top = Sample.of(table);
          boolean isAllData =
              role == Role.ROSTER
                  && options.settings().has(Setting.NO_HEADER)
                  && !table.namesItsColumns();
          Sample mayName = isAllData ? top.first(0) : table.namesItsColumns() ? top.first(1) : top;
          return new Candidate(table, top, mayName.header(role, options, folderKeys));
        };
    List<TableFile> all = tablesOf(file, ReadOptions.encoding(options.settings()));
    if (all.isEmpty()) {
      throw new Refusal(file.name() + " has no sheets. Export it again.");
    }
    List<Candidate> chosen = new ArrayList<>();
    if (all.stream().allMatch(table -> table.part().isPresent())) {
      chosen.addAll(Sheets.among(all, role, options, look));
    } else {
      for (TableFile table : all) {
        chosen.add(look.apply(table));
      }
      Candidate fittest = Collections.max(chosen, FIT);
      // If no separator cuts a row, one that fails on it is the file's own.

      for (Candidate other : chosen) {
        if (fittest.header().isEmpty()
            && other.top().failure() != null
            && fittest.top().cells() == fittest.top().rows().size()) {
          throw other.top().failure();
        }
      }
      chosen.retainAll(List.of(fittest));
    }
    if (chosen.get(0).header().isEmpty() && !options.settings().has(Setting.NO_HEADER)) {
      for (TableFile table : all.get(0).part().isPresent() ? List.of(chosen.get(0).table()) : all) {
        Sample.checkForLateHeader(table, role, options);
      }
    }
    return chosen.stream()
        .map(best -> found(best, partitions, role, options).filledBy(role, options.settings()))
        .toList();
  }

  private static FoundTable found(
      Candidate best, List<Partition> partitions, Role role, ReadOptions options) {
    if (best.top().failure() != null) {
      throw best.top().failure();
    }
    Cells own = best.header().orElseGet(() -> missingHeader(best, role, options));
    Cells header =
        best.table().namesItsColumns() || own.line() <= BY_PLACE
            ? own
            : HeaderBands.joined(own, best.top().rows());
    PartitionedTable folders =
        PartitionedTable.of(best.table(), header, partitions, options.today());
    Header names = new Header((partitions.isEmpty() ? header : folders.extend(header)).texts());
    return new FoundTable(
        partitions.isEmpty() ? best.table() : folders,
        header.line(),
        names,
        best.top().above(own),
        Set.copyOf(
            names.matching(
                column -> role == Role.ROSTER && folders.datesTheRoster(column, options))),
        List.of());
  }

  /**
   * A header for a bare list of ids or for columns by place, or else the row whose columns will be
   * asked about.
   */
  private static Cells missingHeader(Candidate best, Role role, ReadOptions options) {
    Sample top = best.top();
    String name = best.table().name();
    if (top.rows().isEmpty()) {
      throw new Refusal(
          name
              + " is empty: it has not even a header. If the export failed, run it again. If it should list nobody, give it a header.");
    }
    if (best.table().namesItsColumns()) {
      return top.rows().get(0);
    }
    if (role == Role.RETIRED
        && top.isBareList()
        && !options.settles(Field.RETIRED_ID)
        && top.rows().stream().allMatch(row -> row.filled() == 1)) {
      return new TextCells(NO_HEADER, List.of("id"));
    }
    if (options.settings().has(Setting.NO_HEADER)) {
      int width = top.rows().stream().mapToInt(Cells::size).max().orElseThrow();
      return new TextCells(
          BY_PLACE, IntStream.rangeClosed(1, width).mapToObj(place -> "column " + place).toList());
    }
    return top.likeliestHeader(options)
        .orElseThrow(
            () ->
                new Refusal(
                    List.of(
                        ProblemKind.NO_HEADER.question(
                            name + " has no header in its first " + Sample.HEADER_ROWS + " rows",
                            Stream.empty()))));
  }
}
