package io.headcount.read.discovery;

import io.headcount.read.discovery.PlanColumns.Kind;
import io.headcount.read.discovery.PlanMonths.When;
import io.headcount.read.format.Cells;
import io.headcount.rules.BadRow;
import io.headcount.rules.Groups;
import io.headcount.rules.Plan;
import io.headcount.rules.Text;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each of a plan's numbers its group and month, and adds up those that share both. */
final class PlanLines {
  private record Place(String group, @Nullable YearMonth month) {}

  private record Sum(Place place, boolean isFte) {}

  private record Part(Sum sum, List<String> details) {}

  private record Source(long line, int column) {}

  private record Measured(@Nullable YearMonth month, boolean isFte) {}

  private record Run(String group, List<String> details, int year, boolean isFte) {}

  private final PlanTable table;
  private final PlanColumns columns;
  private final PlanMonths months;
  private final List<String> missing;
  private final When title;
  private final List<Integer> times;
  private final List<Integer> details;
  private final Map<Place, List<String>> places = new LinkedHashMap<>();
  private final Map<String, List<String>> spellings = new HashMap<>();
  private final Map<Sum, BigDecimal> sums = new HashMap<>();
  private final Map<Part, Source> parts = new HashMap<>();
  private final Set<Measured> measured = new HashSet<>();
  private final Map<Run, Integer> lastMonths = new HashMap<>();
  private final Set<Integer> ofFiscalYear = new HashSet<>();
  private int length;

  /**
   * @param missing the names of the group's columns, if the file lacks all
   */
  PlanLines(PlanTable table, PlanColumns columns, PlanMonths months, List<String> missing) {
    this.table = table;
    this.columns = columns;
    this.months = months;
    this.missing = missing;
    title = PlanMonths.inTitle(table.title());
    times = columns.of(Kind.TIME);
    details = columns.of(Kind.DETAIL);
  }

  void add(
      Cells row, int column, Optional<When> across, @Nullable BigDecimal number, boolean isFte) {
    List<String> group;
    try {
      group =
          columns.groups.values().stream()
              .map(at -> Groups.spelling(Groups.clean(row.text(at))))
              .toList();
    } catch (BadRow bad) {
      throw table.refusal(row, bad.getMessage() + ". Correct or delete the row.");
    }
    String key = Groups.key(Groups.of(group));
    List<String> own =
        details.stream().map(at -> Text.fold(Text.singleSpaced(row.text(at)))).toList();
    YearMonth month =
        month(row, column, across, new Run(key, own, across.map(When::year).orElse(0), isFte));
    Sum sum = new Sum(new Place(key, month), isFte);
    if (!missing.isEmpty() && sums.containsKey(sum) && !parts.containsKey(new Part(sum, own))) {
      throw table.refusal(
          table.header().faultOf(missing.get(0)) + " Give that name to the column of groups.");
    }
    Source other = parts.put(new Part(sum, own), new Source(row.line(), column));
    if (other != null) {
      String whose =
          (group.isEmpty() ? "the plan" : Text.quote(String.join(", ", group)))
              + (month == null ? "" : " in " + month);
      List<Integer> unsure = columns.of(Kind.UNSURE);
      throw table.refusal(
          row,
          other.line() == row.line()
              ? "both "
                  + columns.names(List.of(other.column(), column))
                  + " have a number for "
                  + whose
                  + ". Keep one column."
              : table.file().unit()
                  + " "
                  + other.line()
                  + " has a number for "
                  + whose
                  + " too, and "
                  + (unsure.isEmpty()
                      ? "nothing tells the two apart"
                      : "it is not sure whether "
                          + columns.names(unsure)
                          + " names parts or versions")
                  + ". Keep one row for it.");
    }
    places.putIfAbsent(sum.place(), spellings.computeIfAbsent(key, first -> group));
    sums.merge(sum, number == null ? BigDecimal.ZERO : number, BigDecimal::add);
    if (number != null) {
      measured.add(new Measured(month, isFte));
    }
  }

