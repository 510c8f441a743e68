package io.headcount.read.departments;

import io.headcount.read.discovery.SampledTable;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds which column of a roster to look up in which column of a departments file, by the
 * departments of the roster's first rows. All rows are read only if units share a name.
 */
public final class DepartmentMatch {

  private final DepartmentFile file;
  private final SampledTable table;
  private final List<Profile> roster;
  private boolean readsAllRows;

  private DepartmentMatch(DepartmentFile file, List<Profile> roster) throws IOException {
    this.file = file;
    this.table = file.table();
    this.roster = roster;
  }

  /**
   * Returns the options that say so. Of a department's name and its code, the roster's column is
   * the one that tells the file's units apart.
   *
   * @throws Refusal if a department of the roster stands for several units
   */
  public static List<Option> of(DepartmentFile file, List<Layout> layouts, ReadOptions options)
      throws IOException {
    Layout first =
        layouts.stream()
            .filter(one -> one.column(Field.DEPT) != Layout.MISSING)
            .findFirst()
            .orElse(null);
    if (first == null) {
      return List.of();
    }
    DepartmentMatch finder =
        new DepartmentMatch(file, layouts.stream().map(Layout::profile).distinct().toList());
    Header header = first.header();
    String own = header.typed(first.column(Field.DEPT));
    Optional<ColumnMatch> match = finder.columnFor(own);
    if (match.isPresent() && finder.repeatsAValue(match.get().column())) {
      finder.readsAllRows = true;
      match = finder.columnFor(own);
    }
    List<Option> chosen = new ArrayList<>();
    if (!options.settles(Field.DEPT) && match.filter(ColumnMatch::isUnique).isEmpty()) {
      for (int at : header.matching(column -> header.isUsual(Field.DEPT, column))) {
        String name = header.typed(at);
        Optional<ColumnMatch> other =
            finder
                .columnFor(name)
                .filter(one -> one.isUnique() && one.isMostOf(finder.valuesOf(name).size()));
        if (other.isPresent()
            && chosen.isEmpty()
            && layouts.stream().allMatch(one -> one.header().named(name).size() == 1)) {
          chosen.add(Setting.DEPT_COLUMN.to(name));
          match = other;
        }
      }
    }
    int column = match.map(ColumnMatch::column).orElse(0);
    if (file.key() == null) {
      chosen.add(Setting.LOOK_UP_IN.to(finder.table.columns().typed(column)));
    }
    if (match.filter(one -> !one.isUnique()).isPresent()) {
      finder.checkEachHasOneUnit(column, finder.valuesOf(own), options.breakdown());
    }
    return chosen;
  }

  private Optional<ColumnMatch> columnFor(String rosterColumn) throws IOException {
    Set<String> values = valuesOf(rosterColumn);
    Header header = table.columns();
    List<Integer> countedBy = file.groupBy() == null ? List.of() : header.named(file.groupBy());
    List<ColumnMatch> matches = ColumnMatch.of(table, values, (row, at) -> keyOf(row, at));
    if (file.key() != null) {
      return matches.stream()
          .filter(one -> header.named(file.key()).contains(one.column()))
          .findFirst();
    }
    // The second column is counted by unless it is said otherwise, so only names or codes will do.
    matches.removeIf(
        one ->
            one.column() > 0
                && (!one.isMostOf(values.size())
                    || countedBy.contains(one.column())
                    || (one.column() == 1
                        && countedBy.isEmpty()
                        && (!one.isUnique() || matches.get(0).column() == 0))));
    return matches.stream()
        .max(
            Comparator.<ColumnMatch, Boolean>comparing(
                    one -> header.named(rosterColumn).contains(one.column()))
                .thenComparingInt(ColumnMatch::found)
                .thenComparing(ColumnMatch::isUnique));
  }

  private Set<String> valuesOf(String column) {
    Set<String> values = new HashSet<>();
    for (Profile profile : roster) {
      for (int at : profile.header().named(column)) {
        Function<Cells, @Nullable String> key = row -> row.isEmpty(at) ? null : keyOf(row, at);
        values.addAll(
            readsAllRows
                ? profile.rowsBy("departments in " + at, key).keySet()
                : profile.top().stream().map(key).filter(Objects::nonNull).toList());
      }
    }
    return values;
  }

  private boolean repeatsAValue(int column) throws IOException {
    List<String> keys = new ArrayList<>();
    table.forEachRowBelowHeader(row -> keys.add(keyOf(row, column)));
    keys.removeIf(Groups.key("")::equals);
    return Set.copyOf(keys).size() < keys.size();
  }

  /** The lookup leaves out a name that several units share, unless they all count alike. */
  private void checkEachHasOneUnit(int column, Set<String> values, Breakdown breakdown)
      throws IOException {
    Set<String> known = file.lookingIn(table.columns().typed(column)).load(breakdown).keySet();
    table.forEachRowBelowHeader(
        row -> {
          if (values.contains(keyOf(row, column)) && !known.contains(keyOf(row, column))) {
            String cause =
                " is the name of several units. Give the roster a column with their codes, or rename one.";
            throw table.refusal(row, Text.quote(row.text(column)) + cause);
          }
        });
  }

  static String keyOf(Cells row, int column) {
    return Groups.key(Text.singleSpaced(row.text(column)));
  }
}
