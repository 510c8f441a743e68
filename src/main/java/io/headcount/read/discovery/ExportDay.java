package io.headcount.read.discovery;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.StatusColumn;
import io.headcount.read.rows.RosterReader;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.judge.Judge;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the day that an export tells of, where the user has not given it. */
public final class ExportDay {

  private ExportDay() {}

  /**
   * The one whole date that each table has in its file's name or in its title, unless it lies
   * ahead.
   */
  public static Optional<LocalDate> namedIn(FoundInput roster, ReadOptions options)
      throws IOException {
    Set<LocalDate> all = new HashSet<>();
    for (FoundTable table : roster.tables()) {
      List<LocalDate> own = new ArrayList<>();
      for (String text : nameAndTitle(table)) {
        own.addAll(SnapshotDates.wholeDatesIn(text, options.dates()));
      }
      all.addAll(own);
      if (own.isEmpty() || all.size() > 1) {
        return Optional.empty();
      }
    }
    return all.stream().filter(day -> !day.isAfter(options.today())).findFirst();
  }

  /**
   * Whether a row shows that the file was written after the day that it is read for. It does if it
   * has since started, too long after that day for an agreed hire, or is gone by an exit since.
   */
  public static boolean isContradictedBy(SurveyedFile file) throws IOException {
    Layout layout = file.layout();
    int day = Days.of(layout.options().knownOn());
    int today = Days.of(layout.options().today());
    StatusColumn status = layout.status();
    List<Integer> starts = new ArrayList<>();
    if (day + Judge.DAYS_OF_NOTICE < today) {
      Stream.of(Field.START, Field.REHIRE, Field.VALID_FROM)
          .map(layout::all)
          .forEach(starts::addAll);
    }
    List<Integer> ends = status == null || day == today ? List.of() : layout.all(Field.END);
    PossibleDates dates = new PossibleDates(layout.options().dates().withSerials(true));
    Memo<Span> days =
        new Memo<>(cell -> dates.of(cell).filter(any -> any.first() <= today).orElse(Span.ANY_DAY));
    Predicate<Cells> fits =
        row -> {
          boolean isAgreedHire = status != null && status.isNotYet(row.text(status.column()));
          for (int column : isAgreedHire ? List.<Integer>of() : starts) {
            if (days.of(row.dateText(column)).first() > day + Judge.DAYS_OF_NOTICE) {
              return false;
            }
          }
          for (int column : ends) {
            if (days.of(row.dateText(column)).first() > day + 1
                && isGone(row, requireNonNull(status))) {
              return false;
            }
          }
          return true;
        };
    return !(starts.isEmpty() && ends.isEmpty()) && !file.found().readWhile(fits);
  }

  /**
   * The first end date that has passed for somebody who is present, and that no leaver's end or
   * start comes long after. An export of that day would have no such contradiction.
   */
  public static Optional<LocalDate> latestPossible(SurveyedFile file) throws IOException {
    Layout layout = file.layout();
    int today = Days.of(layout.options().knownOn());
    NavigableSet<Integer> ends = new TreeSet<>();
    int[] earliest = {Days.ALWAYS};
    RosterReader reader = new RosterReader(file, Span.NO_DAY, new TaskReport(false));
    Consumer<Row> see =
        row -> {
          if (row.end() < today && row.status() == Status.PRESENT) {
            ends.add(row.end());
          } else if (row.end() < today && row.status() == Status.GONE) {
            earliest[0] = Math.max(earliest[0], row.end());
          }
          if (row.start() != Days.ALWAYS && row.start() <= today) {
            earliest[0] = Math.max(earliest[0], row.start() - Judge.DAYS_OF_NOTICE);
          }
        };
    file.found().forEach(cells -> reader.read(cells, 0, see));
    return Optional.ofNullable(ends.ceiling(earliest[0])).map(LocalDate::ofEpochDay);
  }

  private static boolean isGone(Cells row, StatusColumn status) {
    return status.read(row.text(status.column())).equals(Optional.of(Status.GONE));
  }

  private static List<String> nameAndTitle(FoundTable table) throws IOException {
    List<String> texts = new ArrayList<>(List.of(table.table().file().path().getName()));
    if (table.headerLine() > 1) {
      try (TableReader rows = table.table().open()) {
        for (Cells row = rows.next();
            row != null && row.line() < table.headerLine();
            row = rows.next()) {
          texts.addAll(TextCells.shortened(row).texts());
        }
      }
    }
    return texts;
  }
}
