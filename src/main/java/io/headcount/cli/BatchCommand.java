package io.headcount.cli;

import io.headcount.api.Headcount;
import io.headcount.output.Delivery;
import io.headcount.output.Format;
import io.headcount.output.report.Provenance;
import io.headcount.output.report.Report;
import io.headcount.question.Analysis;
import io.headcount.question.Answer;
import io.headcount.question.Column;
import io.headcount.question.People;
import io.headcount.question.ResultRow;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.trial.Faults;
import io.headcount.read.trial.Trial;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Positions;
import io.headcount.rules.Setting;
import io.headcount.rules.Settings;
import io.headcount.rules.Span;
import io.headcount.rules.Text;
import io.headcount.runtime.Engine;
import io.headcount.runtime.Terminal;
import io.headcount.runtime.UserJars;
import io.headcount.runtime.Workload;
import io.headcount.source.FileInput;
import io.headcount.source.TableInputs;
import io.headcount.sql.QueryRow;
import io.headcount.sql.ResultQuery;
import io.headcount.sql.SqlSession;
import io.headcount.sql.TableInput;
import io.headcount.sql.TablesFile;
import io.headcount.steps.Step;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.jspecify.annotations.Nullable;

/** What the commands that read a whole roster share: their options, and the steps of a run. */
abstract class BatchCommand implements Command {
  final Settings settings;
  final @Nullable ResultQuery query;
  private final Verb verb;
  private final OutputOptions output;
  private TablesFile tables = TablesFile.NONE;
  private @Nullable Trial trial;

  BatchCommand(Verb verb, Settings settings) {
    this.verb = verb;
    this.settings = settings;
    this.output = new OutputOptions(settings);
    this.query = settings.text(Setting.SQL).map(BatchCommand::parsed).orElse(null);
  }

  /**
   * What a command wants of the job.
   *
   * @param view the result's name in --sql
   */
  record Request<R extends ResultRow>(
      Analysis<R> analysis, Report.Maker<R> report, Format format, String view) {}

  abstract Request<?> request(LocalDate today, Breakdown breakdown, Terminal terminal);

  @Override
  public Optional<Trial> trial() {
    return Optional.ofNullable(trial);
  }

  @Override
  public String redact(String message) {
    return tables.redact(message);
  }

  @Override
  public final void run(Terminal terminal) throws Exception {
    // A report adds up for itself.
    boolean isReport =
        query == null && settings.has(Setting.TOTALS) && format(Format.CSV) == Format.HTML;
    ReadOptions options =
        Reading.options(
            settings.keeping(option -> !isReport || option.setting() != Setting.TOTALS), false);
    Breakdown asked = options.breakdown();
    // Wrong usage is found before any file is read.
    Analysis<?> analysis = request(options.today(), asked, terminal).analysis();
    Configuration flink = FlinkOptions.of(settings);
    tables = tablesFile(options);
    output.checkAgainst(
        Stream.of(
                Setting.EMPLOYEES,
                Setting.RETIRED,
                Setting.JAR,
                Setting.TABLES,
                Setting.DEPARTMENTS)
            .flatMap(input -> settings.all(input).stream())
            .toList());
    trial = readsTables() ? null : new Trial(options, analysis.day(), analysis.span());
    FileInput roster = FileInput.survey(Role.ROSTER, options, 0);
    Breakdown spelled =
        new Breakdown(
            roster.ownNames(asked.per(), asked.lookedUp()),
            asked.lookedUp(),
            asked.fte(),
            asked.fullTime(),
            asked.fullTimeColumn(),
            asked.totals());
    run(request(options.today(), spelled, terminal), roster, options, flink, terminal);
  }

  /** What a result with more than a count for each department is printed as. */
  static Format wideFormat(Terminal terminal) {
    return terminal.outIsScreen() ? Format.TABLE : Format.CSV;
  }

  /** With no rows, the format of an INSERT prints nothing. */
  final Format format(Format byDefault) {
    return inserts() ? output.noFormat() : output.format(byDefault);
  }

  /** What a report says of this run. */
  final Provenance provenance(LocalDate today) {
    return new Provenance(
        today, Cli.version(), verb.toString(), OptionSentences.of(settings, this::redact));
  }

