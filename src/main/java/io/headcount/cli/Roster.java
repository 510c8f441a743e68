package io.headcount.cli;

import static java.util.Objects.requireNonNull;

import io.headcount.api.Headcount;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.plan.PlanFile;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.Split;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Positions;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.engine.Workload;
import io.headcount.source.FileInput;
import io.headcount.source.TableInputs;
import io.headcount.sql.SqlSession;
import io.headcount.sql.TableInput;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** One roster on its way into a job, with its retired list and the tables that are joined to it. */
final class Roster {
  private final Settings settings;
  private final @Nullable DepartmentFile lookup;
  private final List<JoinedFile> joinable = new ArrayList<>();
  private final List<FileInput> joined = new ArrayList<>();
  private ReadOptions options;
  private FoundInput found = new FoundInput(Role.ROSTER, List.of(), Map.of(), List.of());
  private FileInput files = new FileInput(Map.of(), List.of());
  private FileInput retired = files;

  /** Finds wrong usage, and reads no roster yet. */
  Roster(Settings settings) {
    this.settings = settings;
    this.options = Reading.options(settings, false);
    this.lookup = Reading.departments(settings).orElse(null);
    if (options.snapshotsByNames()
        && settings.all(Setting.EMPLOYEES).stream().anyMatch(TableInput::isOne)) {
      throw new UsageError(
          "A table has no date in its name. Give --snapshots the column that dates its rows.");
    }
    if (readsTables() && !settings.has(Setting.TABLES)) {
      throw new UsageError("table:NAME needs --tables FILE, which declares that table.");
    }
  }

  Breakdown breakdown() {
    return options.breakdown();
  }

  boolean hasDepartments() {
    return !options.ignores(Field.DEPT);
  }

  boolean readsTables() {
    return Reading.paths(settings).anyMatch(TableInput::isOne);
  }

  Optional<Trial> trial(LocalDate day, Span span) {
    return readsTables() ? Optional.empty() : Optional.of(new Trial(own(), day, span));
  }

  /** Reads the headers. */
  void find() throws IOException {
    found = FoundInput.of(Role.ROSTER, options);
    for (String path : settings.all(Setting.WITH).stream().distinct().toList()) {
      joinable.add(new JoinedFile(path, options));
    }
  }

  /** Whether a header that has been read has this name. */
  boolean names(String column) {
    return headers().anyMatch(header -> !header.named(column).isEmpty())
        || (lookup != null && hasDepartments() && !lookup.columnsAmong(List.of(column)).isEmpty());
  }

  /** A table's columns are known only in the job, so it may have any. */
  boolean mayHave(Split split) {
    return readsTables()
        || (split.subject() == Split.Subject.TENURE
            ? found.headers().anyMatch(header -> header.has(Field.START, options))
            : names(split.column())
                || headers().anyMatch(header -> !header.named(split).isEmpty()));
  }

  /** A column that the user has named, as the first header with it writes it. */
  Optional<String> ownName(String column) {
    return headers()
        .filter(header -> header.named(column).size() == 1)
        .findFirst()
        .map(header -> Text.singleSpaced(header.name(header.named(column).get(0))));
  }

  /** Decides what the columns mean, and which table gives each of those in use. */
  void survey(List<Split> splits, List<String> shown) throws IOException {
    ReadOptions asked =
        options.with(
            options
                .settings()
                .keeping(
                    option ->
                        option.setting() != Setting.PEOPLE_COLUMN
                            || shown.contains(option.value())));
    Map<JoinedFile, List<String>> served = new LinkedHashMap<>();
    Stream.concat(
            splits.stream(),
            asked.settings().given().stream()
                .flatMap(option -> JoinedColumns.columnIn(option).stream())
                .map(Split::by))
        .forEach(
            split ->
                sourceOf(split)
                    .ifPresent(
                        file ->
                            served
                                .computeIfAbsent(file, none -> new ArrayList<>())
                                .add(split.column())));
    Breakdown all =
        breakdown()
            .with(
                splits,
                new JoinedColumns(
                    served.entrySet().stream()
                        .map(file -> file.getKey().serving(file.getValue(), asked))
                        .toList(),
                    shown));
    options =
        asked.with(asked.settings(), lookup == null ? all : all.lookingUp(lookup::columnsAmong));
    files = FileInput.survey(found, own(), 0);
    retired = FileInput.survey(FoundInput.of(Role.RETIRED, own()), own(), files.files().size());
    retired.checkDistinctFrom(files);
    if (!readsTables()) {
      // These questions need no Flink.
      HeaderFaults.check(
          files.with(retired),
          CountRules.of(options.today(), Span.NO_DAY, options.today(), settings, Breakdown.NONE));
    }
    for (JoinedFile file : served.keySet()) {
      joined.add(
          file.survey(
              joined.size() + 1, options, inputs().mapToInt(input -> input.files().size()).sum()));
    }
  }

