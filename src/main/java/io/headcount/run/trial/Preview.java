package io.headcount.run.trial;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Statuses;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.roles.StatusColumn;
import io.headcount.read.rows.RowReader;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Ids;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Money;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import io.headcount.run.input.Roster;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input's first rows and how its columns are read, for somebody who wants to see that before any
 * count. It starts no Flink, and raises no question.
 *
 * @param columns those of the roster, and then those that a joined table or the departments file
 *     adds
 * @param rows the first rows of the roster's first file
 */
public record Preview(List<Preview.Column> columns, List<List<String>> rows) {
  /** The most values of a column that are offered to choose from. */
  public static final int MOST_VALUES = 500;

  private static final int ROWS_SHOWN = 30;

  /** What most cells of a column hold. */
  public enum Kind {
    TEXT,
    NUMBER,
    DATE,
    BIRTH_DATE,
    NAME
  }

  /** The table that a column is in. */
  public enum Source {
    ROSTER,
    JOINED,
    DEPARTMENTS
  }

  /**
   * One column.
   *
   * @param subject its name as a condition begins with it
   * @param role the option that names a column with its role, or empty if it has none
   * @param values how many different values the first rows have
   * @param edges the quartiles of a column of numbers, rounded, as a start for its bands
   */
  public record Column(
      String name,
      String subject,
      Source source,
      Kind kind,
      String role,
      int values,
      List<String> edges) {}

  /**
   * A value of a column.
   *
   * @param condition passes the rows that have it; empty if no condition can tell it from other
   *     values
   * @param meaning null unless the column is the status
   * @param isClearlyGone whether it is a word that means gone whatever the options say
   */
  public record Value(
      String cell,
      long rows,
      String condition,
      Statuses.@Nullable Meaning meaning,
      boolean isClearlyGone) {}

  public static Preview of(Settings settings, LocalDate today) throws IOException {
    Roster roster = surveyed(settings, today);
    List<Layout> layouts = roster.files().values().stream().map(SurveyedFile::layout).toList();
    Map<String, Column> byName = new LinkedHashMap<>();
    for (Profile profile : roster.profiles()) {
      Optional<Layout> layout =
          layouts.stream()
              .filter(one -> one.header().names().equals(profile.header().names()))
              .findFirst();
      for (int at = 0; at < profile.header().size(); at++) {
        byName.putIfAbsent(
            profile.header().typed(at), column(profile, at, layout, roster.options()));
      }
    }
    DepartmentFile.in(settings).stream()
        .flatMap(file -> file.otherColumns().stream())
        .forEach(
            name ->
                byName.putIfAbsent(
                    name, new Column(name, name, Source.DEPARTMENTS, Kind.TEXT, "", 2, List.of())));
    Stream<Cells> first =
        roster.profiles().stream().limit(1).flatMap(profile -> profile.top().stream());
    return new Preview(
        List.copyOf(byName.values()), first.limit(ROWS_SHOWN).map(Cells::texts).toList());
  }

  /**
   * The values of a column in all rows, the commonest first.
   *
   * @throws Refusal if there are more than {@link #MOST_VALUES}
   */
  public static List<Value> valuesOf(String column, Settings settings, LocalDate today)
      throws IOException {
    Map<String, Long> rows = new HashMap<>();
    List<Profile> having =
        surveyed(settings, today).profiles().stream()
            .filter(one -> one.header().named(column).size() == 1)
            .toList();
    for (Profile profile : having) {
      int at = profile.header().named(column).get(0);
      profile.forEachRow(
          row -> {
            rows.merge(row.text(at), 1L, Long::sum);
            if (rows.size() > MOST_VALUES) {
              throw new Refusal(
                  "%s has more than %d values, which are too many to choose from."
                      .formatted(Text.quote(column), MOST_VALUES));
            }
          });
    }
    // A condition takes every spelling of a value, so they are one choice.
    Map<String, Value> byKey = new LinkedHashMap<>();
    rows.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEach(
            value -> {
              Header header = having.get(0).header();
              String condition =
                  condition(header, header.named(column).get(0), value.getKey(), rows.keySet());
              byKey.merge(
                  Condition.key(value.getKey()),
                  new Value(value.getKey(), value.getValue(), condition, null, false),
                  (usual, other) ->
                      new Value(usual.cell, usual.rows + other.rows, usual.condition, null, false));
            });
    return List.copyOf(byKey.values());
  }

