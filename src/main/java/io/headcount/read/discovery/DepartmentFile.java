package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.roles.Layout;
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
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A table with departments in its first column, and what to count them by in another.
 *
 * @param groupBy the column to count by; null for the second column
 * @param level the level of a tree to count by; if null, a file that is a tree is asked about
 */
public record DepartmentFile(
    InputFile file, @Nullable String groupBy, String encoding, @Nullable Level level)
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
    return Optional.of(new DepartmentFile(file, groupBy, encoding, level));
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
    String column = groupBy == null ? "its second column" : Text.quote(groupBy);
    boolean keeps = !columns.isEmpty() && keepsDepartments(header(), breakdown);
    String countedBy = keeps ? "" : ", and counted by " + tree + column;
    return "looked up in " + file.name() + purpose + countedBy;
  }

  /** Returns the name of the column that replaces the department in the result, if one does. */
  public Optional<String> countedBy(Breakdown breakdown) {
    Header header = header();
    boolean usesSecond = groupBy == null && !keepsDepartments(header, breakdown) && !rollsUp();
    return usesSecond ? Optional.of(header.name(1)) : Optional.ofNullable(groupBy);
  }

  public DepartmentFile copiedTo(File copy) {
    return new DepartmentFile(file.copiedTo(copy), groupBy, encoding, level);
  }

  public List<String> columnsAmong(List<String> names) {
    if (names.isEmpty()) {
      return List.of();
    }
    Header header = header();
    return names.stream().filter(name -> header.named(name).size() == 1).toList();
  }

  /** A second column that the user splits by does not also replace the departments. */
  private boolean keepsDepartments(Header header, Breakdown breakdown) {
    return groupBy == null
        && !rollsUp()
        && breakdown.lookedUp().stream().anyMatch(per -> header.named(per).contains(1));
  }

  private boolean rollsUp() {
    return level != null && !level.isParent();
  }

  private Header header() {
    return Uncheck.get(this::table).columns();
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
    String name = table.file().name();
    Header header = table.columns();
    if (groupBy != null && header.named(groupBy).size() != 1) {
      throw new Refusal(name + ": " + header.faultOf(groupBy) + " Name one of them to count by.");
    }
    int byDefault = keepsDepartments(header, breakdown) ? 0 : 1;
    List<Integer> columns = new ArrayList<>();
    columns.add(groupBy == null ? byDefault : header.named(groupBy).get(0));
    for (String per : breakdown.per()) {
      columns.add(breakdown.lookedUp().contains(per) ? header.named(per).get(0) : Layout.MISSING);
    }
    List<Integer> used = columns.stream().filter(column -> column != Layout.MISSING).toList();
    Map<String, String> groups = new HashMap<>();
    List<String> units = new ArrayList<>();
    table.forEachRowBelowHeader(
        row -> {
          if (row.filled() > 0 || row.fault() != null) {
            table.checkFits(row, used, Collections.max(used) + 1);
            add(table, row, columns, groups);
            if (groups.size() > units.size()) {
              units.add(Groups.clean(row.text(0)));
            }
          }
        });
    if (level == null ? !UnitTree.isOne(groups) : level.isParent()) {
      return groups;
    }
    if (level == null) {
      throw new Refusal(List.of(new UnitTree(name, units, groups).question()));
    } else if (groupBy == null && !UnitTree.isOne(groups)) {
      checkNoOtherParents(table, groups);
    }
    return new UnitTree(name, units, groups).at(level);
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

  private static void add(
      SampledTable table, Cells row, List<Integer> columns, Map<String, String> groups) {
    try {
      Stream<String> cells = columns.stream().map(at -> at == Layout.MISSING ? "" : row.text(at));
      String group = Groups.of(cells.map(Groups::clean).toList());
      String other = groups.put(Groups.key(Groups.clean(row.text(0))), group);
      if (other != null && !Text.fold(other).equals(Text.fold(group))) {
        throw table.refusal(
            row,
            "%s is listed under both %s and %s. Keep one row for it."
                .formatted(Text.quote(row.text(0)), quoted(other), quoted(group)));
      }
    } catch (BadRow bad) {
      throw table.refusal(row, bad.getMessage() + ". Correct or delete the row.");
    }
    if (groups.size() > MOST_ROWS) {
      throw table.refusal(
          row, "the file is past the limit of " + Text.number(MOST_ROWS) + " departments.");
    }
  }

  private static String quoted(String group) {
    return Text.quote(String.join(", ", Groups.values(group)));
  }

  /** Prefers no sheet: no column name marks the right one, and a lookup sheet is often hidden. */
  private SampledTable table() throws IOException {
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
