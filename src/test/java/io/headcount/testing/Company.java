package io.headcount.testing;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Random histories, and their count by a method that shares no code with the product: for each
 * person and day, look up the row that started last.
 *
 * @param rows in the order of the input
 */
public record Company(
    List<Line> rows,
    List<Leaver> leavers,
    boolean hasEndColumn,
    boolean mayConflict,
    boolean lastDayCounts) {

  public static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
  public static final int DAYS = 100;
  public static final List<String> DEPARTMENTS = List.of("Sales", "R&D, Seoul", "인사팀", "Legal");

  /** A null date is an empty cell. */
  public record Line(
      int id, String dept, LocalDate start, LocalDate end, boolean gone, boolean staff) {}

  public record Leaver(int id, LocalDate date) {}

  public Company movedBy(long days) {
    UnaryOperator<LocalDate> move = date -> date == null ? null : date.plusDays(days);
    return new Company(
        rows.stream()
            .map(
                row ->
                    new Line(
                        row.id(),
                        row.dept(),
                        move.apply(row.start()),
                        move.apply(row.end()),
                        // A status that contradicts the end would be asked about.
                        row.end() == null
                            ? row.gone()
                            : move.apply(row.end()).isBefore(LocalDate.now(ZoneId.systemDefault())),
                        row.staff()))
            .toList(),
        leavers.stream().map(leaver -> new Leaver(leaver.id(), move.apply(leaver.date()))).toList(),
        hasEndColumn,
        mayConflict,
        lastDayCounts);
  }

  /** The options that read the files as {@link #departmentOn} reads the rows. */
  public List<String> readingOptions() {
    return List.of(
        "--only", "type=staff", "--end-date", lastDayCounts ? "last-day" : "first-day-gone");
  }

  /** Writes the folders "roster" and "retired", and returns the options that count them. */
  public List<Object> write(Folder folder) {
    for (int part = 0; part < 3; part++) {
      folder.file("roster/" + part + ".csv", rosterPart(part, 3));
      folder.file("retired/" + part + ".csv", retiredPart(part, 3));
    }
    List<Object> options =
        new ArrayList<>(
            List.of(
                "--employees",
                folder.path("roster"),
                "--retired",
                folder.path("retired"),
                "--allow-unmatched",
                "--duplicates",
                mayConflict ? "latest" : "refuse"));
    options.addAll(readingOptions());
    return options;
  }

  public String rosterPart(int part, int parts) {
    return "id,dept,status,type,start_date"
        + (hasEndColumn ? ",end_date\n" : "\n")
        + share(rows, part, parts).stream()
            .map(
                row ->
                    "E"
                        + row.id()
                        + ",\""
                        + row.dept()
                        + "\","
                        + (row.gone() ? "Terminated," : "Active,")
                        + (row.staff() ? "staff," : "temp,")
                        + Objects.toString(row.start(), "")
                        + (hasEndColumn ? "," + Objects.toString(row.end(), "") : ""))
            .collect(joining("\n"));
  }

  public String retiredPart(int part, int parts) {
    return "id,end_date\n"
        + share(leavers, part, parts).stream()
            .map(leaver -> "e" + leaver.id() + "," + Objects.toString(leaver.date(), ""))
            .collect(joining("\n"));
  }

  public Set<Integer> ids() {
    return rows.stream().map(Line::id).collect(Collectors.toSet());
  }

  public Optional<String> departmentOn(int id, LocalDate day) {
    return rowOn(id, day).filter(Line::staff).map(Line::dept);
  }

  public boolean employs(int id, LocalDate day) {
    return rowOn(id, day).isPresent();
  }

  /** The row under which a person is employed on a day, filtered out or not. */
  private Optional<Line> rowOn(int id, LocalDate day) {
    Line latest = null;
    for (Line row : rows) {
      if (row.id() == id
          && !start(row).isAfter(day)
          && (latest == null || !start(row).isBefore(start(latest)))) {
        latest = row;
      }
    }
    if (latest == null || isGap(latest)) {
      return Optional.empty();
    }
    LocalDate start = start(latest);
    LocalDate next = next(latest).map(Company::start).orElse(LocalDate.MAX);
    List<LocalDate> retired =
        leavers.stream()
            .filter(leaver -> leaver.id() == id)
            .map(Leaver::date)
            .filter(date -> date == null || !date.isBefore(start))
            .toList();
    boolean gone =
        retired.stream().anyMatch(date -> date == null || isOver(date, day))
            || (latest.end() == null
                ? latest.gone() && retired.stream().noneMatch(date -> date.isBefore(next))
                : !meetsNext(latest) && !endsBeforeAWeekend(latest) && isOver(latest.end(), day));
    return gone ? Optional.empty() : Optional.of(latest);
  }

  /** The person's rows in time; of those with one start, the last in the input. */
  private List<Line> career(int id) {
    SortedMap<LocalDate, Line> byStart = new TreeMap<>();
    rows.stream().filter(row -> row.id() == id).forEach(row -> byStart.put(start(row), row));
    return List.copyOf(byStart.values());
  }

  private Optional<Line> next(Line row) {
    return career(row.id()).stream().filter(other -> start(other).isAfter(start(row))).findFirst();
  }

  private boolean meetsNext(Line row) {
    return next(row)
        .filter(next -> row.end() == null || !start(next).isAfter(row.end().plusDays(1)))
        .isPresent();
  }

  private boolean endsBeforeAWeekend(Line row) {
    LocalDate gone = row.end().plusDays(lastDayCounts ? 1 : 0);
    return next(row)
        .filter(
            next -> gone.datesUntil(start(next)).allMatch(day -> day.getDayOfWeek().getValue() > 5))
        .isPresent();
  }

  /**
   * Whether gone rows, this one among them, run without a break from one present row to another.
   */
  private boolean isGap(Line row) {
    List<Line> career = career(row.id());
    int from = career.indexOf(row);
    int to = from;
    while (from >= 0 && career.get(from).gone()) {
      from--;
    }
    while (to < career.size() && career.get(to).gone()) {
      to++;
    }
    return row.gone()
        && from >= 0
        && to < career.size()
        && career.subList(from, to).stream().allMatch(this::meetsNext);
  }

  public SortedMap<String, Long> countOn(LocalDate day) {
    SortedMap<String, Long> counts = new TreeMap<>();
    rows.stream().filter(Line::staff).forEach(row -> counts.put(row.dept(), 0L));
    ids().forEach(id -> departmentOn(id, day).ifPresent(dept -> counts.merge(dept, 1L, Long::sum)));
    return counts;
  }

  /** Compares each day with the one before. The keys read "hired Sales", "out Legal" and so on. */
  public Map<String, Long> movesIn(LocalDate first, LocalDate last) {
    Set<LocalDate> days = first.datesUntil(last.plusDays(1)).collect(Collectors.toSet());
    Map<String, Long> moves = new HashMap<>();
    for (int id : ids()) {
      for (LocalDate day : first.datesUntil(last.plusDays(2)).toList()) {
        Optional<Line> was = rowOn(id, day.minusDays(1));
        boolean employed = rowOn(id, day).isPresent();
        Optional<String> before = departmentOn(id, day.minusDays(1));
        Optional<String> now = departmentOn(id, day);
        if (before.isPresent()
            && !before.equals(now)
            && days.contains(employed ? day : leavingDate(was.get(), day))) {
          moves.merge((employed ? "out " : "left ") + before.get(), 1L, Long::sum);
        }
        if (now.isPresent() && !before.equals(now) && days.contains(day)) {
          moves.merge((was.isEmpty() ? "hired " : "in ") + now.get(), 1L, Long::sum);
        }
      }
    }
    return moves;
  }

  /** The day before the first day gone, if that is the date that the input gives. */
  private LocalDate leavingDate(Line row, LocalDate firstDayGone) {
    LocalDate lastDay = firstDayGone.minusDays(1);
    return lastDay.equals(row.end()) || leavers.contains(new Leaver(row.id(), lastDay))
        ? lastDay
        : firstDayGone;
  }

  public static String asRecords(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> "EmployeeLeft(" + count.getKey() + "," + count.getValue() + ")\n")
        .collect(joining());
  }

  private boolean isOver(LocalDate end, LocalDate day) {
    return lastDayCounts ? day.isAfter(end) : !day.isBefore(end);
  }

  private static LocalDate start(Line row) {
    return row.start() == null ? LocalDate.MIN : row.start();
  }

  private static <T> List<T> share(List<T> all, int part, int parts) {
    return all.subList(all.size() * part / parts, all.size() * (part + 1) / parts);
  }
}
