package io.headcount.read.roles;

import static java.util.Objects.requireNonNull;

import io.headcount.read.schema.Field;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.settings.Condition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Decides what a table's columns mean, for files of every format, SQL tables and Kafka records
 * alike. Each role goes to its best candidate, if that is sure. Every other candidate is a rival,
 * which is asked about where it would change the answer.
 */
public final class Candidates {
  /**
   * The rules of one role.
   *
   * @param best the column that is taken with no question
   * @param rival how a column with no role would change the reading if it had this one
   */
  private record Entry(
      Field field,
      Function<Columns, Optional<TableColumn>> best,
      BiFunction<Columns, TableColumn, Optional<Candidate>> rival) {}

  /** In the order of giving out, since a rule may look at the roles above it. */
  private static final Map<Role, List<Entry>> TABLE =
      Map.of(
          Role.ROSTER,
          List.of(
              new Entry(Field.ID, KeyRules::id, KeyRules::vacancy),
              new Entry(Field.DEPT, KeyRules::department, KeyRules::otherDepartment),
              new Entry(Field.VALID_FROM, HistoryRules::validFrom, Candidates::noRival),
              new Entry(
                  Field.VALID_TO, HistoryRules.ofVersions(Field.VALID_TO), Candidates::noRival),
              new Entry(Field.DELETED, HistoryRules.ofVersions(Field.DELETED), Candidates::noRival),
              new Entry(Field.START, DateRules::start, DateRules::otherStart),
              new Entry(Field.REHIRE, DateRules::rehire, DateRules::otherRehire),
              new Entry(Field.PRIMARY, KeyRules::primary, Candidates::noRival),
              new Entry(Field.END, DateRules::end, DateRules::otherEnd),
              new Entry(Field.STATUS, StatusRules::status, StatusRules::otherStatus),
              new Entry(Field.STATUS, columns -> Optional.empty(), UnknownStatus::rival),
              new Entry(Field.SEQUENCE, HistoryRules::sequence, Candidates::noRival),
              new Entry(Field.JOB, HistoryRules::job, Candidates::noRival)),
          Role.RETIRED,
          List.of(
              new Entry(Field.RETIRED_ID, KeyRules::id, Candidates::noRival),
              new Entry(Field.RETIRED_DATE, DateRules::end, DateRules::otherEnd),
              new Entry(Field.STATUS, StatusRules::outcome, StatusRules::callingOff)));

  /**
   * A rival by its name.
   *
   * @param byValues what is left of it once the column's values have been heard
   */
  record Candidate(Rival byName, Supplier<Optional<Rival>> byValues) {
    static Optional<Candidate> of(Rival rival, BooleanSupplier valuesFit) {
      return Optional.of(
          new Candidate(rival, () -> Optional.of(rival).filter(any -> valuesFit.getAsBoolean())));
    }
  }

  private final Columns columns;
  private final List<Doubt> faults = new ArrayList<>();
  private final List<Rival> rivals = new ArrayList<>();
  private final List<Rival> uncheckedRivals = new ArrayList<>();

  private Candidates(Columns columns) {
    this.columns = columns;
  }

  /** Reads past the first rows only for a role, or for a rival that shows in those. */
  public static Layout layoutOf(Profile profile, ReadOptions options) {
    return layoutOf(profile, options, Map.of(), profile.hasAllAtHand());
  }

  /** {@code kept} are the roles that have been given out already. */
  static Layout layoutOf(
      Profile profile, ReadOptions options, Map<Field, List<Integer>> kept, boolean hearsAll) {
    return profile.overAllRows(
        () -> new Candidates(new Columns(profile, options)).decide(kept, hearsAll));
  }

