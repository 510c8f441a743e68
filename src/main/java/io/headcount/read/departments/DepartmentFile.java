package io.headcount.read.departments;

import io.headcount.read.discovery.SampledTable;
import io.headcount.read.discovery.TableFinder;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.UnitTree;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Level;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A table with departments in one column, and what to count them by in another.
 *
 * @param key the column that has the roster's departments. If null, they are looked for in the
 *     first, and then in any that is named for a department's name or code.
 * @param groupBy the column to count by; null for the second column
 * @param level the level of a tree to count by; if null, a file that is a tree is asked about
 */
public record DepartmentFile(
    InputFile file,
    @Nullable String key,
    @Nullable String groupBy,
    String encoding,
    @Nullable Level level)
    implements Serializable {

  private static final int MOST_ROWS = 1_000_000;

  /** The file that the settings name, if they name one. */
  public static Optional<DepartmentFile> in(Settings settings) {
    String path = settings.text(Setting.DEPARTMENTS).orElse(null);
    if (path == null) {
      return Optional.empty();
    }
    InputFile file = TableFinder.oneFile(path, "departments are looked up in one file");
    String groupBy = settings.text(Setting.GROUP_BY).orElse(null);
    String encoding = ReadOptions.encoding(settings);
    Level level = Level.in(settings).orElse(null);
    String key = settings.text(Setting.LOOK_UP_IN).orElse(null);
    return Optional.of(new DepartmentFile(file, key, groupBy, encoding, level));
  }

  /** Marks those of a breakdown's columns that come from the file that the settings name. */
  public static Breakdown lookingUp(Settings settings, Breakdown asked) {
    return in(settings).map(file -> asked.lookingUp(file::columnsAmong)).orElse(asked);
  }

  /** Says in the summary what was looked up, and where. */
  public String describe(Breakdown breakdown) {
    List<String> columns = breakdown.lookedUp();
    String purpose = columns.isEmpty() ? "" : " for " + String.join(", ", columns);
    String tree = rollsUp() ? "level " + level + " of the tree in " : "";
    SampledTable table = Uncheck.get(this::table);
    int usual = usualColumn(table);
    String column =
        groupBy != null
            ? Text.quote(groupBy)
            : usual == 1 ? "its second column" : "its first column";
    boolean keeps = keepsDepartments(table, breakdown);
    String where =
        keyColumn(table) == 0 ? "" : "column " + Text.quote(String.valueOf(key)) + " of ";
    String countedBy = keeps ? "" : ", and counted by " + tree + column;
    return "looked up in " + where + file.name() + purpose + countedBy;
  }

  /** Returns the name of the column that replaces the department in the result, if one does. */
  public Optional<String> countedBy(Breakdown breakdown) {
    SampledTable table = Uncheck.get(this::table);
    boolean usesUsual = groupBy == null && !keepsDepartments(table, breakdown) && !rollsUp();
    return usesUsual
        ? Optional.of(table.columns().name(usualColumn(table)))
        : Optional.ofNullable(groupBy);
  }

  public DepartmentFile copiedTo(File copy) {
    return new DepartmentFile(file.copiedTo(copy), key, groupBy, encoding, level);
  }

  public DepartmentFile lookingIn(String column) {
    return new DepartmentFile(file, column, groupBy, encoding, level);
  }

  /** The names of its columns, without the one in which departments are looked up. */
  public List<String> otherColumns() {
    SampledTable table = Uncheck.get(this::table);
    return table.columns().matching(at -> at != keyColumn(table)).stream()
        .map(table.columns()::typed)
        .toList();
  }

  public List<String> columnsAmong(List<String> names) {
    if (names.isEmpty()) {
      return List.of();
    }
    Header header = Uncheck.get(this::table).columns();
    return names.stream().filter(name -> header.named(name).size() == 1).toList();
  }

  private int keyColumn(SampledTable table) {
    return key == null ? 0 : column(table, key, "look departments up in");
  }

  /**
   * The column to count by if none is named: the second, unless that has the departments and the
   * first has names.
   */
  private int usualColumn(SampledTable table) {
    return keyColumn(table) == 1 && UnitNames.holdsNames(table, 0) ? 0 : 1;
  }

  private static int column(SampledTable table, String name, String purpose) {
    List<Integer> found = table.columns().named(name);
    if (found.size() != 1) {
      throw new Refusal(
          "%s: %s Name one of them to %s."
              .formatted(table.file().name(), table.columns().faultOf(name), purpose));
    }
    return found.get(0);
  }

  /** A second column that the user splits by does not also replace the departments. */
  private boolean keepsDepartments(SampledTable table, Breakdown breakdown) {
    Header header = table.columns();
    return groupBy == null
        && !rollsUp()
        && breakdown.lookedUp().stream()
            .anyMatch(per -> header.named(per).contains(usualColumn(table)));
  }

  private boolean rollsUp() {
    return level != null && !level.isParent();
  }

  /**
   * Maps the {@link Groups#key} of each department to its group: its new name, which may be empty,
   * and its value for each further column.
   *
   * @throws Refusal if the file does not give each department one such group, or is a tree and no
   *     level was given
   */
  public Map<String, String> load(Breakdown breakdown) throws IOException {
    SampledTable table = table();
    Header header = table.columns();
    int own = keyColumn(table);
    int byDefault = keepsDepartments(table, breakdown) ? own : usualColumn(table);
    List<Integer> columns = new ArrayList<>();
    columns.add(groupBy == null ? byDefault : column(table, groupBy, "count by"));
    for (String per : breakdown.per()) {
      columns.add(breakdown.lookedUp().contains(per) ? header.named(per).get(0) : Layout.MISSING);
    }
    UnitNames names = UnitNames.in(table, own, columns.get(0), rollsUp()).orElse(null);
    Function<Cells, String> unit = row -> names == null ? row.text(own) : names.of(row);
    List<Integer> used =
        Stream.concat(Stream.of(own), columns.stream())
            .filter(column -> column != Layout.MISSING)
            .toList();
    Map<String, String> groups = new HashMap<>();
    List<String> units = new ArrayList<>();
    table.forEachRowBelowHeader(
        row -> {
          if (row.filled() > 0 || row.fault() != null) {
            table.checkFits(row, used, Collections.max(used) + 1);
            List<String> cells =
                new ArrayList<>(
                    columns.stream().map(at -> at == Layout.MISSING ? "" : row.text(at)).toList());
            cells.set(0, names == null ? cells.get(0) : names.ofParent(row, columns.get(0)));
            if ((own == 0 || !unit.apply(row).isEmpty())
                && add(table, row, unit.apply(row), cells, groups)) {
              units.add(Groups.clean(unit.apply(row)));
            }
          }
        });
    Map<String, String> byUnit = rolledUp(table, units, groups);
    List<Integer> keys = new ArrayList<>(names == null ? List.of() : List.of(own));
    IntPredicate isOtherKey =
        at ->
            header.isUsual(Field.DEPT, at)
                || header.meaning(at).contains(Words.PERSON)
                || header.named("code").contains(at);
    keys.addAll(key == null ? header.matching(isOtherKey.and(at -> at > 0)) : List.of());
    Map<String, String> found = names == null ? byUnit : new HashMap<>();
    for (int column : keys) {
      byColumn(table, column, unit, byUnit).forEach(found::putIfAbsent);
    }
    byUnit.forEach(found::putIfAbsent);
    return found;
  }

  /**
   * Maps a column's values to their units' groups. A value of several different ones is left out.
   */
  private static Map<String, String> byColumn(
      SampledTable table, int column, Function<Cells, String> unit, Map<String, String> byUnit)
      throws IOException {
    Map<String, String> found = new HashMap<>();
    Set<String> shared = new HashSet<>();
    table.forEachRowBelowHeader(
        row -> {
          String group =
              row.isEmpty(column) ? null : byUnit.get(Groups.key(Groups.clean(unit.apply(row))));
          String value = DepartmentMatch.keyOf(row, column);
          if (group != null && !found.computeIfAbsent(value, first -> group).equals(group)) {
            shared.add(value);
          }
        });
    found.keySet().removeAll(shared);
    return found;
  }

  private Map<String, String> rolledUp(
      SampledTable table, List<String> units, Map<String, String> groups) throws IOException {
    if (level == null ? !UnitTree.isOne(groups) : level.isParent()) {
      return groups;
    }
    if (level == null) {
      throw new Refusal(List.of(new UnitTree(table.file().name(), units, groups).question()));
    } else if (groupBy == null && !UnitTree.isOne(groups)) {
      checkNoOtherParents(table, groups);
    }
    UnitTree tree = new UnitTree(table.file().name(), units, groups);
    if (tree.linksNothing()) {
      throw new Refusal(
          wording ->
              "%s lists a top unit, but none of its parents is one of its units. Write the parents as the units are written. If the file is no tree, use %s."
                  .formatted(table.file().name(), wording.of(Setting.LEVEL.to(Level.PARENT))));
    }
    return tree.at(level);
  }

  /** The second column may hold the units' names, and a later one their parents. */
  private static void checkNoOtherParents(SampledTable table, Map<String, String> groups)
      throws IOException {
    Set<String> units = new HashSet<>(groups.keySet());
    groups.values().forEach(found -> units.add(Groups.key(Groups.values(found).get(0))));
    table.forEachRowBelowHeader(
        row -> {
          for (int at = 2; at < table.header().size(); at++) {
            String cell = row.text(at);
            boolean isUnit = !cell.isEmpty() && units.contains(Groups.key(cell));
            if (isUnit
                && !Groups.areSame(cell, row.text(0))
                && !Groups.areSame(cell, row.text(1))) {
              String column = Text.quote(table.header().text(at));
              throw new Refusal(
                  wording ->
                      "%s: its second column makes no tree, and %s has units too. Name the column of parents with %s."
                          .formatted(table.file().name(), column, wording.of(Setting.GROUP_BY)));
            }
          }
        });
  }

  /** Returns false if the unit has been listed before. */
  private static boolean add(
      SampledTable table, Cells row, String unit, List<String> cells, Map<String, String> groups) {
    int known = groups.size();
    try {
      String group = Groups.of(cells.stream().map(Groups::clean).toList());
      String other = groups.put(Groups.key(Groups.clean(unit)), group);
      if (other != null && !Text.fold(other).equals(Text.fold(group))) {
        throw table.refusal(
            row,
            "%s is listed under both %s and %s. Keep one row for it."
                .formatted(Text.quote(unit), quoted(other), quoted(group)));
      }
    } catch (BadRow bad) {
      throw table.refusal(row, bad.getMessage() + ". Correct or delete the row.");
    }
    if (groups.size() > MOST_ROWS) {
      throw table.refusal(
          row, "the file is past the limit of " + Text.number(MOST_ROWS) + " departments.");
    }
    return groups.size() > known;
  }

  private static String quoted(String group) {
    return Text.quote(String.join(", ", Groups.values(group)));
  }

  /** Prefers no sheet: no column name marks the right one, and a lookup sheet is often hidden. */
  SampledTable table() throws IOException {
    String noHeader = " needs a header and two columns: a department, and what to count it by.";
    String ambiguous =
        " has more than one sheet with a table. Save the departments' sheet as a file of its own.";
    String name = file.name();
    return new TableFinder(file, encoding, (table, top) -> headerOf(top))
        .find(List.of(), List.of(), name + noHeader, sheets -> new Refusal(name + ambiguous));
  }

  /** The header is the first row that is as full as the median row, which a title is not. */
  private static Optional<Cells> headerOf(List<Cells> top) {
    int median =
        top.stream().map(Cells::filled).sorted().skip(top.size() / 2).findFirst().orElse(0);
    return top.stream().filter(row -> row.filled() >= Math.max(2, median)).findFirst();
  }
}