  /** Each status in all rows of the roster, with what the job's own reader takes it to mean. */
  public static List<Value> statuses(Settings settings, LocalDate today) throws IOException {
    List<SurveyedFile> files =
        surveyed(settings, today).files().values().stream()
            .filter(
                file ->
                    file.layout().status() != null
                        && file.layout().faults().stream()
                            .noneMatch(fault -> fault.kind() == ProblemKind.UNKNOWN_COLUMN))
            .toList();
    if (files.isEmpty()) {
      return List.of();
    }
    TaskReport report = new TaskReport(false);
    for (SurveyedFile file : files) {
      RowReader<?> reader = RowReader.of(file, Span.NO_DAY, report);
      file.found().forEach(cells -> reader.read(cells, 0, row -> {}));
    }
    Layout layout = files.get(0).layout();
    Audit audit = HeaderFaults.audit(Map.of(), layout.options().rulesOver(Span.NO_DAY));
    report.flush(audit::take);
    StatusColumn status = requireNonNull(layout.status());
    List<String> cells = audit.statuses().stream().map(count -> count.value().cell()).toList();
    return audit.statuses().stream()
        .limit(MOST_VALUES)
        .map(
            count ->
                new Value(
                    count.value().cell(),
                    count.rows(),
                    condition(layout.header(), status.column(), count.value().cell(), cells),
                    count.value().meaning(),
                    StatusWords.read(count.value().cell(), Status.UNSTATED, status.words())
                        .isOut()))
        .toList();
  }

  /** A condition on "Sales, North" also passes "Sales", so there is none if that is a value too. */
  private static String condition(Header header, int column, String cell, Collection<String> all) {
    List<String> parts =
        Stream.of(cell.split(",", -1)).map(Text::trim).map(Condition::key).toList();
    return parts.size() > 1 && all.stream().map(Condition::key).anyMatch(parts::contains)
        ? ""
        : header.condition(column, "=", cell);
  }

  private static Roster surveyed(Settings settings, LocalDate today) throws IOException {
    Set<Setting> tables =
        Set.of(Setting.EMPLOYEES, Setting.WITH, Setting.WITH_SHEET, Setting.WITH_ID_COLUMN);
    Roster roster =
        new Roster(
            settings.keeping(
                option ->
                    tables.contains(option.setting())
                        || (option.setting().topic() == Setting.Topic.READING
                            && option.setting() != Setting.ONLY)),
            today,
            FoundInput::of);
    roster.find();
    roster.survey(List.of(), List.of());
    return roster;
  }

  private static Column column(
      Profile profile, int at, Optional<Layout> layout, ReadOptions options) {
    Header header = profile.header();
    List<String> cells =
        profile.top().stream()
            .map(row -> row.text(at))
            .filter(cell -> !Ids.isMissing(cell))
            .toList();
    List<String> values = cells.stream().distinct().toList();
    List<String> some = cells.stream().limit(100).toList();
    PossibleDates dates = new PossibleDates(options.dates().in(header, at));
    List<BigDecimal> numbers =
        some.stream()
            .flatMap(
                cell ->
                    DecimalMark.readings(Money.of(cell.replace("%", "")).number(), null).stream()
                        .max(Comparator.naturalOrder())
                        .stream())
            .sorted()
            .toList();
    Kind kind = Kind.TEXT;
    if (2 * some.stream().filter(dates::isDate).count() > some.size()) {
      kind = header.births().contains(at) ? Kind.BIRTH_DATE : Kind.DATE;
    } else if (2 * numbers.size() > some.size()) {
      kind = Kind.NUMBER;
    } else if (header.meaning(at).contains(Words.PERSON)) {
      kind = Kind.NAME;
    }
    List<String> edges =
        kind != Kind.NUMBER
            ? List.of()
            : IntStream.rangeClosed(1, 3)
                .mapToObj(
                    quarter ->
                        numbers
                            .get(quarter * numbers.size() / 4)
                            .round(new MathContext(2))
                            .stripTrailingZeros()
                            .toPlainString())
                .distinct()
                .toList();
    String role =
        layout.stream()
            .flatMap(own -> Stream.of(Field.values()).filter(field -> own.all(field).contains(at)))
            .map(field -> field.setting().toString())
            .findFirst()
            .orElse("");
    return new Column(
        header.typed(at),
        header.condition(at, "", ""),
        layout.isPresent() ? Source.ROSTER : Source.JOINED,
        kind,
        role,
        values.size(),
        edges);
  }
}
