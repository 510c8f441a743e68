package io.headcount.cli;

import static java.util.Objects.requireNonNull;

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
import io.headcount.read.ReadOptions;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Condition;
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
import io.headcount.sql.TablesFile;
import io.headcount.steps.Step;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that read a whole roster share: their options, and the steps of a run. */
abstract class BatchCommand implements Subcommand {

  @Mixin InputOptions input;
  @Mixin BreakdownOptions groups;

  @Option(
      names = "--totals",
      description = "Add a row for each leading part of the group, with (all) for the rest.")
  boolean totals;

  @Mixin OutputOptions output;
  @Mixin ReadingOptions reading;
  @Mixin ExtensionOptions extensions;
  @Mixin FlinkOptions flink;

  @CommandLine.Spec CommandLine.Model.@Nullable CommandSpec spec;

  private TablesFile tables = TablesFile.NONE;

  /**
   * What a command wants of the job.
   *
   * @param view the result's name in --sql
   */
  record Request<R extends ResultRow>(
      String command, Analysis<R> analysis, Report.Maker<R> report, Format format, String view) {}

  abstract Request<?> request(LocalDate today, Breakdown breakdown, Terminal terminal);

  /** The conditions that a leaver passes if they chose to go. */
  List<Condition> voluntary() {
    return List.of();
  }

  @Override
  public String redact(String message) {
    return tables.redact(message);
  }

  @Override
  public final void run(Terminal terminal) throws Exception {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    // A report adds up for itself.
    Breakdown asked =
        groups.breakdown(
            totals && (extensions.sql != null || format(Format.CSV) != Format.HTML),
            reading.charset());
    // Wrong usage is found before any file is read.
    request(today, asked, terminal);
    ReadOptions options =
        reading.toOptions(today, voluntary(), input.extras(asked, output.peopleColumns));
    tables = extensions.tablesFile(input.readsTables());
    output.checkAgainst(
        Stream.of(
                input.paths().stream(),
                extensions.paths().stream(),
                Stream.ofNullable(groups.departments))
            .flatMap(paths -> paths)
            .toList());
    FileInput roster = input.rosterFiles(options);
    Breakdown spelled =
        new Breakdown(
            roster.ownNames(asked.per(), asked.lookedUp()),
            asked.lookedUp(),
            asked.fte(),
            asked.fullTime(),
            asked.totals());
    run(request(today, spelled, terminal), roster, options, terminal);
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
    CommandLine command = requireNonNull(spec).commandLine();
    return new Provenance(
        today,
        String.join(" ", command.getCommandSpec().version()),
        command.getCommandName(),
        new OptionSentences().explain(command.getParseResult(), this::redact));
  }

  private <R extends ResultRow> void run(
      Request<R> request, FileInput roster, ReadOptions options, Terminal terminal)
      throws Exception {
    Configuration settings = flink.configuration();
    People people =
        output.people == null
            ? null
            : new People(request.analysis(), roster.ownNames(output.peopleColumns, List.of()));
    checkNames(request.analysis().columns());
    checkNames(people == null ? List.of() : people.columns());
    UserJars jars = UserJars.of(extensions.jars);
    List<Step> steps = extensions.steps(jars.loader());
    FileInput retired = input.retiredFiles(options, roster);
    boolean inBatches =
        extensions.sql == null
            && !input.readsTables()
            && steps.isEmpty()
            && !request.analysis().needsRosterOrder();
    Workload work =
        new Workload(
            input.readsTables() ? Workload.UNKNOWN_SIZE : roster.textBytes() + retired.textBytes(),
            retired.textBytes(),
            inBatches);

    try (Engine engine = Engine.forBatch(settings, work)) {
      if (!inserts() && !flink.explain) {
        output.requireFileIfDetached(engine);
      }
      jars.shipWith(engine.env());
      SqlSession sql =
          extensions.sql != null || extensions.tables != null
              ? new SqlSession(engine.env(), jars.loader(), tables)
              : null;
      Headcount headcount =
          Headcount.of(
              new TableInputs(
                  engine.env(),
                  roster,
                  retired,
                  sql == null ? List.of() : input.tables(sql, options),
                  options));
      steps.forEach(headcount::step);
      Answer<R> answer =
          configured(headcount, request.format(), options).ask(request.analysis(), people);
      Delivery.Pending job =
          deliver(engine, answer, request, sql, people, options.dates().today(), terminal);
      if (flink.explain) {
        terminal.out().print(redact(engine.explain(jars.loader())));
      } else {
        job.run("headcount " + request.command(), terminal)
            .ifPresent(summary -> terminal.err().print(summary.asText()));
      }
    }
  }

  private Headcount configured(Headcount headcount, Format format, ReadOptions options) {
    groups.departmentFile(options.encoding()).ifPresent(headcount::departments);
    if (reading.exactIds) {
      headcount.exactIds();
    }
    if (input.allowUnmatched) {
      headcount.allowUnmatched();
    }
    if (input.skipBadRows) {
      headcount.skipBadRows();
    }
    if (!output.listsEveryProblem(format)) {
      headcount.onlyCountProblems();
    }
    // An INSERT must not take "no rows" for the answer.
    if (!inserts()) {
      headcount.refuseInSummary();
    }
    return headcount.endDate(reading.endDate).duplicates(input.duplicates(options));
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
    if (sql == null || extensions.sql == null) {
      return Delivery.of(
          engine,
          answer,
          output.plan(columns, request.report(), request.format(), people, terminal));
    }
    ResultQuery.Result queried = extensions.sql.over(sql, request.view(), columns, answer);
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

  private boolean inserts() {
    return extensions.sql != null && extensions.sql.isInsert();
  }
}
