package io.headcount.read.rows;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.Vacancies;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells data rows from totals, notes and repeated headers, and finds each row's id. */
final class RowShape {

  private static final Pattern PROSE =
      Pattern.compile("(?s).*\\p{L}.*[\\s\\h].*\\p{L}.*|.*:(?:\\s.*)?");

  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L} ._-]*");

  private final String table;
  private final Layout layout;
  private final List<String> names;
  private final int idColumn;
  private final List<Integer> idParts;
  private final boolean quotesAreMeant;
  private final Subtotals subtotals;
  private final Set<String> foldedNames;
  private final int namedWidth;
  private final int[] usedColumns;
  private final Vacancies vacancies;
  private final TaskReport report;

  RowShape(TableSource table, Vacancies vacancies, TaskReport report) {
    this.vacancies = vacancies;
    this.report = report;
    this.table = table.name();
    this.layout = table.layout();
    this.names = layout.header().names();
    this.idColumn = layout.id();
    this.idParts = layout.idParts();
    this.quotesAreMeant = table.options().settings().has(Setting.QUOTES_ARE_MEANT);
    this.subtotals = new Subtotals(table);
    this.foldedNames =
        names.stream().filter(name -> !name.isEmpty()).map(Text::fold).collect(Collectors.toSet());
    int width = names.size();
    while (width > 1 && names.get(width - 1).isEmpty()) {
      width--;
    }
    this.namedWidth = width;
    this.usedColumns = layout.used().toArray();
  }

  /**
   * The row's id, or null for an empty row, a total or a repeat of the header. In a table with no
   * ids, it is the row's place.
   *
   * @throws BadRow if the row is none of these
   */
  @Nullable String id(Cells row) {
    String fault = row.fault();
    if (fault != null) {
      throw new BadRow(ProblemKind.NOT_A_ROW, fault);
    }
    String id = idColumn == Layout.MISSING ? "" : row.idText(idColumn);
    boolean plain = isPlain(id) && !id.equals(names.get(idColumn));
    if (!plain && (isBlank(row) || isHeaderAgain(row, id))) {
      return null;
    }
    if ((!plain || (isDigit(id.charAt(0)) && isDigit(id.charAt(id.length() - 1))))
        && subtotals.isTotal(row, id)) {
      boolean isRoster = layout.role() == Role.ROSTER;
      report.count(isRoster ? Figure.ROWS_READ : Figure.RETIRE_ROWS_READ);
      report.count(isRoster ? Figure.TOTALS : Figure.RETIRE_TOTALS);
      return null;
    }
    checkCells(row);
    if (idColumn == Layout.MISSING) {
      checkRowWithoutId(row);
      return table + ":" + row.line();
    }
    if (vacancies.wordIn(id).isPresent() && !isAnIdLikeTheOthers(id)) {
      throw vacancies.wordIn(id).orElseThrow() != Words.VACANT
              && vacancies.hasPerson(row)
              && vacancies.inPlaceOfName(row, false).isEmpty()
          ? new BadRow(ProblemKind.NO_ID, Text.inColumn(id, layout.header().name(idColumn)))
          : vacancy(row, idColumn);
    }
    checkName(row, plain || !Ids.isMissing(id));
    if (!plain) {
      checkUnusualId(row, id);
    }
    return idParts.size() == 1 ? id : joinedId(row);
  }

  /** Joins the id's columns, and throws {@link BadRow} if one of them is missing. */
  private String joinedId(Cells row) {
    return idParts.stream()
        .map(column -> Ids.check(row.idText(column), quoted(column)))
        .collect(joining(Ids.BETWEEN_PARTS));
  }

  private String quoted(int column) {
    return "column " + Text.quote(layout.header().name(column));
  }

  private static boolean hasSpace(String id) {
    return id.chars().anyMatch(c -> Text.isSpace((char) c));
  }

  /** "TBD01" is a person if all ids are like it. */
  private boolean isAnIdLikeTheOthers(String id) {
    Predicate<Cells> isReal = row -> vacancies.wordIn(row.text(idColumn)).isEmpty();
    return isDigit(id.charAt(id.length() - 1))
        && !layout.profile().isOfAStream()
        && !layout.profile().hasRow("a real id in " + idColumn, isReal);
  }

  private BadRow vacancy(Cells row, int column) {
    return new BadRow(
        ProblemKind.VACANCY, Text.inColumn(row.text(column), layout.header().name(column)));
  }

  /** A database writes an empty row as nulls. */
  private boolean isBlank(Cells row) {
    return IntStream.range(0, row.size())
            .allMatch(
                column ->
                    row.isEmpty(column)
                        || row.isAdded(column)
                        || (namedWidth > 1 && row.text(column).equalsIgnoreCase("null")))
        && IntStream.of(usedColumns).noneMatch(row::isUncalculated);
  }

  /** Whether an id has a digit and else only letters, - and _. Such an id skips most checks. */
  private static boolean isPlain(String id) {
    boolean digit = false;
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      if (isDigit(c)) {
        digit = true;
      } else if (c != '-' && c != '_' && ((c | 0x20) < 'a' || (c | 0x20) > 'z')) {
        return false;
      }
    }
    return digit && id.length() <= Ids.LONGEST;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Files that were joined end to end repeat their header. */
  private boolean isHeaderAgain(Cells row, String id) {
    if (IntStream.range(0, namedWidth)
        .allMatch(column -> row.text(column).equalsIgnoreCase(names.get(column)))) {
      return true;
    }
    int dept = layout.column(Field.DEPT);
    if (dept != Layout.MISSING
        && isColumnName(id, Field.ID)
        && isColumnName(row.text(dept), Field.DEPT)) {
      throw new BadRow(ProblemKind.SECOND_HEADER, "this header differs from the first");
    }
    return false;
  }

  private boolean isColumnName(String cell, Field field) {
    return foldedNames.contains(Text.fold(cell))
        || (cell.chars().noneMatch(Character::isDigit)
            && field.rank(Words.of(cell)) != Field.NO_RANK);
  }

  private void checkCells(Cells row) {
    if (!quotesAreMeant && row.spansWholeRows(names.size())) {
      String detail = "a quote opens here, and each line up to the closing quote has the header's ";
      throw new BadRow(ProblemKind.STRAY_QUOTES, detail + names.size() + " fields");
    }
    if (row.isPositional()
        && row.size() != names.size()
        && (row.size() < namedWidth
            || IntStream.range(namedWidth, row.size()).anyMatch(column -> !row.isEmpty(column)))) {
      String fields = row.size() + (row.size() == 1 ? " field" : " fields");
      throw new BadRow(ProblemKind.FIELD_COUNT, fields + ", where the header has " + namedWidth);
    }
    for (int column : usedColumns) {
      if (row.isUncalculated(column)) {
        throw new BadRow(ProblemKind.NOT_CALCULATED, quoted(column) + " was never calculated");
      }
    }
  }

  /** Rejects a vacant post, which says so in place of a person's name. */
  private void checkName(Cells row, boolean hasId) {
    Optional<Integer> column = vacancies.inPlaceOfName(row, hasId);
    if (column.isPresent()) {
      throw vacancy(row, column.get());
    }
  }

  private void checkRowWithoutId(Cells row) {
    checkName(row, true);
    if (namedWidth > 1
        && row.filled() == 1
        && !row.isEmpty(0)
        && PROSE.matcher(row.text(0)).matches()) {
      throw new BadRow(ProblemKind.NOT_A_ROW, "it has only one cell, which reads as prose");
    }
  }

  private void checkUnusualId(Cells row, String id) {
    Ids.check(id, quoted(idColumn));
    if (isProse(row, id)) {
      throw new BadRow(ProblemKind.NOT_A_ROW, Text.quote(id) + " reads as prose, not as an id");
    }
  }

  /** Whether an id reads as a note beside the other ids. A row's only cell is more suspect. */
  private boolean isProse(Cells row, String id) {
    if (id.indexOf('\n') >= 0 || id.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return true;
    }
    boolean isAlone = namedWidth > 1 && row.filled() == 1;
    if (layout.profile().isOfAStream()) {
      return false;
    }
    return ((hasSpace(id) || id.endsWith(":"))
            && (isAlone || PROSE.matcher(id).matches())
            && shareOfIds("spaced", RowShape::hasSpace) <= 0.5)
        || (isAlone
            && id.chars().noneMatch(Character::isDigit)
            && shareOfIds("words", other -> WORD.matcher(other).matches() && !Ids.isMissing(other))
                < 1 / 3.0);
  }

  private double shareOfIds(String testName, Predicate<String> test) {
    Map<Boolean, Long> rows =
        layout.profile().rowsBy(testName + " in " + idColumn, row -> test.test(row.text(idColumn)));
    return (double) rows.getOrDefault(true, 0L)
        / (rows.getOrDefault(true, 0L) + rows.getOrDefault(false, 0L));
  }
}
