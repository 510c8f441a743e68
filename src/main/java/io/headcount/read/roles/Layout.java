package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a table's columns mean, as {@link Candidates} has decided it.
 *
 * @param columns the columns of each field that has any; the id and the end may have several
 * @param tests the user's conditions, by the setting that gave them
 * @param snapshotColumn a column with no role that would date the rows, if they were snapshots
 * @param rivals the columns with no role that could change the answer
 * @param uncheckedRivals possible rivals that raised no doubt in the first rows: see {@link
 *     #withRivalsChecked}
 * @param setAside the only columns that say who left, where the user has given {@code none} instead
 * @param faults what must be answered before any row can be counted
 */
public record Layout(
    Profile profile,
    ReadOptions options,
    Map<Field, List<Integer>> columns,
    @Nullable StatusColumn status,
    Map<Setting, List<Test>> tests,
    int snapshotColumn,
    List<Rival> rivals,
    List<Rival> uncheckedRivals,
    SetAside setAside,
    List<Doubt> faults)
    implements Serializable {

  public static final int MISSING = -1;

  /** A condition and the column that it names. */
  public record Test(int column, Condition condition) implements Serializable {}

  public Role role() {
    return profile.role;
  }

  public Header header() {
    return profile.header;
  }

  /** The id column. Of several, it is the one with the most usual name, or else the last. */
  public int id() {
    Field id = role().id;
    return all(id).stream()
        .reduce((one, other) -> header().rank(id, one) < header().rank(id, other) ? one : other)
        .orElse(MISSING);
  }

  /** Whether it has no id, and nothing asks for one. */
  public boolean takesEachRowForAPerson() {
    return id() == MISSING
        && faults.stream().noneMatch(fault -> fault.kind() == ProblemKind.WHICH_ID);
  }

  public List<Integer> idParts() {
    return all(role().id);
  }

  /** The first column of a field, or {@link #MISSING} if the table has none. */
  public int column(Field field) {
    return all(field).isEmpty() ? MISSING : all(field).get(0);
  }

  /** A {@link Field#PER} column is {@link #MISSING} if it is looked up, or is the tenure. */
  public List<Integer> all(Field field) {
    return columns.getOrDefault(field, List.of());
  }

  /** Whether a column has one of these roles, or a usual name for one. */
  public boolean hasRoleOrName(int column, Field... fields) {
    return Stream.of(fields)
        .anyMatch(field -> all(field).contains(column) || header().isUsual(field, column));
  }

  public List<Test> tests(Setting setting) {
    return tests.getOrDefault(setting, List.of());
  }

  /** This layout with every rival checked against all rows, which may read the whole input. */
  public Layout withRivalsChecked() {
    return Candidates.layoutOf(profile, options, columns, true);
  }

  /**
   * Takes a further row of a stream, and returns a new layout if it changes this one. Roles are
   * never taken back, since earlier rows were read by them: a row that does not fit raises a doubt.
   */
  public Optional<Layout> revisedBy(Cells row) {
    return profile.see(row) != Profile.News.NONE
        ? Optional.of(withRivalsChecked()).filter(revised -> !revised.equals(this))
        : Optional.empty();
  }

  /** The columns whose cells a count reads. */
  public IntStream used() {
    Stream<Integer> withRoles = columns.values().stream().flatMap(List::stream);
    return IntStream.concat(
        withRoles.mapToInt(Integer::intValue).filter(column -> column != MISSING),
        allTests().mapToInt(Test::column));
  }

  private Stream<Test> allTests() {
    return tests.values().stream().flatMap(List::stream);
  }

  /** The columns that are read as dates, and so must agree on the order of day and month. */
  public List<Integer> dateColumns() {
    List<Integer> dates = new ArrayList<>();
    Stream.of(
            Field.START, role().end, Field.REHIRE, Field.SNAPSHOT, Field.VALID_FROM, Field.VALID_TO)
        .forEach(field -> dates.addAll(all(field)));
    allTests()
        .filter(test -> test.condition().comparesDates())
        .map(Test::column)
        .forEach(dates::add);
    List<Integer> per = faults.isEmpty() ? all(Field.PER) : List.of();
    for (int at = 0; at < per.size(); at++) {
      if (options.breakdown().splits().get(at).isCut() && per.get(at) != MISSING) {
        dates.add(per.get(at));
      }
    }
    return dates;
  }

  /** Whether a column is read as dates, or is named as if it told of joining or leaving. */
  public boolean mayHoldDates(int column) {
    return dateColumns().contains(column)
        || (!Collections.disjoint(
                header().parts(column), Set.of(Words.SPEAKS_OF_LEAVING, Words.SPEAKS_OF_STARTING))
            && rivals.stream().anyMatch(rival -> rival.column() == column));
  }

  public boolean hasIdWithTwoNames() {
    return header().listedUnder(Words.PERSON).stream()
        .anyMatch(name -> profile.overAllRows(() -> profile.mayDiffer(List.of(id()), name)));
  }

  /** The company and name columns, unless the user has said what several rows of an id mean. */
  public List<Integer> tellingPeopleApart() {
    if (options.settings().has(Setting.DUPLICATES) || options.isSnapshots() || id() == MISSING) {
      return List.of();
    }
    Set<Words> headings = Set.of(Words.PERSON, Words.COMPANY);
    IntPredicate tells = column -> !Collections.disjoint(header().meaning(column), headings);
    return header().matching(tells.and(column -> !all(Field.ID).contains(column)));
  }

  /** The hire date by name, or else the start if no end or event shows that rows are a history. */
  public int hireDate() {
    boolean mayBeHire = column(Field.END) == MISSING && (status == null || !status.isEvents());
    List<Integer> named = header().matching(header()::isHireDate);
    return !named.isEmpty() ? named.get(0) : mayBeHire ? column(Field.START) : MISSING;
  }

  private boolean isOfHiring(int column) {
    return header().parts(column).contains(Words.SPEAKS_OF_HIRING);
  }

  /**
   * The columns that may say when a row's employment began, where its start does not; a rehire
   * first. An original hire date serves only in a joined table or beside the date of a change,
   * since it may be from before a rehire.
   */
  public List<Integer> hireDates() {
    int start = column(Field.START);
    if (start != MISSING && isOfHiring(start)) {
      return options.isSnapshots()
          ? Stream.concat(all(Field.REHIRE).stream(), Stream.of(start)).toList()
          : List.of();
    }
    boolean isDateOfChange =
        start == MISSING
            ? options.isJoined()
            : !Collections.disjoint(
                header().meaning(start), Set.of(Words.VALID_FROM, Words.EVENT_DATE));
    int worstRank = isDateOfChange ? 1 : 0;
    Optional<Integer> hire =
        header()
            .matching(at -> isOfHiring(at) && header().rank(Field.START, at) <= worstRank)
            .stream()
            .min(Comparator.comparingInt(at -> header().rank(Field.START, at)));
    return Stream.concat(all(Field.REHIRE).stream(), hire.stream()).toList();
  }

  /**
   * The columns of the original hire date and of the latest, if the table has both. Snapshots need
   * neither, since they show each employment.
   */
  public List<Integer> firstAndLatestHire() {
    Header header = header();
    List<Integer> first = header.matching(header::isFirstHireDate);
    IntPredicate mayBeLatest =
        at -> header.isHireDate(at) || (at == column(Field.START) && startMayBeHire());
    List<Integer> latest = header.matching(mayBeLatest.and(at -> !first.contains(at)));
    boolean isOfUse =
        role() == Role.ROSTER && !options.isSnapshots() && !options.isFeed() && !options.isJoined();
    return first.isEmpty() || latest.isEmpty() || !isOfUse
        ? List.of()
        : List.of(
            first.get(0),
            latest.contains(column(Field.START)) ? column(Field.START) : latest.get(0));
  }

  /** False where rows start on the date of a version, or of an event that has no name. */
  public boolean startMayBeHire() {
    int start = column(Field.START);
    if (start == MISSING || (status != null && status.isEvents())) {
      return start != MISSING || column(Field.VALID_FROM) == MISSING;
    }
    return Collections.disjoint(
        header().meaning(start), Set.of(Words.VALID_FROM, Words.EVENT_DATE));
  }

  public boolean saysWhoLeft() {
    return role() == Role.RETIRED
        || column(Field.END) != MISSING
        || status != null
        || !tests(Setting.LEFT_WHEN).isEmpty();
  }

  public String label(Field field) {
    return field == Field.STATUS && status != null && status.isEvents() ? "event" : field.label();
  }

  /** The roles as a message lists them, such as: id "EmpID", department "Dept". */
  public String describe() {
    List<String> parts =
        new ArrayList<>(id() == MISSING ? List.of("every row a person") : List.of());
    columns.forEach(
        (field, own) -> {
          if (field == Field.MEASURED) {
            List<Measure.Input> inputs = options.breakdown().measured();
            for (int at = 0; at < own.size(); at++) {
              parts.add(inputs.get(at).label() + " " + header().list(own.subList(at, at + 1)));
            }
          } else if (field != Field.PER && field != Field.SHOWN) {
            String between = field == role().id ? "\" and \"" : "\" or \"";
            parts.add(label(field) + " " + header().list(own).replace("\", \"", between));
          }
        });
    return String.join(", ", parts);
  }
}
