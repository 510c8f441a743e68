package io.headcount.run;

import static java.util.Objects.requireNonNull;

import io.headcount.analysis.Column;
import io.headcount.analysis.JobOutput;
import io.headcount.output.Delivery;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.pipeline.Pipeline;
import io.headcount.question.ResultRow;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Totals;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.input.Roster;
import io.headcount.run.options.FlinkOptions;
import io.headcount.run.options.UserSteps;
import io.headcount.run.options.Viewer;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.engine.UserJars;
import io.headcount.runtime.engine.Workload;
import io.headcount.sql.QueryRow;
import io.headcount.sql.ResultQuery;
import io.headcount.sql.SqlSession;
import io.headcount.sql.TablesFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the job for a run whose inputs have been surveyed, and waits for its answer. */
record BatchJob(BatchRun run, @Nullable ResultQuery query, TablesFile tables) {

  <R extends ResultRow> Outcome run(String name, Request<R> request, Engine engine, Viewer viewer)
      throws Exception {
    Settings settings = run.settings;
    checkNames(request.columns());
    checkNames(settings.has(Setting.PEOPLE) ? request.peopleColumns() : List.of());
    Workload nothing = new Workload(0, 0, query == null && !settings.has(Setting.RUNNING));
    Workload work = run.rosters.stream().map(Roster::workload).reduce(nothing, Workload::and);
    try (UserJars jars = UserJars.of(settings.all(Setting.JAR));
        FlinkJob job = engine.forBatch(FlinkOptions.of(settings), work)) {
      if (!inserts() && !settings.has(Setting.EXPLAIN)) {
        run.output.requireFileIfDetached(job);
      }
      jars.shipWith(job.env());
      boolean needsSql = query != null || settings.has(Setting.TABLES);
      SqlSession sql = needsSql ? new SqlSession(job.env(), jars.loader(), tables) : null;
      List<Pipeline> pipelines =
          run.rosters.stream().map(roster -> pipeline(roster, job, sql, jars)).toList();
      JobOutput<R> output = request.job().apply(pipelines);
      Delivery.Pending delivery = deliver(job, output, request, sql, viewer);
      return settings.has(Setting.EXPLAIN)
          ? new Outcome.Done(run.redact(job.explain(jars.loader())))
          : outcomeOf(delivery, name, viewer);
    }
  }

  static Outcome outcomeOf(Delivery.Pending delivery, String name, Viewer viewer) throws Exception {
    return delivery
        .run(name, viewer::follow)
        .<Outcome>map(Outcome.Counted::new)
        .orElse(new Outcome.Done(""));
  }

  /** A refusal fails the job only under an INSERT, which must not take "no rows" for the answer. */
  private Pipeline pipeline(Roster roster, FlinkJob job, @Nullable SqlSession sql, UserJars jars) {
    Settings own = roster.options().settings();
    return new Pipeline(
        roster.inputs(job.env(), sql),
        own,
        run.assumed.stream().filter(own.given()::contains).toList(),
        run.today,
        new UserSteps(own).steps(jars.loader()),
        run.output.listsEveryProblem(),
        inserts());
  }

  private <R extends ResultRow> Delivery.Pending deliver(
      FlinkJob job,
      JobOutput<R> output,
      Request<R> request,
      @Nullable SqlSession sql,
      Viewer viewer) {
    boolean isRunning = run.settings.has(Setting.RUNNING);
    String department = run.departmentHeading();
    List<Column> columns = new ArrayList<>(request.columns());
    columns.replaceAll(
        one -> one.equals(Column.DEPARTMENT) && !isRunning ? one.headed(department) : one);
    // An INSERT gives no rows, for which only the records format prints nothing.
    Format forPrograms = request.isPlain() ? Format.RECORDS : Format.CSV;
    Format usual = viewer.readsResult() ? Format.TABLE : forPrograms;
    Format format = inserts() || isRunning ? Format.RECORDS : usual;
    List<Column> people = request.peopleColumns();

    if (sql == null || query == null) {
      OutputPlan<R> plan =
          run.output.plan(columns, request.report(), request.cover(), format, people, viewer);
      return Delivery.of(job, output, plan);
    }
    ResultQuery.Result queried = query.over(sql, request.view(), columns, output.answer());
    String title = requireNonNull(request.cover()).title();
    Report.Maker<QueryRow> report = Report.ofQuery(title, queried.columns(), run.provenance());
    OutputPlan.Cover cover = new OutputPlan.Cover(title, null, List.of(), Totals.NONE);
    return Delivery.of(
        job,
        new JobOutput<>(queried.answer(), output.people()),
        run.output.plan(queried.columns(), report, cover, format, people, viewer));
  }

  private boolean inserts() {
    return query != null && query.isInsert();
  }

  private static void checkNames(List<Column> columns) {
    Set<String> names = new HashSet<>();
    for (Column column : columns) {
      UsageError.require(
          names.add(column.name()),
          "The result would have two columns called %s. Leave it out of --per or --people-column, or rename it in the file."
              .formatted(Text.quote(column.name())));
    }
  }
}
