package io.headcount.run.input;

import static java.util.Objects.requireNonNull;

import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.departments.DepartmentMatch;
import io.headcount.read.discovery.ExportDay;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.measure.Years;
import io.headcount.rules.row.Positions;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.runtime.engine.Workload;
import io.headcount.source.FileInput;
import io.headcount.source.Inputs;
import io.headcount.source.TableInputs;
import io.headcount.sql.SqlSession;
import io.headcount.sql.TableInput;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * One roster on its way into a job or a trial, with its retired list and the tables that are joined
 * to it. Its steps come in the order {@link #find}, {@link #survey} and {@link #surveyJoined}.
 */
public final class Roster {

  private static final FileInput NO_FILES = new FileInput(Map.of(), List.of());

  private final Settings settings;
  private final FoundInput.Finder finder;
  private final @Nullable DepartmentFile lookup;
  private final List<JoinedFile> joinable = new ArrayList<>();

  /** The joinable tables that are in use, each with the columns that it gives. */
  private final Map<JoinedFile, List<String>> inUse = new LinkedHashMap<>();

  private final List<FileInput> joined = new ArrayList<>();
  private ReadOptions options;
  private FoundInput found = new FoundInput(Role.ROSTER, List.of(), List.of(), Map.of(), List.of());
  private FileInput files = NO_FILES;
  private FileInput retired = NO_FILES;

  /** Finds wrong usage, and reads no roster yet. */
  public Roster(Settings settings, LocalDate today, FoundInput.Finder finder) {
    this.settings = settings;
    this.finder = finder;
    this.options = Reading.options(settings, today, false);
    this.lookup = DepartmentFile.in(settings).orElse(null);
    UsageError.require(
        !options.snapshotsByNames()
            || settings.all(Setting.EMPLOYEES).stream().noneMatch(FoundInput::isTable),
        "A table has no date in its name. Give --snapshots the column that dates its rows.");
    UsageError.require(
        !readsTables() || settings.has(Setting.TABLES),
        "table:NAME needs --tables FILE, which declares that table.");
  }

  /** The same roster, found and surveyed under further options. */
  public Roster under(List<Option> more, FoundInput.Finder otherFinder) throws IOException {
    Roster other = new Roster(settings.with(more), options.today(), otherFinder);
    other.find();
    other.survey(breakdown().splits(), breakdown().joining().shown());
    return other;
  }

  /** The options for all of its columns, those of joined tables included. */
  public ReadOptions options() {
    return options;
  }

  /** The options for the roster's own columns. */
  public ReadOptions own() {
    Settings part = breakdown().joining().partIn(JoinedColumns.ROSTER, options.settings());
    return options.with(part, breakdown().partIn(JoinedColumns.ROSTER));
  }

  public Breakdown breakdown() {
    return options.breakdown();
  }

  public boolean hasDepartments() {
    return !options.ignores(Field.DEPT);
  }

  public boolean readsTables() {
    return Reading.paths(settings).anyMatch(FoundInput::isTable);
  }

  /** The files of the roster and of the retired list, by input number. */
  public SortedMap<Integer, SurveyedFile> files() {
    return files.with(retired);
  }

  /** Reads the headers. */
  public void find() throws IOException {
    found = finder.find(Role.ROSTER, options);
    for (String path : settings.all(Setting.WITH).stream().distinct().toList()) {
      joinable.add(new JoinedFile(path, options, finder));
    }
  }

  /**
   * What the columns hold: those of the roster first, and then those of each table that can be
   * joined.
   */
  public List<Profile> profiles() {
    return Stream.concat(Stream.of(found), joinable.stream().map(file -> file.found))
        .flatMap(input -> input.profiles().stream())
        .distinct()
        .toList();
  }

  /** Whether a header that has been read has this name. */
  public boolean names(String column) {
    return headers().anyMatch(header -> !header.named(column).isEmpty())
        || (lookup != null && hasDepartments() && !lookup.columnsAmong(List.of(column)).isEmpty());
  }

  /** The columns of a SQL table are known only in the job, so it may have any. */
  public boolean mayHave(Split split) {
    return readsTables()
        || (split.subject() == Split.Subject.TENURE
            ? found.headers().anyMatch(header -> header.has(Field.START, options))
                || sourceOf(split).isPresent()
            : names(split.column())
                || headers().anyMatch(header -> !header.named(split).isEmpty()));
  }

  /** A column that the user has named, as the first header with it writes it. */
  public Optional<String> ownName(String column) {
    return headers()
        .filter(header -> header.named(column).size() == 1)
        .findFirst()
        .map(header -> Text.singleSpaced(header.name(header.named(column).get(0))));
  }

  /**
   * Decides which table gives each column in use, and what the roster's and the retired list's
   * columns mean.
   *
   * @param shown the columns to add to the list of people
   */
  public void survey(List<Split> splits, List<String> shown) throws IOException {
    Predicate<Option> isInUse =
        option -> option.setting() != Setting.PEOPLE_COLUMN || shown.contains(option.value());
    Settings asked = options.settings().keeping(isInUse);
    options =
        options.with(
            options.settings(),
            breakdown().measuring(breakdown().measures().stream().map(this::fitted).toList()));
    Stream<String> others =
        Stream.concat(
            breakdown().measured().stream().map(Measure.Input::column),
            asked.given().stream().flatMap(option -> JoinedColumns.columnIn(option).stream()));
    List<Split> read = breakdown().with(splits, JoinedColumns.NONE).read();
    for (Split split : Stream.concat(read.stream(), others.map(Split::by)).toList()) {
      JoinedFile file = sourceOf(split).orElse(null);
      if (file != null) {
        inUse.computeIfAbsent(file, none -> new ArrayList<>()).add(split.column());
      }
    }
    joinable.stream()
        .filter(JoinedFile::mayEndRows)
        .forEach(file -> inUse.putIfAbsent(file, List.of()));
    List<JoinedColumns.Table> tables = new ArrayList<>();
    inUse.forEach((file, columns) -> tables.add(file.serving(columns, options)));
    Breakdown all = breakdown().with(splits, new JoinedColumns(tables, shown));
    options = options.with(asked, lookup == null ? all : all.lookingUp(lookup::columnsAmong));
    surveyOnItsDay();
    Collection<SurveyedFile> surveyed = files.files().values();
    if (!readsTables()
        && surveyed.stream()
            .allMatch(file -> file.faults().isEmpty() && file.layout().takesEachRowForAPerson())) {
      surveyUnder(List.of(Setting.ID_COLUMN.to(Setting.NONE)));
    }
    if (lookup != null && hasDepartments()) {
      List<Layout> layouts = files.files().values().stream().map(SurveyedFile::layout).toList();
      surveyUnder(DepartmentMatch.of(lookup, layouts, own()));
    }
    retired = FileInput.survey(finder.find(Role.RETIRED, own()), own(), files.files().size());
  }

  /** With no date of birth, the mean age is that of a column of ages. */
  private Measure fitted(Measure measure) {
    boolean isOfNumbers =
        measure instanceof Years years
            && years.isAge()
            && names(years.column())
            && headers().allMatch(header -> header.births().isEmpty());
    return isOfNumbers ? new Amount(MeasureKind.MEAN, measure.column()) : measure;
  }

  /**
   * Takes the date in the roster's name or title for the day of the export, unless a row is later.
   */
  private void surveyOnItsDay() throws IOException {
    ReadOptions undated = options;
    boolean isOpen = !settings.has(Setting.EXPORTED) && !options.isSnapshots() && !readsTables();
    Optional<LocalDate> day = isOpen ? ExportDay.namedIn(found, options) : Optional.empty();
    options =
        options.with(options.settings().with(day.map(Setting.EXPORTED::to).stream().toList()));
    files = FileInput.survey(found, own(), 0);
    for (SurveyedFile file : files.files().values()) {
      if (day.isPresent() && ExportDay.isContradictedBy(file)) {
        options = undated;
        files = FileInput.survey(found, own(), 0);
        return;
      }
    }
  }

  private void surveyUnder(List<Option> more) throws IOException {
    options = options.with(options.settings().with(more));
    if (more.stream().anyMatch(option -> option.setting() == Setting.DEPT_COLUMN)) {
      files = FileInput.survey(found, own(), 0);
    }
  }

  /**
   * Raises the questions about the headers, which need no Flink.
   *
   * @throws Refusal if there is one
   */
  public void check() {
    retired.checkDistinctFrom(files);
    if (!readsTables()) {
      HeaderFaults.check(files(), own().rulesOver(Span.NO_DAY));
    }
  }

  /**
   * Decides what the columns of the joined tables mean, and returns those tables in their order.
   *
   * @throws Refusal if that is not sure
   */
  public List<FileInput> surveyJoined() throws IOException {
    for (JoinedFile file : inUse.keySet()) {
      int firstInput = allFiles().mapToInt(input -> input.files().size()).sum();
      joined.add(file.survey(joined.size() + 1, options, firstInput));
    }
    return joined;
  }

  /** What the files call the department, once they have been surveyed; the best name first. */
  public List<String> departmentNames() {
    return Stream.of(
            DepartmentFile.in(options.settings()).stream()
                .flatMap(file -> file.countedBy(breakdown()).stream()),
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
  public NavigableSet<LocalDate> snapshots() {
    NavigableSet<LocalDate> days = new TreeSet<>();
    if (options.isSnapshots()) {
      files.files().values().forEach(file -> file.forEachSnapshot(days::add));
    }
    return days;
  }

  public Workload workload() {
    return new Workload(
        readsTables() ? Workload.UNKNOWN_SIZE : allFiles().mapToLong(FileInput::textBytes).sum(),
        retired.textBytes(),
        !readsTables() && !settings.has(Setting.TRANSFORM));
  }

  /** Its files and tables as a job's inputs. {@code sql} may be null unless it reads tables. */
  public Inputs inputs(StreamExecutionEnvironment env, @Nullable SqlSession sql) {
    List<TableInput> tables = new ArrayList<>();
    for (Role role : Role.values()) {
      for (String path :
          settings.all(role.paths).stream().filter(FoundInput::isTable).distinct().toList()) {
        int input = Positions.FIRST_UNORDERED_INPUT + tables.size();
        tables.add(TableInput.of(requireNonNull(sql), path, input, role, own()));
      }
    }
    return new TableInputs(env, files, retired, joined, tables, options);
  }

  /** The joined table that gives a column. There is none if the roster has the column itself. */
  private Optional<JoinedFile> sourceOf(Split split) {
    Predicate<Header> hasIt =
        header ->
            !(split.subject() == Split.Subject.TENURE
                    ? header.matching(header::isHireDate)
                    : header.named(split))
                .isEmpty();
    Predicate<Header> hasBirths =
        header -> split.subject() == Split.Subject.AGE && !header.births().isEmpty();
    Predicate<Header> gives = headers().anyMatch(hasBirths) ? hasBirths : hasIt;
    List<JoinedFile> sources =
        found.headers().anyMatch(gives)
                || (split.subject() == Split.Subject.TENURE && readsTables())
            ? List.of()
            : joinable.stream().filter(file -> file.found.headers().anyMatch(gives)).toList();
    if (sources.size() > 1) {
      throw new Refusal(
          "Both %s and %s have a column for %s. Rename it in one of them."
              .formatted(sources.get(0).path, sources.get(1).path, Text.quote(split.column())));
    }
    return sources.stream().findFirst();
  }

  private Stream<Header> headers() {
    return Stream.concat(Stream.of(found), joinable.stream().map(file -> file.found))
        .flatMap(FoundInput::headers);
  }

  private Stream<FileInput> allFiles() {
    return Stream.concat(Stream.of(files, retired), joined.stream());
  }
}
