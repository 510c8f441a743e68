package io.headcount.ui;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.headcount.output.format.SafeCsv;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A figure of the report that was clicked on. Its people are lines of the run's own list of people.
 *
 * @param statistic the figure's name in the report, such as {@code hired}
 * @param group its values by their place in a group; a place that is missing stands for all
 * @param from the first day of a movement
 * @param to the last day of a movement, or the day of a head count; empty for the day of the job
 * @param shown the columns to add, such as the name
 */
record Figure(
    Job job,
    String statistic,
    Map<Integer, String> group,
    String from,
    String to,
    List<String> shown) {
  private static final int MOST_ROWS = 1000;

  /**
   * The lines of a list that a figure counts: those with this cell in a column, in the group that
   * begins at another.
   */
  private record Lines(Command command, String column, String cell, String groupColumn) {}

  Reply people(Uploads uploads, Results results, Runner runner)
      throws IOException, InterruptedException {
    Lines lines =
        switch (statistic) {
          case "count", "last_day_count" ->
              new Lines(Command.COUNT, "state", Fate.COUNTED.toString(), "dept");
          case "hired", "left" -> new Lines(Command.TREND, "movement", statistic, "dept");
          case "voluntary" -> new Lines(Command.TREND, "voluntary", "1", "dept");
          case "only_first" -> new Lines(Command.COMPARE, "difference", statistic, "first_dept");
          case "only_second" -> new Lines(Command.COMPARE, "difference", statistic, "second_dept");
          case "moved_out" -> new Lines(Command.COMPARE, "difference", "moved", "first_dept");
          case "moved_in" -> new Lines(Command.COMPARE, "difference", "moved", "second_dept");
          default -> throw new UsageError("That figure has no list of people.");
        };
    Path list = results.newFolder().resolve("people.csv");
    List<Option> more = new ArrayList<>(List.of(Setting.PEOPLE.to(list)));
    shown.stream().map(Setting.PEOPLE_COLUMN::to).forEach(more::add);
    if (lines.command() == Command.TREND) {
      more.addAll(
          List.of(Setting.FROM.to(LocalDate.parse(from)), Setting.TO.to(LocalDate.parse(to))));
    } else if (!to.isEmpty()) {
      more.add(Setting.AS_OF.to(LocalDate.parse(to)));
    }
    // A budget may not cover these days, and says nothing of who the people are.
    Settings settings =
        job.as(lines.command())
            .settings(uploads::pathOf)
            .keeping(option -> option.setting().topic() != Setting.Topic.PLAN);
    return runner.run(lines.command(), settings.with(more), summary -> read(list, lines));
  }

  private Reply read(Path list, Lines lines) throws IOException {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder().detectBomHeader(true).ofCsvRecord(list)) {
      Iterator<CsvRecord> records = reader.iterator();
      List<String> header = records.next().getFields();
      int tested = header.indexOf(lines.column());
      int groupStart = header.indexOf(lines.groupColumn());
      // The names come right after the id, and the cell that all these lines share is left out.
      List<Integer> columns =
          IntStream.range(0, header.size())
              .filter(at -> at != tested && !header.get(at).equals("other_dept"))
              .boxed()
              .sorted(
                  Comparator.comparing(
                      at ->
                          header.get(at).equals("id") ? 0 : shown.contains(header.get(at)) ? 1 : 2))
              .toList();
      List<List<String>> rows = new ArrayList<>();
      long count = 0;
      while (records.hasNext()) {
        List<String> cells = records.next().getFields();
        boolean isInGroup =
            group.entrySet().stream()
                .allMatch(
                    value ->
                        Groups.areSame(
                            cells.get(groupStart + value.getKey()),
                            SafeCsv.asText(value.getValue())));
        if (isInGroup && cells.get(tested).equals(lines.cell()) && count++ < MOST_ROWS) {
          rows.add(columns.stream().map(cells::get).toList());
        }
      }
      return new Reply.People(
          "people", columns.stream().map(header::get).map(this::heading).toList(), rows, count);
    }
  }

  private String heading(String name) {
    return shown.contains(name)
        ? name
        : Text.capitalized(name.replaceFirst("(?<![^_])dept$", "department").replace('_', ' '));
  }
}