  /** What the files call the department, once they have been surveyed; the best name first. */
  List<String> departmentNames() {
    return Stream.of(
            Stream.ofNullable(lookup).flatMap(file -> file.countedBy(breakdown()).stream()),
            files.files().values().stream()
                .map(SurveyedFile::layout)
                .flatMap(layout -> layout.all(Field.DEPT).stream().map(layout.header()::name)),
            Stream.of("Department"))
        .flatMap(names -> names)
        .filter(name -> hasDepartments())
        .map(Text::singleSpaced)
        .distinct()
        .toList();
  }

  /** The days of its files' snapshots. There are none until they have been surveyed. */
  NavigableSet<LocalDate> snapshots() {
    NavigableSet<LocalDate> days = new TreeSet<>();
    files.files().values().stream()
        .filter(file -> options.isSnapshots())
        .forEach(file -> file.forEachSnapshot(days::add));
    return days;
  }

  Plan plan(String path) {
    return PlanFile.read(
        path,
        Stream.concat(Stream.of(departmentNames()), breakdown().per().stream().map(List::of))
            .toList(),
        breakdown().fte() != null,
        new PlanFile.Choices(
            settings.text(Setting.PLAN_SHEET).orElse(null),
            settings.text(Setting.PLAN_COLUMN).orElse(null)),
        options);
  }

  Workload workload() {
    return new Workload(
        readsTables() ? Workload.UNKNOWN_SIZE : inputs().mapToLong(FileInput::textBytes).sum(),
        retired.textBytes(),
        !readsTables() && !settings.has(Setting.TRANSFORM));
  }

  Headcount headcount(
      StreamExecutionEnvironment env, @Nullable SqlSession sql, ClassLoader userCode) {
    List<TableInput> tables = new ArrayList<>();
    for (Role role : Role.values()) {
      settings.all(role.paths).stream()
          .filter(TableInput::isOne)
          .distinct()
          .forEach(
              path ->
                  tables.add(
                      TableInput.of(
                          requireNonNull(sql),
                          path,
                          Positions.FIRST_UNORDERED_INPUT + tables.size(),
                          role,
                          own())));
    }
    Headcount headcount =
        Headcount.of(
            new TableInputs(env, files, retired, joined, tables, options), options.settings());
    new UserSteps(settings).steps(userCode).forEach(headcount::step);
    return lookup == null ? headcount : headcount.departments(lookup);
  }

  /** Nothing for the roster, whose own columns come first. */
  private Optional<JoinedFile> sourceOf(Split split) {
    Predicate<Header> hasIt = header -> !header.named(split).isEmpty();
    Predicate<Header> hasBirths =
        header -> split.subject() == Split.Subject.AGE && !header.births().isEmpty();
    Predicate<Header> gives = headers().anyMatch(hasBirths) ? hasBirths : hasIt;
    List<JoinedFile> sources =
        split.subject() == Split.Subject.TENURE || found.headers().anyMatch(gives)
            ? List.of()
            : joinable.stream().filter(file -> file.found.headers().anyMatch(gives)).toList();
    if (sources.size() > 1) {
      throw new Refusal(
          "Both "
              + sources.get(0).path
              + " and "
              + sources.get(1).path
              + " have a column for "
              + Text.quote(split.column())
              + ". Rename it in one of them.");
    }
    return sources.stream().findFirst();
  }

  /** The options for the roster's own columns. */
  private ReadOptions own() {
    Breakdown part = breakdown().partIn(JoinedColumns.ROSTER);
    return options.with(
        breakdown().joining().partIn(JoinedColumns.ROSTER, options.settings()), part);
  }

  private Stream<Header> headers() {
    return Stream.concat(Stream.of(found), joinable.stream().map(file -> file.found))
        .flatMap(FoundInput::headers);
  }

  private Stream<FileInput> inputs() {
    return Stream.concat(Stream.of(files, retired), joined.stream());
  }
}