  private <R extends ResultRow> void run(
      Request<R> request,
      FileInput roster,
      ReadOptions options,
      Configuration flink,
      Terminal terminal)
      throws Exception {
    People people =
        output.people == null
            ? null
            : new People(request.analysis(), roster.ownNames(output.peopleColumns, List.of()));
    checkNames(request.analysis().columns());
    checkNames(people == null ? List.of() : people.columns());
    UserJars jars = UserJars.of(settings.all(Setting.JAR));
    List<Step> steps = new UserSteps(settings).steps(jars.loader());
    FileInput retired = FileInput.survey(Role.RETIRED, options, roster.files().size());
    retired.checkDistinctFrom(roster);
    if (!readsTables()) {
      // These questions need no Flink.
      Faults.check(
          roster.with(retired),
          CountRules.of(options.today(), Span.NO_DAY, options.today(), settings, Breakdown.NONE));
    }
    boolean explains = settings.has(Setting.EXPLAIN);
    boolean inBatches =
        query == null
            && !readsTables()
            && steps.isEmpty()
            && !request.analysis().needsRosterOrder();
    Workload work =
        new Workload(
            readsTables() ? Workload.UNKNOWN_SIZE : roster.textBytes() + retired.textBytes(),
            retired.textBytes(),
            inBatches);

    try (Engine engine = Engine.forBatch(flink, work)) {
      if (!inserts() && !explains) {
        output.requireFileIfDetached(engine);
      }
      jars.shipWith(engine.env());
      SqlSession sql =
          query != null || settings.has(Setting.TABLES)
              ? new SqlSession(engine.env(), jars.loader(), tables)
              : null;
      Headcount headcount =
          Headcount.of(
              new TableInputs(
                  engine.env(),
                  roster,
                  retired,
                  sql == null ? List.of() : tableInputs(sql, options),
                  options),
              options.settings());
      steps.forEach(headcount::step);
      Answer<R> answer = configured(headcount, request.format()).ask(request.analysis(), people);
      Delivery.Pending job =
          deliver(engine, answer, request, sql, people, options.today(), terminal);
      if (explains) {
        terminal.out().print(redact(engine.explain(jars.loader())));
      } else {
        job.run("headcount " + verb, terminal)
            .ifPresent(summary -> terminal.err().print(summary.asText()));
      }
    }
  }

  private Headcount configured(Headcount headcount, Format format) {
    Reading.departments(settings).ifPresent(headcount::departments);

    if (!output.listsEveryProblem(format)) {
      headcount.onlyCountProblems();
    }
    // An INSERT must not take "no rows" for the answer.
    if (!inserts()) {
      headcount.refuseInSummary();
    }
    return headcount;
  }

  private <R extends ResultRow> Delivery.Pending deliver(
      Engine engine,
      Answer<R> answer,
      Request<R> request,
      @Nullable SqlSession sql,
      @Nullable People people,
      LocalDate today,
      Terminal terminal) {
    List<Column> columns = request.analysis().columns();
    if (sql == null || query == null) {
      return Delivery.of(
          engine,
          answer,
          output.plan(columns, request.report(), request.format(), people, terminal));
    }
    ResultQuery.Result queried = query.over(sql, request.view(), columns, answer);
    List<Column> answered = queried.columns();
    return Delivery.of(
        engine,
        queried.answer(),
        output.<QueryRow>plan(
            answered,
            Report.ofQuery(answered, provenance(today)),
            request.format(),
            people,
            terminal));
  }

  private static void checkNames(List<Column> columns) {
    Set<String> names = new HashSet<>();
    columns.stream()
        .map(Column::name)
        .filter(name -> !names.add(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw new UsageError(
                  "The result would have two columns called "
                      + Text.quote(name)
                      + ". Leave it out of --per or --people-column, or rename it in the file.");
            });
  }

  private TablesFile tablesFile(ReadOptions options) throws IOException {
    if (options.snapshotsByNames()
        && settings.all(Setting.EMPLOYEES).stream().anyMatch(TableInput::isOne)) {
      throw new UsageError(
          "A table has no date in its name. Give --snapshots the column that dates its rows.");
    }
    Optional<String> file = settings.text(Setting.TABLES);
    if (file.isEmpty() && readsTables()) {
      throw new UsageError("table:NAME needs --tables FILE, which declares that table.");
    }
    return file.isEmpty() ? TablesFile.NONE : TablesFile.read(file.get());
  }

  private List<TableInput> tableInputs(SqlSession session, ReadOptions options) {
    List<TableInput> inputs = new ArrayList<>();
    for (Role role : Role.values()) {
      settings.all(role.paths).stream()
          .filter(TableInput::isOne)
          .distinct()
          .forEach(
              path ->
                  inputs.add(
                      TableInput.of(
                          session,
                          path,
                          Positions.FIRST_UNORDERED_INPUT + inputs.size(),
                          role,
                          options)));
    }
    return inputs;
  }

  private boolean readsTables() {
    return Reading.paths(settings).anyMatch(TableInput::isOne);
  }

  private static ResultQuery parsed(String sql) {
    try {
      return ResultQuery.parse(sql);
    } catch (IllegalArgumentException unfit) {
      throw new UsageError("--sql takes one SQL statement.");
    }
  }

  private boolean inserts() {
    return query != null && query.isInsert();
  }
}
