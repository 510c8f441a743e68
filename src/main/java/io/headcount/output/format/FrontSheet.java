package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Caveats;
import io.headcount.diagnostics.Summary;
import io.headcount.output.report.GroupLevels;
import io.headcount.question.ResultRow;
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

/** What a workbook opens on: the result as a few tables that are ready to send on. */
final class FrontSheet {

  /** Of one period. Nobody reads more, and they are held until the end. */
  private static final int MOST_ROWS = 100_000;

  private static final int MOST_VALUES_ACROSS = 200;
  private static final String TOTAL = "Total";

  private final OutputPlan.Cover cover;
  private final List<Column> columns;

  /** Where a row's group begins, after any period. */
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
    if (latest.size() <= MOST_ROWS) {
      latest.add(row);
    }
    last = row;
  }

  void write(Summary summary, boolean problemsHoldIds, SheetPage page) throws IOException {
    String day = Caveats.inWords(LocalDate.ofEpochDay(summary.day()));
    page.title(
        cover.title(),
        cover.from() == null ? "On " + day : Caveats.inWords(cover.from()) + " to " + day);
    Caveats.of(summary).forEach(page::note);
    if (problemsHoldIds) {
      page.note("The sheet Problems names people by their ids.");
    }
    if (!periods.isEmpty()) {
      page.table(
          "Everybody counted, period by period",
          figures(0, columns),
          periods.stream().map(cells -> figures(0, cells)).toList(),
          null);
    }
    if (last == null) {
      page.note("The result has no rows.");
    } else if (latest.size() > MOST_ROWS) {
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
      page.table(
          down < levels.width() ? "By " + columns.get(label).heading() + when : "",
          figures(label, columns),
          latest.stream()
              .filter(row -> levels.own(row).size() == down + 1)
              .map(row -> figures(label, row.cells()))
              .toList(),
          sums);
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

  /** Heads add up, which rates, moves and rounded FTE do not. */
  private void crossTable(
      List<ResultRow> groups, int down, int across, int heads, String when, SheetPage page) {
    Map<String, Map<String, Long>> lines = new LinkedHashMap<>();
    Map<String, Long> sums = new LinkedHashMap<>();
    for (ResultRow row : groups) {
      List<@Nullable String> cells = row.cells();
      String value = Objects.toString(cells.get(across));
      long people = Long.parseLong(Objects.toString(cells.get(heads)));
      lines
          .computeIfAbsent(Objects.toString(cells.get(down)), none -> new HashMap<>())
          .merge(value, people, Long::sum);
      sums.merge(value, people, Long::sum);
    }
    String heading =
        columns.get(heads).heading()
            + ", by "
            + columns.get(down).heading()
            + " and "
            + columns.get(across).heading()
            + when;
    if (sums.size() > MOST_VALUES_ACROSS) {
      page.note(heading + ": too many values to set across. They are on the sheet Counts.");
      return;
    }
    List<String> values = new ArrayList<>(sums.keySet());
    if (IntStream.range(1, groups.size())
        .noneMatch(
            at -> defiesAlphabet(groups.get(at - 1).cells(), groups.get(at).cells(), across))) {
      Collections.sort(values);
    }
    List<Column> headings = new ArrayList<>(List.of(columns.get(down)));
    Stream.concat(values.stream(), Stream.of(TOTAL))
        .forEach(value -> headings.add(new Column(value, Column.Kind.WHOLE_NUMBER)));
    page.table(
        heading,
        headings,
        lines.entrySet().stream()
            .map(line -> line(line.getKey(), values, line.getValue()))
            .toList(),
        line(TOTAL, values, sums));
  }

  /** Bands do, and so keep the order that they came in. */
  private static boolean defiesAlphabet(
      List<@Nullable String> one, List<@Nullable String> next, int column) {
    return one.subList(0, column).equals(next.subList(0, column))
        && Objects.toString(one.get(column)).compareTo(Objects.toString(next.get(column))) > 0;
  }

  private static List<@Nullable String> line(
      String label, List<String> values, Map<String, Long> people) {
    List<@Nullable String> cells = new ArrayList<>(List.of(label));
    values.forEach(value -> cells.add(people.getOrDefault(value, 0L).toString()));
    cells.add(Long.toString(people.values().stream().mapToLong(Long::longValue).sum()));
    return cells;
  }

  /** What stands in one column of text, and in those of numbers. */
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