  private Layout decide(Map<Field, List<Integer>> kept, boolean hearsAll) {
    List<Entry> entries = requireNonNull(TABLE.get(columns.role));
    giveAsNamed();
    giveRostersId();
    columns.roles.putAll(kept);
    Map<Setting, List<Layout.Test>> tests = new EnumMap<>(Setting.class);
    columns
        .options
        .conditions(columns.role)
        .forEach((setting, all) -> tests.put(setting, tests(setting, all)));
    for (Entry entry : entries) {
      if (columns.lacks(entry.field())) {
        entry.best().apply(columns).ifPresent(column -> columns.give(entry.field(), column.index));
      }
    }
    faults.addAll(KeyRules.missing(columns));
    if (columns.role == Role.ROSTER
        && columns.first(Field.START).isEmpty()
        && columns.first(Field.VALID_FROM).isEmpty()
        && !columns.options.isSnapshots()
        && columns.options.breakdown().splits().stream()
            .anyMatch(split -> split.subject() == Split.Subject.TENURE)) {
      unknown(
          Setting.PER,
          "tenure needs start dates, so name their column with "
              + Setting.START_COLUMN
              + ". A column of years of service goes by its own name, with its capitals, or by its place, as \"column 3\".");
    }
    for (Entry entry : entries) {
      columns
          .free()
          .filter(column -> !columns.profile.explained.contains(column.index))
          .flatMap(column -> entry.rival().apply(columns, column).stream())
          .forEach(candidate -> hear(candidate, hearsAll));
    }
    return new Layout(
        columns.profile,
        columns.options,
        columns.roles,
        columns
            .first(Field.STATUS)
            .map(column -> StatusRules.reading(columns, column))
            .orElse(null),
        tests,
        DateRules.snapshot(columns).map(column -> column.index).orElse(Layout.MISSING),
        rivals,
        uncheckedRivals,
        faults);
  }

  private void hear(Candidate candidate, boolean always) {
    Optional<Optional<Rival>> sure = columns.profile.ifSure(candidate.byValues());
    if (sure.isPresent() || always || showsAtTheTop(candidate.byName())) {
      sure.orElseGet(candidate.byValues()).ifPresent(rivals::add);
    } else {
      uncheckedRivals.add(candidate.byName());
    }
  }

  private boolean showsAtTheTop(Rival rival) {
    Rival.Check check = rival.begin(columns.header, columns.options);

    return columns.profile.top().stream().anyMatch(row -> check.of(row, Stint.UNDATED) != null);
  }

  private void giveAsNamed() {
    Breakdown breakdown = columns.options.breakdown();
    for (Field field : Field.values()) {
      if (field.role() != columns.role) {
        continue;
      }
      switch (field) {
        case PER -> breakdown.splits().forEach(this::give);
        case MEASURED ->
            breakdown.measured().forEach(input -> give(field, input.column(), input.setting()));
        default -> columns.options.named(field).forEach(name -> give(field, name, field.setting()));
      }
    }
  }

  private void give(Field field, String name, Setting setting) {
    theOnly(name, setting).ifPresent(column -> columns.give(field, column));
  }

  private void give(Split split) {
    List<Integer> found = columns.header.named(split);
    if (split.subject() == Split.Subject.TENURE
        || (found.isEmpty() && columns.options.breakdown().lookedUp().contains(split.column()))) {
      columns.give(Field.PER, Layout.MISSING);
    } else if (found.size() == 1) {
      columns.give(Field.PER, found.get(0));
    } else {
      unknown(
          Setting.PER,
          (split.subject() == Split.Subject.AGE
                  ? "no column is known as the date of birth, and "
                  : "")
              + columns.header.faultOf(split.column())
              + (columns.options.isFeed() && split.column().contains(":")
                  ? " watch takes no bands."
                  : ""));
    }
  }

  /** A retired list goes by the roster's names for the id, if it has them all. */
  private void giveRostersId() {
    List<List<Integer>> found =
        columns.options.named(Field.ID).stream().map(columns.header::named).toList();
    if (columns.role == Role.RETIRED
        && columns.lacks(Field.RETIRED_ID)
        && found.stream().noneMatch(List::isEmpty)) {
      found.forEach(places -> columns.give(Field.RETIRED_ID, places.get(0)));
    }
  }

  private List<Layout.Test> tests(Setting setting, List<Condition> conditions) {
    return conditions.stream()
        .filter(
            condition ->
                setting != Setting.VOLUNTARY || !columns.header.named(condition.column()).isEmpty())
        .flatMap(
            condition ->
                theOnly(condition.column(), setting)
                    .map(column -> new Layout.Test(column, condition))
                    .stream())
        .toList();
  }

  private Optional<Integer> theOnly(String name, Setting setting) {
    List<Integer> found = columns.header.named(name);
    if (found.size() == 1) {
      return Optional.of(found.get(0));
    }
    unknown(setting, columns.header.faultOf(name));
    return Optional.empty();
  }

  private void unknown(Setting setting, String fault) {
    faults.add(
        Doubt.of(ProblemKind.UNKNOWN_COLUMN, columns.options.asGiven(setting) + ": " + fault, ""));
  }

  private static Optional<Candidate> noRival(Columns columns, TableColumn column) {
    return Optional.empty();
  }
}
