package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Caveats;
import io.headcount.diagnostics.Notes;
import io.headcount.output.report.GroupLevels;
import io.headcount.question.ResultRow;
import io.headcount.rules.row.Groups;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sheet on which a workbook opens: the result as a few tables that are ready to share. */
final class FrontSheet {

  /** A period's rows are held in memory until the end, and nobody would read more than these. */
  private static final int MAX_ROWS = 100_000;

  private static final int MAX_VALUES_ACROSS = 200;
  private static final String TOTAL = "Total";

  private final OutputPlan.Cover cover;
  private final List<Column> columns;

  /** The column at which a row's group begins: 1 if rows begin with their period, else 0. */
  private final int group;

  private final List<ResultRow> latest = new ArrayList<>();
  private final List<List<@Nullable String>> periods = new ArrayList<>();
  private @Nullable ResultRow last;

  FrontSheet(OutputPlan.Cover cover, List<Column> columns) {
    this.cover = cover;
    this.columns = columns;
    this.group = cover.from() == null ? 0 : 1;
  }

  /** Rows come period by period, and each period ends with the total of everybody. */
  void add(ResultRow row) {
    if (group > 0) {
      if (last == null || !period(last).equals(period(row))) {
        latest.clear();
        periods.add(row.cells());
      }
      periods.set(periods.size() - 1, row.cells());
    }
    if (latest.size() <= MAX_ROWS) {
      latest.add(row);
    }
    last = row;
  }

  void write(Notes notes, SheetPage page) throws IOException {
    String day = Caveats.inWords(LocalDate.ofEpochDay(notes.day()));
    LocalDate from = cover.from();
    page.title(cover.title(), from == null ? "On " + day : Caveats.inWords(from) + " to " + day);
    notes.caveats().forEach(caveat -> page.note(caveat.sentence()));
    if (!periods.isEmpty()) {
      List<List<@Nullable String>> rows = periods.stream().map(cells -> figures(0, cells)).toList();
      page.table("Everybody counted, period by period", figures(0, columns), rows, null);
    }
    if (last == null) {
      page.note("The result has no rows.");
    } else if (latest.size() > MAX_ROWS) {
      page.note("The rows are too many to show here. They are on the sheet Counts.");
    } else if (last.group().isEmpty()) {
      page.table("", columns, latest.stream().map(ResultRow::cells).toList(), null);
    } else {
      groups(last, page);
    }
    page.finish();
  }

  private void groups(ResultRow total, SheetPage page) {
    GroupLevels levels = GroupLevels.of(latest, cover.totals(), total.group().size());
    int down = levels.top();
    String when = group == 0 ? "" : ", " + period(total);
    if (down < levels.width() || group == 0) {
      int label = group + Math.min(down, levels.width() - 1);
      List<@Nullable String> sums = figures(label, total.cells());
      sums.set(0, TOTAL);
      String heading = down < levels.width() ? "By " + columns.get(label).heading() + when : "";
      Stream<ResultRow> rows = latest.stream().filter(row -> levels.own(row).size() == down + 1);
      List<List<@Nullable String>> cells = rows.map(row -> figures(label, row.cells())).toList();
      page.table(heading, figures(label, columns), cells, sums);
    }
    List<ResultRow> groups = latest.stream().filter(levels::isGroup).toList();
    for (int across = down + 1; across < levels.width(); across++) {
      for (int heads = 0; heads < columns.size(); heads++) {
        if (columns.get(heads).numeric() && cover.heads().contains(columns.get(heads).name())) {
          crossTable(groups, group + down, group + across, heads, when, page);
        }
      }
    }
  }

  /** Only head counts get a cross table, because rates, moves and rounded FTE do not add up. */
  private void crossTable(
      List<ResultRow> groups, int down, int across, int heads, String when, SheetPage page) {
    Map<String, Map<String, Long>> lines = new LinkedHashMap<>();
    Map<String, Long> sums = new LinkedHashMap<>();
    for (ResultRow row : groups) {
      List<@Nullable String> cells = row.cells();
      String value = Objects.toString(cells.get(across));
      long people = Long.parseLong(Objects.toString(cells.get(heads)));
      String label = Objects.toString(cells.get(down));
      lines.computeIfAbsent(label, none -> new HashMap<>()).merge(value, people, Long::sum);
      sums.merge(value, people, Long::sum);
    }
    String by = columns.get(down).heading() + " and " + columns.get(across).heading();
    String heading = columns.get(heads).heading() + ", by " + by + when;
    if (sums.containsKey(Groups.OTHER) && across > down + 1) {
      page.note(
          heading + ": pooled values cannot be added up. The groups are on the sheet Counts.");
      return;
    }
    if (sums.size() > MAX_VALUES_ACROSS) {
      page.note(heading + ": too many values to set across. They are on the sheet Counts.");
      return;
    }
    List<String> values = new ArrayList<>(sums.keySet());
    if (isAlphabetical(groups, across)) {
      Collections.sort(values);
    }
    List<Column> headings = new ArrayList<>(List.of(columns.get(down)));
    Stream.concat(values.stream(), Stream.of(TOTAL))
        .forEach(value -> headings.add(new Column(value, Column.Kind.WHOLE_NUMBER)));
    List<List<@Nullable String>> rows = new ArrayList<>();
    lines.forEach((label, people) -> rows.add(line(label, values, people)));
    List<@Nullable String> total = line(TOTAL, values, sums);
    // A value that a line has pooled is not known there, and so has no total either.
    int at = 0;
    for (Map<String, Long> people : lines.values()) {
      for (int value = 0; value < values.size() && people.containsKey(Groups.OTHER); value++) {
        if (!people.containsKey(values.get(value))) {
          rows.get(at).set(value + 1, null);
          total.set(value + 1, null);
        }
      }
      at++;
    }
    page.table(heading, headings, rows, total);
  }

  /** Bands are not in alphabetical order, and must keep the order in which they came. */
  private static boolean isAlphabetical(List<ResultRow> groups, int column) {
    for (int at = 1; at < groups.size(); at++) {
      List<@Nullable String> one = groups.get(at - 1).cells();
      List<@Nullable String> next = groups.get(at).cells();
      if (one.subList(0, column).equals(next.subList(0, column))
          && Objects.toString(one.get(column)).compareTo(Objects.toString(next.get(column))) > 0) {
        return false;
      }
    }
    return true;
  }

  private static List<@Nullable String> line(
      String label, List<String> values, Map<String, Long> people) {
    List<@Nullable String> cells = new ArrayList<>(List.of(label));
    values.forEach(value -> cells.add(people.getOrDefault(value, 0L).toString()));
    cells.add(Long.toString(people.values().stream().mapToLong(Long::longValue).sum()));
    return cells;
  }

  /** Keeps the cell in the column {@code label}, and those in numeric columns. */
  private <T extends @Nullable Object> List<T> figures(int label, List<T> cells) {
    return IntStream.range(0, columns.size())
        .filter(at -> at == label || columns.get(at).numeric())
        .mapToObj(cells::get)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String period(ResultRow row) {
    return Objects.toString(row.cells().get(0));
  }
}
