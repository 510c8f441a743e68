package io.headcount.run.input;

import static java.util.stream.Collectors.joining;

import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.runtime.files.FilePaths;
import io.headcount.source.FileInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * A table that --with joins to the roster. It is read as a roster that has nothing but ids and the
 * columns in use.
 */
final class JoinedFile {
  /** These settings hold for every file of a run, and so for a joined table too. */
  private static final Set<Setting> SHARED =
      Set.of(
          Setting.WITH_END_COLUMN,
          Setting.DATE_ORDER,
          Setting.EXCEL_DATES,
          Setting.CALENDAR,
          Setting.NO_DATE,
          Setting.TIME_ZONE,
          Setting.DECIMAL_MARK,
          Setting.EXACT_IDS,
          Setting.ENCODING,
          Setting.QUOTES_ARE_MEANT);

  final String path;
  final FoundInput found;
  private final ReadOptions bare;

  JoinedFile(String path, ReadOptions roster, FoundInput.Finder finder) throws IOException {
    UsageError.require(
        !FoundInput.isTable(path),
        "--with takes a file, a folder or a glob. Join a table in --tables, with a view.");
    Settings given = roster.settings();
    List<Option> forIt = new ArrayList<>(List.of(Setting.EMPLOYEES.to(path)));
    for (Field field : Field.values()) {
      if (field.role() == Role.ROSTER && field != Field.ID && field.mayBeNone()) {
        forIt.add(field.setting().to(Setting.NONE));
      }
    }
    forIt.addAll(List.of(Setting.DUPLICATES.to("latest"), Setting.FILL_DOWN.to(Setting.NONE)));
    given.all(Setting.WITH_SHEET).forEach(sheet -> forIt.add(Setting.SHEET.to(sheet)));
    Settings own = given.keeping(option -> SHARED.contains(option.setting())).with(forIt);
    ReadOptions options = new ReadOptions(own, roster.today(), Breakdown.NONE, false, true);
    this.path = path;
    this.found = asking(() -> finder.find(Role.ROSTER, options));
    List<String> named = namesOf(Setting.WITH_ID_COLUMN, given);
    List<String> rosters = roster.named(Field.ID);
    List<String> ids = named.isEmpty() && rosters.stream().allMatch(found::has) ? rosters : named;
    List<String> ends =
        given.isNone(Setting.WITH_END_COLUMN) ? List.of() : namesOf(Setting.WITH_END_COLUMN, given);
    this.bare =
        options.with(
            own.with(ids.stream().map(Setting.ID_COLUMN::to).toList())
                .with(ends.stream().map(Setting.END_COLUMN::to).toList()));
  }

  /** With several tables, each takes the names that it has. */
  private List<String> namesOf(Setting setting, Settings given) {
    return given.all(setting).stream()
        .filter(name -> given.all(Setting.WITH).size() == 1 || found.has(name))
        .toList();
  }

  /** Whether it has exit dates, which may matter even if none of its other columns is in use. */
  boolean mayEndRows() {
    Predicate<Header> hasEnd =
        header -> !header.matching(column -> header.isUsual(Field.END, column)).isEmpty();
    return bare.settings().has(Setting.WITH_END_COLUMN)
        ? !bare.ignores(Field.END)
        : found.headers().anyMatch(hasEnd);
  }

  /** The table as the job knows it, where it gives these columns. */
  JoinedColumns.Table serving(List<String> columns, ReadOptions all) {
    Map<String, List<Condition>> filters =
        all.conditions(Setting.ONLY).stream().collect(Collectors.groupingBy(Condition::column));
    filters.keySet().retainAll(columns);
    boolean passEmptyCells = filters.values().stream().allMatch(own -> Condition.allPass(own, ""));
    return new JoinedColumns.Table(FilePaths.shown(path), columns, passEmptyCells);
  }

  /** {@code table} is its number in the {@link JoinedColumns} of {@code all}. */
  FileInput survey(int table, ReadOptions all, int firstInput) throws IOException {
    JoinedColumns joining = all.breakdown().joining();
    Breakdown part = all.breakdown().partIn(table);
    // Sums and means go along, since this table may name the currency of another's amounts.
    Set<Setting> amounts = Set.of(Setting.SUM, Setting.MEAN);
    Settings columns =
        joining
            .partIn(table, all.settings())
            .keeping(
                option ->
                    JoinedColumns.columnIn(option).isPresent()
                        || amounts.contains(option.setting()));
    ReadOptions options = bare.with(bare.settings().with(columns.given()), part);
    return asking(
        () -> {
          FileInput files = FileInput.survey(found, options, firstInput);
          HeaderFaults.check(files.files(), options.rulesOver(Span.NO_DAY));
          return files;
        });
  }

  /**
   * Asks a joined table's questions with its own options, since the roster's would not answer them.
   */
  private static <T> T asking(IOSupplier<T> reading) throws IOException {
    try {
      return reading.get();
    } catch (Refusal refusal) {
      if (refusal.questions().isEmpty()) {
        throw refusal;
      }
      Question asked = refusal.questions().get(0);
      ProblemKind own =
          asked.cause() == ProblemKind.WHICH_ID ? ProblemKind.WHICH_JOINED_ID : asked.cause();
      boolean hasOwnOption =
          own == ProblemKind.WHICH_JOINED_ID || own == ProblemKind.WHICH_JOINED_SHEET;
      Stream<String> answers =
          asked.choices().stream()
              .map(choice -> choice.options().get(0).value())
              .filter(value -> !value.equals(Setting.NONE));
      List<Question.Choice> choices = hasOwnOption ? own.choices(answers) : List.of();
      Refusal worded =
          new Refusal(List.of(new Question(own, asked.rows(), asked.examples(), choices)));
      throw hasOwnOption ? worded : new Refusal(String.valueOf(worded.getMessage()), refusal);
    }
  }
}
