package io.headcount.source;

import io.headcount.model.Employee;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TextCells;
import io.headcount.read.rows.BandColumn;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import java.io.Serial;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a row's group and amounts from the columns of a record in a user's stream. */
final class RecordColumns implements Serializable {
  @Serial private static final long serialVersionUID = 1L;

  private final Breakdown breakdown;
  private final Span span;
  private final boolean isJoined;
  private final ReadOptions options;
  private transient @Nullable Memo<Header> headers;
  private transient @Nullable Map<Split, BandColumn> bands;

  /** {@code table} is the stream's number in {@link JoinedColumns}. */
  RecordColumns(CountRules rules, int table) {
    this.breakdown = rules.breakdown().partIn(table);
    this.span = rules.span();
    this.isJoined = table != JoinedColumns.ROSTER;
    this.options = ReadOptions.defaults(LocalDate.ofEpochDay(rules.knownOn()));
  }

  /**
   * Returns a row whose id, department and dates the caller has yet to fill in.
   *
   * @throws BadRow if a column is missing, or a cell has no sure reading
   */
  Row read(Employee employee, boolean voluntary, long position) {
    List<Measure> measures = breakdown.measures();
    StringBuilder group = new StringBuilder();
    breakdown.splits().forEach(split -> Groups.append(group, value(employee, split)));
    RowDetails details = voluntary ? RowDetails.NONE.asVoluntary() : RowDetails.NONE;
    details = details.with(Amounts.of(measures.size(), at -> amount(employee, measures.get(at))));
    return Row.of("", "", Stint.NONE, true, position).with(group.toString(), true, details);
  }

  private String value(Employee employee, Split split) {
    String name = split.column();
    boolean isTenure = split.subject() == Split.Subject.TENURE;
    if (isTenure && !isJoined) {
      return "";
    }
    if (!split.isCut()) {
      boolean isLookedUp =
          breakdown.lookedUp().contains(name)
              && employee.columns().keySet().stream().noneMatch(name::equalsIgnoreCase);
      return isLookedUp ? Groups.TO_LOOK_UP : Groups.clean(cell(employee, name));
    }
    if (headers == null || bands == null) {
      headers = new Memo<>(one -> new Header(List.of(one)));
      bands = new HashMap<>();
    }
    Memo<Header> named = headers;
    Predicate<String> fits =
        one -> isTenure ? named.of(one).isHireDate(0) : !named.of(one).births().isEmpty();
    String column =
        split.subject() == Split.Subject.COLUMN
            ? name
            : employee.columns().keySet().stream()
                .filter(fits)
                .min(Comparator.naturalOrder())
                .orElse(name);
    return bands
        .computeIfAbsent(split.headed(column), none -> bandColumn(split, column))
        .of(new TextCells(0, List.of(cell(employee, column))));
  }

  private BandColumn bandColumn(Split split, String column) {
    return new BandColumn(
        TableSource.Streamed.of("", List.of(column), List.of(), Role.ROSTER, options),
        0,
        split,
        span);
  }

  private long amount(Employee employee, Measure measure) {
    return isJoined && cell(employee, measure.column()).isEmpty()
        ? Amounts.UNSTATED
        : measure.amount(
            measure.inputs().stream().map(input -> cell(employee, input.column())).toList(), null);
  }

  private static String cell(Employee employee, String column) {
    try {
      return Text.trim(Objects.toString(employee.column(column), ""));
    } catch (IllegalArgumentException missing) {
      throw new BadRow(ProblemKind.UNKNOWN_COLUMN, String.valueOf(missing.getMessage()));
    }
  }
}
