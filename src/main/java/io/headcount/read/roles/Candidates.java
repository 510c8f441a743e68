package io.headcount.read.roles;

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
  private record Rule(
      Field field,
      Function<Columns, Optional<TableColumn>> best,
      BiFunction<Columns, TableColumn, Optional<Candidate>> rival) {}

  /** The order matters, because a rule may look at the roles that the rules above it gave out. */
  private static final List<Rule> ROSTER_RULES =
      List.of(
          new Rule(Field.ID, KeyRules::id, KeyRules::vacancy),
          new Rule(Field.DEPT, KeyRules::department, KeyRules::otherDepartment),
          new Rule(Field.VALID_FROM, HistoryRules::validFrom, Candidates::noRival),
          new Rule(Field.VALID_TO, HistoryRules.ofVersions(Field.VALID_TO), Candidates::noRival),
          new Rule(Field.DELETED, HistoryRules.ofVersions(Field.DELETED), Candidates::noRival),
          new Rule(Field.START, DateRules::start, DateRules::otherStart),
          new Rule(Field.REHIRE, DateRules::rehire, DateRules::otherRehire),
          new Rule(Field.PRIMARY, KeyRules::primary, Candidates::noRival),
          new Rule(Field.END, DateRules::end, DateRules::otherEnd),
          new Rule(Field.STATUS, StatusRules::status, StatusRules::otherStatus),
          new Rule(Field.STATUS, columns -> Optional.empty(), UnknownStatus::rival),
          new Rule(Field.SEQUENCE, HistoryRules::sequence, Candidates::noRival),
          new Rule(Field.JOB, HistoryRules::job, Candidates::noRival));

  private static final List<Rule> RETIRED_RULES =
      List.of(
          new Rule(Field.RETIRED_ID, KeyRules::id, Candidates::noRival),
          new Rule(Field.RETIRED_DATE, DateRules::end, DateRules::otherEnd),
          new Rule(Field.STATUS, StatusRules::outcome, StatusRules::callingOff));

  /** A possible rival: as its name suggests it, and what remains once its values are checked. */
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
    return layoutOf(profile, options, Map.of(), profile.isInMemory());
  }

  /** Keeps the roles in {@code kept}, which an earlier layout has given out. */
  static Layout layoutOf(
      Profile profile, ReadOptions options, Map<Field, List<Integer>> kept, boolean checksAll) {
    return profile.overAllRows(
        () -> new Candidates(new Columns(profile, options)).decide(kept, checksAll));
  }

  private Layout decide(Map<Field, List<Integer>> kept, boolean checksAll) {
    List<Rule> rules = columns.role == Role.ROSTER ? ROSTER_RULES : RETIRED_RULES;
    giveAsNamed();
    giveRostersId();
    columns.roles.putAll(kept);
    Map<Setting, List<Layout.Test>> tests = new EnumMap<>(Setting.class);
    ReadOptions options = columns.options;
    options
        .conditions(columns.role)
        .forEach((setting, all) -> tests.put(setting, tests(setting, all)));
    for (Rule rule : rules) {
      if (columns.lacks(rule.field())) {
        rule.best().apply(columns).ifPresent(column -> columns.give(rule.field(), column.index));
      }
    }
    faults.addAll(KeyRules.missing(columns));
    boolean isDated =
        columns.has(Field.START) || columns.has(Field.VALID_FROM) || options.isSnapshots();
    boolean needsTenure =
        options.breakdown().splits().stream()
            .anyMatch(split -> split.subject() == Split.Subject.TENURE);
    if (columns.role == Role.ROSTER && needsTenure && !isDated && !options.isJoined()) {
      unknown(
          Setting.PER,
          "tenure needs start dates, so name their column with "
              + Setting.START_COLUMN
              + ". A column of years of service goes by its own name, with its capitals, or by its place, as \"column 3\".");
    }
    Profile profile = columns.profile;
    for (Rule rule : rules) {
      columns
          .free(column -> !profile.explained.contains(column.index))
          .forEach(
              column -> rule.rival().apply(columns, column).ifPresent(one -> add(one, checksAll)));
    }
    StatusColumn status =
        columns
            .first(Field.STATUS)
            .map(column -> StatusRules.reading(columns, column))
            .orElse(null);
    int snapshot = DateRules.snapshot(columns).map(column -> column.index).orElse(Layout.MISSING);
    return new Layout(
        profile,
        options,
        columns.roles,
        status,
        tests,
        snapshot,
        rivals,
        uncheckedRivals,
        SetAside.among(columns),
        faults);
  }

  /** Defers a rival whose check needs more rows, unless it raises a doubt in the first rows. */
  private void add(Candidate candidate, boolean alwaysCheck) {
    Optional<Optional<Rival>> sure = columns.profile.ifSure(candidate.byValues());
    if (sure.isPresent() || alwaysCheck || showsInFirstRows(candidate.byName())) {
      sure.orElseGet(candidate.byValues()).ifPresent(rivals::add);
    } else {
      uncheckedRivals.add(candidate.byName());
    }
  }

  private boolean showsInFirstRows(Rival rival) {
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
      boolean isAge = split.subject() == Split.Subject.AGE;
      boolean hasBands = columns.options.isFeed() && split.column().contains(":");
      String fault =
          columns.header.faultOf(split.column()) + (hasBands ? " watch takes no bands." : "");
      unknown(Setting.PER, (isAge ? "no column is known as the date of birth, and " : "") + fault);
    }
  }

  /** A retired list uses the id columns that the user named for the roster, if it has them all. */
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
    List<Layout.Test> tests = new ArrayList<>();
    for (Condition condition : conditions) {
      String name = condition.column();
      // The column that says who left voluntarily may be in the other input.
      if (setting != Setting.VOLUNTARY || !columns.header.named(name).isEmpty()) {
        theOnly(name, setting).ifPresent(column -> tests.add(new Layout.Test(column, condition)));
      }
    }
    return tests;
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
