package io.headcount.cli;

import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.PeopleList;
import io.headcount.api.Headcount;
import io.headcount.output.Delivery;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Provenance;
import io.headcount.output.report.Report;
import io.headcount.question.Answer;
import io.headcount.question.ResultRow;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.group.Totals;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.Terminal;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.UserJars;
import io.headcount.runtime.engine.Workload;
import io.headcount.sql.QueryRow;
import io.headcount.sql.ResultQuery;
import io.headcount.sql.SqlSession;
import io.headcount.sql.TablesFile;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.flink.configuration.Configuration;
import org.jspecify.annotations.Nullable;

/** What the commands that read a whole roster share: their options, and the steps of a run. */
abstract class BatchCommand implements Command {
  final Settings settings;
  final @Nullable ResultQuery query;
  private final Verb verb;
  final OutputOptions output;
  private TablesFile tables = TablesFile.NONE;
  final List<Roster> rosters;
  private @Nullable Request<?> asked;

  /** {@code rosters} has the settings of each. */
  BatchCommand(Verb verb, Settings settings, List<Settings> rosters) {
    this.verb = verb;
    this.settings = settings;
    this.output = new OutputOptions(settings);
    this.rosters = rosters.stream().map(Roster::new).toList();
    this.query = settings.text(Setting.SQL).map(BatchCommand::parsed).orElse(null);
  }

  /**
   * What a command wants of the job.
   *
   * @param span all days that the answer depends on
   * @param peopleColumns of the list of people, if one is asked for
   * @param job takes each roster
   * @param format unless the user has chosen any
   * @param view the result's name in --sql
   */
  record Request<R extends ResultRow>(
      LocalDate day,
      Span span,
      List<Column> columns,
      List<Column> peopleColumns,
      Function<List<Headcount>, Answer<R>> job,
      Report.Maker<R> report,
      OutputPlan.@Nullable Cover cover,
      Format format,
      String view) {}

  /** {@code shown} are the headings of the columns that are added to the list of people. */
  abstract Request<?> request(
      LocalDate today, Breakdown breakdown, List<String> shown, Terminal terminal);

  final <R extends ResultRow> Request<R> request(
      Analysis<R> analysis,
      List<String> shown,
      Report.Maker<R> report,
      OutputPlan.@Nullable Cover cover,
      Format format,
      String view) {
    PeopleList people = output.people == null ? null : new PeopleList(analysis, shown);
    return new Request<>(
        analysis.day(),
        analysis.span(),
        analysis.columns(),
        people == null ? List.of() : people.columns(),
        only -> only.get(0).ask(analysis, people),
        report,
        cover,
        format,
        view);
  }

  /** A workbook shows totals that nobody has asked for, and so does what {@code isShown}. */
  final Breakdown totalled(Breakdown asked, boolean isShown) {
    return asked.totals() == Totals.NONE && query == null && (isShown || output.has(Format.XLSX))
        ? asked.with(Totals.APART)
        : asked;
  }

  @Override
  public Optional<Trial> trial(Question question) {
    boolean isOfARoster =
        question
                .cause()
                .answeredBy()
                .filter(Set.of(Setting.WITH_ID_COLUMN, Setting.WITH_SHEET)::contains)
                .isEmpty()
            && (question.roster() > 0 || rosters.size() == 1);
    return asked == null || !isOfARoster
        ? Optional.empty()
        : rosters.get(Math.max(0, question.roster() - 1)).trial(asked.day(), asked.span());
  }

  @Override
  public String redact(String message) {
    return tables.redact(message);
  }

