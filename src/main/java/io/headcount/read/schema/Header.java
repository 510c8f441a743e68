package io.headcount.read.schema;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Split;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's column names, and what each says. */
public final class Header implements Serializable {

  private static final int MOST_LISTED = 60;

  /** Cached, because a feed meets the same names again with each file. */
  private static final Memo<Set<Words>> MEANINGS = new Memo<>(Words::ofName);

  private static final Memo<Set<Words>> PARTS = new Memo<>(Words::within);

  private final List<String> names;
  private final List<Set<Words>> meanings;
  private transient @Nullable List<Set<Words>> parts;
  private @Nullable Vocabulary vocabulary;

  public Header(List<String> names) {
    this.names = List.copyOf(names);
    this.meanings = lookUp(names, MEANINGS);
  }

  private static synchronized List<Set<Words>> lookUp(List<String> names, Memo<Set<Words>> memo) {
    return names.stream().map(memo::of).toList();
  }

  public List<String> names() {
    return names;
  }

  public int size() {
    return names.size();
  }

  /** The column's name, or "column 3" if that is empty or repeats an earlier one. */
  public String name(int column) {
    String name = names.get(column);
    return name.isEmpty() || names.indexOf(name) < column ? "column " + (column + 1) : name;
  }

  /** The name that a user would type in an option to select exactly this column. */
  public String typed(int column) {
    return names.lastIndexOf(names.get(column)) > column
            || names.get(column).equalsIgnoreCase(Setting.NONE)
        ? "column " + (column + 1)
        : Text.singleSpaced(name(column));
  }

  /**
   * Writes a condition on the column. A name that would be misparsed is replaced by the column's
   * number, and a value that starts like an operator is put after a dummy value.
   */
  public String condition(int column, String operator, String value) {
    String name = typed(column);
    return (Condition.canName(name) ? name : "column " + (column + 1))
        + operator
        + Text.singleSpaced(value).replaceFirst("^(?=[=<>!~])", "-,");
  }

  /** The columns with exactly this name, or else with it apart from case and punctuation. */
  public List<Integer> named(String name) {
    List<Integer> exact = matching(column -> names.get(column).equals(name));
    String wanted = squeeze(name);
    return exact.isEmpty() && !wanted.isEmpty()
        ? matching(
            column ->
                squeeze(names.get(column)).equals(wanted) || wanted.equals("column" + (column + 1)))
        : exact;
  }

  /** The columns that a split may refer to. For an age, a date of birth is preferred. */
  public List<Integer> named(Split split) {
    List<Integer> births = split.subject() == Split.Subject.AGE ? births() : List.of();
    return births.isEmpty() ? named(split.column()) : births.subList(0, 1);
  }

  public List<Integer> births() {
    return listedUnder(Words.BIRTH_DATE);
  }

  public boolean isNamedAsDate(int column) {
    return meaning(column).contains(Words.BIRTH_DATE)
        || names.get(column).matches("(?is)(?:date\\b.*|(?!.*to.?date$).*date|.*[_ ]dt)")
        || Stream.of(Field.values()).anyMatch(field -> field.isDate() && isUsual(field, column));
  }

  /** Whether a column is named for the day of the hire, and not for that of a later row. */
  public boolean isHireDate(int column) {
    return isUsual(Field.START, column) && parts(column).contains(Words.SPEAKS_OF_HIRING);
  }

  /**
   * Whether a column is named for the first of a person's hires, as "Original Hire Date" is, and
   * "Hire Date" beside "Last Hire Date".
   */
  public boolean isFirstHireDate(int column) {
    return (isUsual(Field.START, column) && parts(column).contains(Words.SPEAKS_OF_A_FIRST_HIRE))
        || (isHireDate(column)
            && !isLastHireDate(column)
            && !matching(this::isLastHireDate).isEmpty());
  }

  public boolean isLastHireDate(int column) {
    return isHireDate(column) && parts(column).contains(Words.SPEAKS_OF_A_LAST_HIRE);
  }

  /** The columns whose whole name is listed under a heading of the word lists. */
  public List<Integer> listedUnder(Words heading) {
    return matching(column -> meaning(column).contains(heading));
  }

  public int rank(Field field, int column) {
    return field.rank(meanings.get(column));
  }

  public boolean isUsual(Field field, int column) {
    return rank(field, column) != Field.NO_RANK;
  }

  /** Whether any column fits a field, by the name that the user gave or else by its usual names. */
  public boolean has(Field field, ReadOptions options) {
    return options.settles(field)
        ? options.named(field).stream().anyMatch(name -> !named(name).isEmpty())
        : !matching(column -> isUsual(field, column)).isEmpty()
            || (field == Field.RETIRED_ID && options.settles(Field.ID) && has(Field.ID, options));
  }

  /** The headings that list a column's whole name. */
  public Set<Words> meaning(int column) {
    return meanings.get(column);
  }

  /** The headings that list any single word of a column's name. */
  public Set<Words> parts(int column) {
    if (parts == null) {
      parts = lookUp(names, PARTS);
    }
    return parts.get(column);
  }

  public boolean isKnown(int column) {
    return Stream.concat(meaning(column).stream(), parts(column).stream())
        .anyMatch(Words::isOfNames);
  }

  /** Whether a column's name is unknown, or has a word that suggests the field. */
  public boolean mayName(Field field, int column) {
    return !isKnown(column)
        || isUsual(field, column)
        || field.rank(parts(column)) != Field.NO_RANK
        || field.meaning().filter(parts(column)::contains).isPresent();
  }

  /** Whether the header may really be a data row, because no name in it is a usual one. */
  public boolean mayBeData() {
    return meanings.stream().flatMap(Set::stream).noneMatch(Words::isOfRoles);
  }

  /** Whether a column is named like personal data: a name, a birth, pay or why somebody left. */
  public boolean isPersonal(int column) {
    return meaning(column).contains(Words.PERSON)
        || parts(column).contains(Words.SOMETHING_ELSE)
        || parts(column).containsAll(Set.of(Words.SPEAKS_OF_LEAVING, Words.SPEAKS_OF_A_REASON));
  }

  /** The languages in which this table's values are read. */
  public Vocabulary vocabulary() {
    if (vocabulary == null) {
      vocabulary = Vocabulary.ofHeader(names);
    }
    return vocabulary;
  }

  /** What is wrong with a name that does not fit exactly one column. */
  public String faultOf(String name) {
    List<Integer> found = named(name);
    String all = list(matching(column -> !names.get(column).isEmpty()));
    return found.isEmpty()
        ? "no column is called %s. The columns are %s.".formatted(Text.quote(name), all)
        : "%s columns are called %s, so give one by its place, as %s. The columns are %s."
            .formatted(found.size(), Text.quote(name), Text.quote(typed(found.get(0))), all);
  }

  public String list(List<Integer> columns) {
    Stream<String> quoted = columns.stream().map(this::name).map(Text::quote).limit(MOST_LISTED);
    return quoted.collect(joining(", ")) + (columns.size() > MOST_LISTED ? " and more" : "");
  }

  public List<Integer> matching(IntPredicate test) {
    return IntStream.range(0, names.size()).filter(test).boxed().toList();
  }

  /** Normalises a name for comparison, so that "Employee #" equals "Employee No". */
  private static String squeeze(String name) {
    return Text.squeeze(name.replace("#", "no"));
  }

  /** A row's cells by the names of their columns. */
  public Map<String, String> byName(Cells row) {
    Map<String, String> cells = new HashMap<>();
    IntStream.range(0, size()).forEach(column -> cells.put(name(column), row.text(column)));
    return cells;
  }
}