  /** Without the months that have no number. */
  List<Plan.Line> all() {
    if (!ofFiscalYear.isEmpty() && ofFiscalYear.size() < 12) {
      throw table.refusal(
          "its year is a fiscal one, so the year of each month is not sure. Write the months like Jan 2025.");
    }
    List<Plan.Line> lines = new ArrayList<>();
    places.forEach(
        (place, group) ->
            lines.add(new Plan.Line(group, place.month(), sum(place, false), sum(place, true))));
    lines.removeIf(line -> line.heads() == null && line.fte() == null);
    if (lines.isEmpty()) {
      throw table.refusal("the plan has no numbers.");
    }
    return List.copyOf(lines);
  }

  List<String> reading() {
    List<String> said = new ArrayList<>();
    TreeSet<YearMonth> all = new TreeSet<>();
    measured.forEach(one -> Optional.ofNullable(one.month()).ifPresent(all::add));
    if (!all.isEmpty()) {
      said.add(
          "for "
              + all.first()
              + (all.size() > 1 ? " to " + all.last() : "")
              + (length == 1
                  ? ""
                  : ", each " + (length == 3 ? "quarter" : "year") + " as its last month"));
    }
    if (parts.size() > sums.size()) {
      said.add("added up over " + columns.names(details));
    }
    return said;
  }

  private @Nullable BigDecimal sum(Place place, boolean isFte) {
    BigDecimal sum = sums.getOrDefault(new Sum(place, isFte), BigDecimal.ZERO).stripTrailingZeros();
    return measured.contains(new Measured(place.month(), isFte))
        ? sum.setScale(Math.max(0, sum.scale()))
        : null;
  }

  private @Nullable YearMonth month(Cells row, int column, Optional<When> across, Run run) {
    When when = null;
    for (int at : times) {
      When cell = months.inCell(row.text(at), table.header().name(at));
      if (cell == null) {
        throw table.refusal(
            row,
            Text.quote(row.text(at))
                + " in column "
                + table.name(at)
                + " is no month. Write it like 2025-01.");
      }
      if (when != null && when.length() == cell.length() && when.month() != cell.month()) {
        throw table.refusal(
            row, columns.names(times) + " give different months. Keep one of the columns.");
      }
      when = when == null ? cell : when.and(cell);
    }
    boolean rowHasYear = when != null && when.year() != PlanMonths.UNKNOWN;
    boolean rowIsFiscal = when != null && when.isFiscal();
    when = when == null ? across.orElse(null) : across.map(when::and).orElse(when);
    if (when == null) {
      return null;
    }
    When named = months.inName(table.header().names().get(column));
    boolean borrowsYear =
        !rowHasYear
            && (named == null
                || named.year() == PlanMonths.UNKNOWN
                || named.length() > when.length());
    when = when.and(title);
    String fault = null;
    if (when.month() == PlanMonths.UNKNOWN) {
      fault = " reads as two dates. Say which with --date-order.";
    } else if (rowIsFiscal || (when.length() > 1 && (when.isFiscal() || title.isFiscal()))) {
      fault = " is of a fiscal year, whose months are not sure. Write the month, like Mar 2025.";
    } else if (when.year() == PlanMonths.UNKNOWN) {
      fault = " has no year, and the title does not name just one. Write it like Jan 2025.";
    } else if (length != 0 && length != when.length()) {
      fault = " stands among periods of another length. Keep only months, quarters or years.";
    } else if (borrowsYear && lastMonths.merge(run, when.month(), Math::max) > when.month()) {
      fault = " comes after a later month, so its year is not sure. Write it like Jan 2025.";
    }
    if (fault != null) {
      throw times.isEmpty()
          ? table.refusal("column " + table.name(column) + fault)
          : table.refusal(
              row, Text.quote(String.join(" ", times.stream().map(row::text).toList())) + fault);
    }
    length = when.length();
    if (when.isFiscal()) {
      ofFiscalYear.add(when.month());
    }
    return YearMonth.of(when.year(), when.month());
  }
}