  @Override
  public final void run(Terminal terminal) throws Exception {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    // Wrong usage is found before any file is read.
    asked = request(today, rosters.get(0).breakdown(), List.of(), terminal);
    output.checkFormats(inserts());
    Configuration flink = FlinkOptions.of(settings);
    Optional<String> declared = settings.text(Setting.TABLES);
    tables = declared.isEmpty() ? TablesFile.NONE : TablesFile.read(declared.get());
    output.checkAgainst(
        Stream.of(
                Setting.EMPLOYEES,
                Setting.AGAINST,
                Setting.RETIRED,
                Setting.WITH,
                Setting.PLAN,
                Setting.JAR,
                Setting.TABLES,
                Setting.DEPARTMENTS)
            .flatMap(input -> settings.all(input).stream())
            .toList());
    forEachRoster(Roster::find);
    List<Split> splits = settings.all(Setting.PER).stream().distinct().map(this::split).toList();
    forEachRoster(
        roster ->
            roster.survey(
                splits.stream().filter(split -> reads(roster, split)).toList(),
                output.peopleColumns.stream()
                    .distinct()
                    .filter(column -> reads(roster, Split.by(column)))
                    .toList()));
    Roster first = rosters.get(0);
    Breakdown breakdown =
        first
            .breakdown()
            .with(splits, first.breakdown().joining())
            .with(settings.text(Setting.PLAN).map(first::plan).orElse(null));
    asked =
        request(
            today, breakdown, output.peopleColumns.stream().map(this::ownName).toList(), terminal);
    run(asked, today, flink, terminal);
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

  /** Only the headers can tell a cut from a name with a colon. */
  private Split split(String text) {
    try {
      Split split =
          Split.parse(text, column -> rosters.stream().anyMatch(roster -> roster.names(column)));
      return split.subject() == Split.Subject.COLUMN
          ? split.headed(ownName(split.column()))
          : split;
    } catch (IllegalArgumentException unfit) {
      if (rosters.stream().anyMatch(Roster::readsTables)) {
        return Split.by(text);
      }
      throw new UsageError(Setting.PER + " " + unfit.getMessage() + ".");
    }
  }

  private String ownName(String column) {
    return rosters.stream()
        .flatMap(roster -> roster.ownName(column).stream())
        .findFirst()
        .orElse(column);
  }

  /** Of two rosters, one may lack a column. */
  private boolean reads(Roster roster, Split split) {
    return roster.mayHave(split) || rosters.stream().noneMatch(other -> other.mayHave(split));
  }

  /** What a result with more than a count for each department is printed as. */
  static Format wideFormat(Terminal terminal) {
    return terminal.outIsScreen() ? Format.TABLE : Format.CSV;
  }

  /** What a report says of this run. */
  final Provenance provenance(LocalDate today) {
    return new Provenance(
        today, Cli.version(), verb.toString(), OptionSentences.of(settings, this::redact));
  }

  private <R extends ResultRow> void run(
      Request<R> request, LocalDate today, Configuration flink, Terminal terminal)
      throws Exception {
    checkNames(request.columns());
    checkNames(output.people == null ? List.of() : request.peopleColumns());
    UserJars jars = UserJars.of(settings.all(Setting.JAR));
    boolean explains = settings.has(Setting.EXPLAIN);
    Workload work =
        rosters.stream()
            .map(Roster::workload)
            .reduce(
                new Workload(0, 0, query == null && !settings.has(Setting.RUNNING)), Workload::and);
    try (Engine engine = Engine.forBatch(flink, work)) {
      if (!inserts() && !explains) {
        output.requireFileIfDetached(engine);
      }
      jars.shipWith(engine.env());
      SqlSession sql =
          query != null || settings.has(Setting.TABLES)
              ? new SqlSession(engine.env(), jars.loader(), tables)
              : null;
      Answer<R> answer =
          request
              .job()
              .apply(
                  rosters.stream()
                      .map(roster -> configured(roster.headcount(engine.env(), sql, jars.loader())))
                      .toList());
      Delivery.Pending job = deliver(engine, answer, request, sql, today, terminal);
      if (explains) {
        terminal.out().print(redact(engine.explain(jars.loader())));
      } else {
        job.run("headcount " + verb, terminal)
            .ifPresent(summary -> terminal.err().print(summary.asText()));
      }
    }
  }

  private Headcount configured(Headcount headcount) {

    if (!output.listsEveryProblem()) {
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
      LocalDate today,
      Terminal terminal) {
    String department =
        rosters.stream()
            .flatMap(roster -> roster.departmentNames().stream())
            .findFirst()
            .orElse("");
    List<Column> columns =
        request.columns().stream()
            .map(
                column ->
                    column.equals(Column.DEPARTMENT) && !settings.has(Setting.RUNNING)
                        ? column.headed(department)
                        : column)
            .toList();
    // With no rows, this format prints nothing.
    Format format = inserts() ? Format.RECORDS : request.format();
    if (sql == null || query == null) {
      return Delivery.of(
          engine,
          answer,
          output.plan(
              columns,
              request.report(),
              request.cover(),
              format,
              request.peopleColumns(),
              terminal));
    }
    ResultQuery.Result queried = query.over(sql, request.view(), columns, answer);
    List<Column> answered = queried.columns();
    String title = Objects.requireNonNull(request.cover()).title();
    return Delivery.of(
        engine,
        queried.answer(),
        output.<QueryRow>plan(
            answered,
            Report.ofQuery(title, answered, provenance(today)),
            new OutputPlan.Cover(title, null, List.of(), Totals.NONE),
            format,
            request.peopleColumns(),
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
