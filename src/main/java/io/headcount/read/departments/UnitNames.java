package io.headcount.read.departments;

import io.headcount.read.discovery.SampledTable;
import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.row.Ids;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Names the units of a tree whose parents are given by a code or an id, or in other terms than its
 * departments. Units that share a name have their code after it, so that they stay apart.
 */
final class UnitNames {

  private static final int PARENTS_TRIED = 1000;

  private final SampledTable table;
  private final int name;
  private final int code;
  private final Set<String> sharedNames = new HashSet<>();
  private final Map<String, String> byReference = new HashMap<>();
  private final Set<String> sharedReferences = new HashSet<>();

  private UnitNames(SampledTable table, int name, int code, int referenced) throws IOException {
    this.table = table;
    this.name = name;
    this.code = code;
    Map<String, String> codes = new HashMap<>();
    table.forEachRowBelowHeader(
        row -> {
          String other = codes.put(DepartmentMatch.keyOf(row, name), row.text(code));
          if (other != null && !other.equals(row.text(code))) {
            sharedNames.add(DepartmentMatch.keyOf(row, name));
          }
        });
    table.forEachRowBelowHeader(
        row -> {
          String other = byReference.put(Condition.key(row.text(referenced)), of(row));
          if (other != null && !other.equals(of(row))) {
            sharedReferences.add(Condition.key(row.text(referenced)));
          }
        });
  }

  /**
   * Returns nothing if the file is flat, or if its parents and departments are names in one column.
   *
   * @param key the column that has the roster's departments
   * @param isTree whether the user has asked for a level of a tree
   */
  static Optional<UnitNames> in(SampledTable table, int key, int parents, boolean isTree)
      throws IOException {
    Header header = table.columns();
    if (header.size() < 3 || parents == key) {
      return Optional.empty();
    }
    Set<String> values = new HashSet<>();
    table.forEachRowBelowHeader(
        row -> {
          if (values.size() < PARENTS_TRIED && !Ids.isMissing(row.text(parents))) {
            values.add(Condition.key(row.text(parents)));
          }
        });
    boolean ofPeople = header.parts(parents).contains(Words.SPEAKS_OF_A_MANAGER);
    boolean isSure = isTree || ofPeople || header.parts(parents).contains(Words.SPEAKS_OF_A_PARENT);
    // Numbers of any kind match each other by chance.
    if (!isSure && values.stream().allMatch(value -> value.matches("\\d+"))) {
      return Optional.empty();
    }
    List<ColumnMatch> matches =
        ColumnMatch.of(
            table, values, (row, at) -> at == parents ? null : Condition.key(row.text(at)));
    ColumnMatch best =
        matches.stream()
            .filter(one -> isSure || one.isUnique())
            .filter(one -> isTree || one.column() == key || namesItsRow(header, one.column()))
            .filter(one -> one.column() == key || one.isMostOf(values.size()))
            .max(
                Comparator.comparingInt(ColumnMatch::found)
                    .thenComparing(ColumnMatch::isUnique)
                    .thenComparing(one -> one.column() == key))
            .orElse(null);
    if (best == null) {
      return Optional.empty();
    }
    int referenced = best.column();
    int name = nameColumn(table, List.of(key, referenced), parents, ofPeople);
    int code = referenced != name ? referenced : key != name ? key : 0;
    return name == 0 && code == 0
        ? Optional.empty()
        : Optional.of(new UnitNames(table, name, code, referenced));
  }

  /** A deputy or a former division may have the parents' values too, and yet names no unit. */
  private static boolean namesItsRow(Header header, int column) {
    return column == 0
        || header.rank(Field.DEPT, column) <= 1
        || header.isUsual(Field.ID, column)
        || header.meaning(column).contains(Words.PERSON)
        || header.name(column).matches("(?i).*(?:id|code|key|no|number|name)");
  }

  /** Takes a column that is in use if it holds names, and else one that is called so. */
  private static int nameColumn(
      SampledTable table, List<Integer> inUse, int parents, boolean ofPeople) {
    Header header = table.columns();
    IntPredicate isCalledSo =
        at ->
            header.meaning(at).contains(Words.PERSON)
                || (!ofPeople && header.rank(Field.DEPT, at) <= 1);
    List<Integer> named = header.matching(isCalledSo.and(at -> at != parents));
    Stream<Integer> all = Stream.concat(inUse.stream(), named.stream());
    return all.filter(at -> holdsNames(table, at))
        .findFirst()
        .or(() -> named.stream().findFirst())
        .orElse(inUse.get(0));
  }

  /** Most names have no digit, and are not all in capitals as codes are. */
  static boolean holdsNames(SampledTable table, int column) {
    List<String> cells =
        table.top().stream()
            .filter(row -> row.line() > table.header().line())
            .map(row -> row.text(column))
            .toList();
    return 2 * cells.stream().filter(cell -> cell.matches("\\D*[\\p{Ll}\\p{Lo}]\\D*")).count()
        > cells.size();
  }

  String of(Cells row) {
    if (row.isEmpty(name)) {
      return row.text(code);
    }
    boolean isShared = sharedNames.contains(DepartmentMatch.keyOf(row, name));
    return row.text(name) + (isShared ? " (" + row.text(code) + ")" : "");
  }

  /** A parent that has no row of its own keeps its text. */
  String ofParent(Cells row, int parents) {
    String parent = row.text(parents);
    if (Ids.isMissing(parent)) {
      return parent;
    }
    if (sharedReferences.contains(Condition.key(parent))) {
      throw table.refusal(
          row,
          Text.quote(parent) + " stands for several rows. Give the parents by a code or an id.");
    }
    return byReference.getOrDefault(Condition.key(parent), parent);
  }
}
