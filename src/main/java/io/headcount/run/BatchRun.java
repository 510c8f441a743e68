package io.headcount.run;

import io.headcount.analysis.Analysis;
import io.headcount.output.format.Format;
import io.headcount.output.report.Provenance;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.plan.PlanFile;
import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.group.Totals;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.input.Roster;
import io.headcount.run.options.CompareOptions;
import io.headcount.run.options.FlinkOptions;
import io.headcount.run.options.OptionSentences;
import io.headcount.run.options.OutputOptions;
import io.headcount.run.options.Viewer;
import io.headcount.run.trial.Evidence;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.files.FilePaths;
import io.headcount.sql.ResultQuery;
import io.headcount.sql.TablesFile;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** The commands that read a whole roster. Before the job, they check and survey their inputs. */
abstract class BatchRun extends Run {

  private static final List<Setting> INPUTS =
      List.of(
          Setting.EMPLOYEES,
          Setting.AGAINST,
          Setting.RETIRED,
          Setting.WITH,
          Setting.PLAN,
          Setting.JAR,
          Setting.TABLES,
          Setting.DEPARTMENTS);

  final OutputOptions output;
  final List<Roster> rosters = new ArrayList<>();

  /** The answers that nobody was asked for, since their questions had no other. */
  final List<Option> assumed = new ArrayList<>();

  private final Command command;
  private TablesFile tables = TablesFile.NONE;
  private @Nullable Analysis<?> asked;

  BatchRun(Command command, Settings settings) {
    super(settings);
    this.command = command;
    this.output = new OutputOptions(settings);
  }

  /** The settings of each roster. */
  List<Settings> settingsByRoster() {
    return List.of(settings);
  }

  /**
   * What the command wants of the job. It is also asked before any file is read, to find wrong
   * usage early.
   *
   * @param shown the headings of the columns that are added to the list of people
   */
  abstract Request<?> request(Breakdown breakdown, List<String> shown, Viewer viewer);

  @Override
  final Outcome execute(Engine engine, Viewer viewer) throws Exception {
    settingsByRoster().forEach(own -> rosters.add(new Roster(own, today, FoundInput::of)));
    ResultQuery query = settings.text(Setting.SQL).map(ResultQuery::parse).orElse(null);
    Roster first = rosters.get(0);
    asked = request(first.breakdown(), List.of(), viewer).analysis();
    output.checkFormats(query != null && query.isInsert());
    FlinkOptions.of(settings);
    if (settings.has(Setting.TABLES)) {
      tables = TablesFile.read(settings.text(Setting.TABLES).orElseThrow());
    }
    output.checkAgainst(
        INPUTS.stream().flatMap(input -> settings.all(input).stream()).toList(), engine);

    forEachRoster(Roster::find);
    Stream<Split> files =
        settings.text(Setting.SPLIT_BY).stream()
            .map(column -> Split.by(column).headed(ownName(column)));
    List<Split> splits =
        Stream.concat(settings.all(Setting.PER).stream().distinct().map(this::split), files)
            .toList();
    List<String> shown = output.peopleColumns.stream().distinct().toList();
    forEachRoster(
        roster -> {
          roster.survey(
              splits.stream().filter(split -> reads(roster, split)).toList(),
              shown.stream().filter(column -> reads(roster, Split.by(column))).toList());
          roster.check();
          roster.surveyJoined();
        });
    Breakdown breakdown = first.breakdown().with(splits, first.breakdown().joining());
    breakdown = breakdown.with(PlanFile.in(first.options(), first.departmentNames()));
    Request<?> request =
        request(breakdown, output.peopleColumns.stream().map(this::ownName).toList(), viewer);
    asked = request.analysis();
    return new BatchJob(this, query, tables).run("headcount " + command, request, engine, viewer);
  }

  @Override
  Outcome asking(List<Question> questions, Engine engine, Viewer viewer) throws Exception {
    Question first = questions.get(0);
    Trial trial = trialFor(first).orElse(null);
    List<Option> answer =
        trial == null || settings.has(Setting.TRANSFORM)
            ? List.of()
            : Evidence.onlyAnswer(first, trial).orElse(List.of());
    if (answer.isEmpty() || answer.stream().map(Option::setting).anyMatch(settings::has)) {
      return super.asking(questions, engine, viewer);
    }
    BatchRun again =
        (BatchRun)
            command.with(CompareOptions.revised(settings, first.roster(), own -> own.with(answer)));
    again.assumed.addAll(assumed);
    again.assumed.addAll(answer);
    return again.on(engine, viewer);
  }

  @Override
  Optional<Trial> trialFor(Question question) {
    Setting answer = question.cause().answeredBy().orElse(null);
    boolean isOfJoinedTable = answer == Setting.WITH_ID_COLUMN || answer == Setting.WITH_SHEET;
    if (asked == null || isOfJoinedTable || (question.roster() == 0 && rosters.size() > 1)) {
      return Optional.empty();
    }
    Roster roster = rosters.get(Math.max(0, question.roster() - 1));
    return roster.readsTables() ? Optional.empty() : Optional.of(new Trial(roster, asked));
  }

  @Override
  public String redact(String message) {
    return FilePaths.shown(tables.redact(message));
  }

  LocalDate day() {
    return settings.date(Setting.AS_OF).orElse(today);
  }

  /** Adds totals, unasked, to a workbook and to a result that a person will read. */
  final Breakdown totalled(Breakdown asked, boolean isShown) {
    boolean wanted = !settings.has(Setting.SQL) && (isShown || output.has(Format.XLSX));
    return wanted && asked.totals() == Totals.NONE ? asked.with(Totals.APART) : asked;
  }

  /** What a report says of this run. */
  final Provenance provenance() {
    Stream<LocalDate> days = rosters.stream().map(roster -> roster.options().knownOn());
    return new Provenance(
        today,
        days.min(Comparator.naturalOrder()).orElse(today),
        Version.text(),
        command.toString(),
        OptionSentences.of(settings, this::redact),
        settings.text(Setting.TITLE).orElse(""),
        departmentHeading());
  }

  /** What the roster calls its groups, such as Division. */
  final String departmentHeading() {
    return rosters.stream()
        .flatMap(roster -> roster.departmentNames().stream())
        .findFirst()
        .orElse("");
  }

  private void forEachRoster(IOConsumer<Roster> action) throws IOException {
    for (Roster roster : rosters) {
      try {
        action.accept(roster);
      } catch (Refusal refusal) {
        throw refusal.about(rosters.size() == 1 ? 0 : rosters.indexOf(roster) + 1);
      }
    }
  }

  /** Only the headers can tell whether a colon begins bands or is part of a column's name. */
  private Split split(String text) {
    try {
      Split split =
          Split.parse(text, column -> rosters.stream().anyMatch(roster -> roster.names(column)));
      return split.subject() == Split.Subject.COLUMN
          ? split.headed(ownName(split.column()))
          : split;
    } catch (IllegalArgumentException unfit) {
      UsageError.require(
          rosters.stream().anyMatch(Roster::readsTables),
          Setting.PER + " " + unfit.getMessage() + ".");
      return Split.by(text);
    }
  }

  private String ownName(String column) {
    return rosters.stream()
        .flatMap(roster -> roster.ownName(column).stream())
        .findFirst()
        .orElse(column);
  }

  /** Of two rosters, one may lack a column. If both do, both are read for it and so refused. */
  private boolean reads(Roster roster, Split split) {
    return roster.mayHave(split) || rosters.stream().noneMatch(other -> other.mayHave(split));
  }
}
