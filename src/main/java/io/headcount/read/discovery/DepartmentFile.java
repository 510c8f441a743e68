package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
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
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table with departments in its first column, and what to count them by in another.
 *
 * @param groupBy null for the second column
 * @param level null if none was given, so that a tree is asked about
 */
public record DepartmentFile(
    InputFile file, @Nullable String groupBy, String encoding, @Nullable Level level)
    implements Serializable {

  private static final int MOST_ROWS = 1_000_000;

  public static DepartmentFile at(String path, @Nullable String groupBy, String encoding) {
    List<InputFile> found;
    try {
      found = InputFiles.under(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (found.size() != 1 || !found.get(0).name().equals(path)) {
      throw new Refusal(path + " is a folder, but departments are looked up in one file.");
    }
    return new DepartmentFile(found.get(0), groupBy, encoding, null);
  }

  /** The file that the settings name, if they name one. */
  public static Optional<DepartmentFile> in(Settings settings) {
    String groupBy = settings.text(Setting.GROUP_BY).orElse(null);
    return settings
        .text(Setting.DEPARTMENTS)
        .map(
            path ->
                at(path, groupBy, ReadOptions.encoding(settings))
                    .atLevel(Level.in(settings).orElse(null)));
  }

  /** Marks those of a breakdown's columns that come from the file that the settings name. */
  public static Breakdown lookingUp(Settings settings, Breakdown asked) {
    return in(settings).map(file -> asked.lookingUp(file::columnsAmong)).orElse(asked);
  }

  public DepartmentFile atLevel(@Nullable Level chosen) {
    return new DepartmentFile(file, groupBy, encoding, chosen);
  }

  /** For the summary. */
  public String describe(Breakdown breakdown) {
    return "looked up in "
        + file.name()
        + (breakdown.lookedUp().isEmpty() ? "" : " for " + String.join(", ", breakdown.lookedUp()))
        + (!breakdown.lookedUp().isEmpty() && keepsDepartments(header(), breakdown)
            ? ""
            : ", and counted by "
                + (climbs() ? "level " + level + " of the tree in " : "")
                + (groupBy == null ? "its second column" : Text.quote(groupBy)));
  }

  /** The name of the column that takes the department's place, if one does. */
  public Optional<String> countedBy(Breakdown breakdown) {
    Header header = header();
    return groupBy != null
        ? Optional.of(groupBy)
        : keepsDepartments(header, breakdown) || climbs()
            ? Optional.empty()
            : Optional.of(header.name(1));
  }

  public DepartmentFile copiedTo(File copy) {
    return new DepartmentFile(file.copiedTo(copy), groupBy, encoding, level);
  }

  /** Those of these names that it has a column for. */
  public List<String> columnsAmong(List<String> names) {
    if (names.isEmpty()) {
      return List.of();
    }
    Header header = header();
    return names.stream().filter(name -> header.named(name).size() == 1).toList();
  }

  /** Whoever splits by the second column does not also want the departments replaced by it. */
  private boolean keepsDepartments(Header header, Breakdown breakdown) {
    return groupBy == null
        && !climbs()
        && breakdown.lookedUp().stream().anyMatch(per -> header.named(per).contains(1));
  }

  private boolean climbs() {
    return level != null && !level.isParent();
  }

  private Header header() {
    try {
      return new Header(top().header().texts());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * By {@link Groups#key} of each department, what to count it by: its new name, which may be
   * empty, and its value for each further column.
   *
   * @throws Refusal if the file does not give each department one such group, or is a tree and no
   *     level was given
   */
  public Map<String, String> load(Breakdown breakdown) throws IOException {
    Top top = top();
    String name = top.table().name();
    Header header = new Header(top.header().texts());
    if (groupBy != null && header.named(groupBy).size() != 1) {
      throw new Refusal(name + ": " + header.faultOf(groupBy) + " Name one of them to count by.");
    }
    List<Integer> columns =
        new ArrayList<>(
            breakdown.per().stream()
                .map(
                    per ->
                        breakdown.lookedUp().contains(per)
                            ? header.named(per).get(0)
                            : Layout.MISSING)
                .toList());
    columns.add(
        0,
        groupBy != null
            ? header.named(groupBy).get(0)
            : keepsDepartments(header, breakdown) ? 0 : 1);
    Map<String, String> groups = new HashMap<>();
    List<String> units = new ArrayList<>();
    try (TableReader rows = top.table().open()) {
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        if (row.line() > top.header().line() && (row.filled() > 0 || row.fault() != null)) {
          add(row, columns, top.header().size(), groups, name + " line " + row.line() + ": ");
          if (groups.size() > units.size()) {
            units.add(Groups.clean(row.text(0)));
          }
        }
      }
    }
    if (level == null ? !UnitTree.isOne(groups) : level.isParent()) {
      return groups;
    }
    if (level != null && groupBy == null && !UnitTree.isOne(groups)) {
      checkNoOtherParents(top, groups);
    }
    UnitTree tree = new UnitTree(name, units, groups);
    if (level == null) {
      throw new Refusal(List.of(tree.question()));
    }
    return tree.at(level);
  }

  /** The second column may hold the units' names, and a later one their parents. */
  private static void checkNoOtherParents(Top top, Map<String, String> groups) throws IOException {
    Set<String> units = new HashSet<>(groups.keySet());
    groups.values().forEach(found -> units.add(Groups.key(Groups.values(found).get(0))));
    try (TableReader rows = top.table().open()) {
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        for (int at = 2; at < top.header().size() && row.line() > top.header().line(); at++) {
          String cell = row.text(at);
          if (!cell.isEmpty()
              && units.contains(Groups.key(cell))
              && !Groups.areSame(cell, row.text(0))
              && !Groups.areSame(cell, row.text(1))) {
            throw new Refusal(
                top.table().name()
                    + ": its second column makes no tree, and "
                    + Text.quote(top.header().text(at))
                    + " has units too. Name the column of parents with "
                    + Setting.GROUP_BY
                    + ".");
          }
        }
      }
    }
  }

  private static void add(
      Cells row, List<Integer> columns, int width, Map<String, String> groups, String where) {
    if (row.fault() != null
        || columns.stream()
            .anyMatch(column -> column != Layout.MISSING && row.isUncalculated(column))
        || (row.isPositional()
            && (row.size() <= Collections.max(columns)
                || IntStream.range(width, row.size()).anyMatch(column -> !row.isEmpty(column))))) {
      throw new Refusal(where + "the row does not fit the header. Correct or delete it.");
    }
    String name;
    String other;
    try {
      name =
          Groups.of(
              columns.stream()
                  .map(column -> column == Layout.MISSING ? "" : Groups.clean(row.text(column)))
                  .toList());
      other = groups.put(Groups.key(Groups.clean(row.text(0))), name);
    } catch (BadRow bad) {
      throw new Refusal(where + bad.getMessage() + ". Correct or delete the row.", bad);
    }
    if (other != null && !Text.fold(other).equals(Text.fold(name))) {
      throw new Refusal(
          where
              + Text.quote(row.text(0))
              + " is listed under both "
              + Text.quote(String.join(", ", Groups.values(other)))
              + " and "
              + Text.quote(String.join(", ", Groups.values(name)))
              + ". Keep one row for it.");
    }
    if (groups.size() > MOST_ROWS) {
      throw new Refusal(
          where + "the file is past the limit of " + Text.number(MOST_ROWS) + " departments.");
    }
  }

  private record Top(TableFile table, Cells header) {}

  /**
   * The header is the first row as full as the median row, by the separator that makes it fullest.
   */
  private Top top() throws IOException {
    List<Top> tops = new ArrayList<>();
    Refusal failure =
        new Refusal(
            file.name()
                + " needs a header and two columns: a department, and what to count it by.");
    for (TableFile table : Survey.tablesOf(file, encoding)) {
      Sample sample = Sample.of(table);
      failure =
          sample.rows().isEmpty() ? Objects.requireNonNullElse(sample.failure(), failure) : failure;
      int usual =
          sample.rows().stream()
              .map(Cells::filled)
              .sorted()
              .skip(sample.rows().size() / 2)
              .findFirst()
              .orElse(0);
      sample.rows().stream()
          .filter(row -> row.filled() >= Math.max(2, usual))
          .findFirst()
          .ifPresent(header -> tops.add(new Top(table, header)));
    }
    if (tops.isEmpty()) {
      throw failure;
    }
    if (tops.size() > 1 && tops.get(0).table().part().isPresent()) {
      throw new Refusal(
          file.name()
              + " has more than one sheet with a table. Save the departments' sheet as a file of its own.");
    }
    return Collections.max(tops, Comparator.comparingInt(top -> top.header().filled()));
  }
}
