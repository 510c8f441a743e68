package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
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
 * @param columns of each field that has any; only the id and the end may have several
 * @param tests the user's conditions, by the setting that gave them
 * @param snapshotColumn one with no role that would date the lists, if they were snapshots
 * @param rivals the columns with no role that could change the answer
 * @param uncheckedRivals more such, which did not show in the first rows: see {@link
 *     #withRivalsChecked}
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

  /** Of an id of several columns, the one that is most like an id by its name, or else the last. */
  public int id() {
    return all(role().id).stream()
        .reduce(
            (one, other) ->
                header().rank(role().id, one) < header().rank(role().id, other) ? one : other)
        .orElse(MISSING);
  }

  public List<Integer> idParts() {
    return all(role().id);
  }

  /** {@link #MISSING} if the table has none. */
  public int column(Field field) {
    return all(field).isEmpty() ? MISSING : all(field).get(0);
  }

  /** A further column of the group is {@link #MISSING} if it is looked up, or is the tenure. */
  public List<Integer> all(Field field) {
    return columns.getOrDefault(field, List.of());
  }

  public List<Test> tests(Setting setting) {
    return tests.getOrDefault(setting, List.of());
  }

  /** The same, once all rows have had their say on every rival. This may read the whole input. */
  public Layout withRivalsChecked() {
    return Candidates.layoutOf(profile, options, columns, true);
  }

  /**
   * Takes a further row of a stream. Earlier rows were read by these roles, so a row that does not
   * fit takes none back: it raises a doubt.
   */
  public Optional<Layout> revisedBy(Cells row) {
    return profile.see(row) != Profile.News.NONE
        ? Optional.of(withRivalsChecked()).filter(revised -> !revised.equals(this))
        : Optional.empty();
  }

  /** The columns whose cells a count reads. */
  public IntStream used() {
    return IntStream.concat(
        columns.values().stream()
            .flatMap(List::stream)
            .filter(column -> column != MISSING)
            .mapToInt(Integer::intValue),
        tests.values().stream().flatMap(List::stream).mapToInt(Test::column));
  }

  /** The columns that are read as dates, and so must agree on the order of day and month. */
  public List<Integer> dateColumns() {
    return Stream.of(
            Stream.of(
                    Field.START,
                    role().end,
                    Field.REHIRE,
                    Field.SNAPSHOT,
                    Field.VALID_FROM,
                    Field.VALID_TO)
                .flatMap(field -> all(field).stream()),
            tests.values().stream()
                .flatMap(List::stream)
                .filter(test -> test.condition().comparesDates())
                .map(Test::column),
            IntStream.range(0, faults.isEmpty() ? all(Field.PER).size() : 0)
                .filter(at -> options.breakdown().splits().get(at).isCut())
                .mapToObj(all(Field.PER)::get)
                .filter(column -> column != MISSING))
        .flatMap(some -> some)
        .toList();
  }

  /** Whether a column is read as dates, or is named as if it told of joining or leaving. */
  public boolean mayHoldDates(int column) {
    return dateColumns().contains(column)
        || (!Collections.disjoint(
                header().parts(column), Set.of(Words.SPEAKS_OF_LEAVING, Words.SPEAKS_OF_STARTING))
            && rivals.stream().anyMatch(rival -> rival.column() == column));
  }

  public boolean hasIdWithTwoNames() {
    return header().matching(column -> header().meaning(column).contains(Words.PERSON)).stream()
        .anyMatch(name -> profile.overAllRows(() -> profile.mayDiffer(List.of(id()), name)));
  }

  /** The companies and the names, unless the user has said what several rows of one id mean. */
  public List<Integer> tellingPeopleApart() {
    return options.settings().has(Setting.DUPLICATES) || options.isSnapshots() || id() == MISSING
        ? List.of()
        : header()
            .matching(
                column ->
                    !all(Field.ID).contains(column)
                        && !Collections.disjoint(
                            header().meaning(column), Set.of(Words.PERSON, Words.COMPANY)));
  }

  /**
   * A start with no end beside it may be a hire date too, since nothing shows that a row follows
   * another.
   */
  public int hireDate() {
    boolean mayBeHire = column(Field.END) == MISSING && (status == null || !status.isEvents());
    return header()
        .matching(
            column ->
                header().rank(Field.START, column) != Field.NO_RANK
                    && header().parts(column).contains(Words.SPEAKS_OF_HIRING))
        .stream()
        .findFirst()
        .orElse(mayBeHire ? column(Field.START) : MISSING);
  }

  /**
   * The columns that may say when a row's employment began, where its start does not; a rehire
   * first. An original hire date serves only beside the date of a change, since it may be from
   * before a rehire.
   */
  public List<Integer> hireDates() {
    int start = column(Field.START);
    IntPredicate isOfHiring = column -> header().parts(column).contains(Words.SPEAKS_OF_HIRING);
    if (start != MISSING && isOfHiring.test(start)) {
      return options.isSnapshots()
          ? Stream.concat(all(Field.REHIRE).stream(), Stream.of(start)).toList()
          : List.of();
    }
    int worst = start != MISSING && header().meaning(start).contains(Words.EVENT_DATE) ? 1 : 0;
    return Stream.concat(
            all(Field.REHIRE).stream(),
            header()
                .matching(
                    column ->
                        isOfHiring.test(column) && header().rank(Field.START, column) <= worst)
                .stream()
                .sorted(Comparator.comparingInt(column -> header().rank(Field.START, column)))
                .limit(1))
        .toList();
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

  /** Such as: id "EmpID", department "Dept". */
  public String describe() {
    List<String> parts =
        new ArrayList<>(id() == MISSING ? List.of("every row a person") : List.of());
    columns.forEach(
        (field, own) -> {
          if (field == Field.MEASURED) {
            List<Measure.Input> inputs = options.breakdown().measured();
            IntStream.range(0, own.size())
                .forEach(
                    at ->
                        parts.add(
                            inputs.get(at).label() + " " + header().list(own.subList(at, at + 1))));
          } else if (field != Field.PER && field != Field.SHOWN) {
            String between = field == role().id ? "\" and \"" : "\" or \"";
            parts.add(label(field) + " " + header().list(own).replace("\", \"", between));
          }
        });
    return String.join(", ", parts);
  }
}
