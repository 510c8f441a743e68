package io.headcount.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.headcount.analysis.count.RunningCount;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.output.format.Format;
import io.headcount.output.format.LineWriter;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.format.ResultWriter;
import io.headcount.output.format.SafeCsv;
import io.headcount.output.format.WorkbookWriter;
import io.headcount.question.ResultRow;
import io.headcount.rules.Refusal;
import io.headcount.rules.group.Totals;
import io.headcount.runtime.Failures;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Takes a job's answer as it comes, and shows none of it until all of it is there. */
final class PendingOutput<R extends ResultRow> implements Closeable {

  private record Copy<R extends ResultRow>(
      OutputPlan.Target target, Spool spool, ResultWriter<? super R> writer) {}

  private record Person(List<String> texts) implements ResultRow {
    @Override
    public List<@Nullable String> cells() {
      return Collections.<@Nullable String>unmodifiableList(texts);
    }

    @Override
    public String asRecord() {
      return asRecord("Person");
    }
  }

  private final OutputPlan<R> plan;
  private final List<Copy<R>> copies = new ArrayList<>();
  private final Spool problems = new Spool();
  private final SafeCsv problemsCsv;
  private final Spool people = new Spool();
  private final @Nullable ResultWriter<ResultRow> peopleWriter;
  private @Nullable Summary summary;

  PendingOutput(OutputPlan<R> plan) throws IOException {
    this.plan = plan;
    for (OutputPlan.Target target : plan.targets()) {
      Spool spool = new Spool();
      copies.add(new Copy<>(target, spool, target.format().writer(plan, spool.out())));
    }
    this.problemsCsv =
        new SafeCsv(SafeCsv.PROBLEM_COLUMNS, new OutputStreamWriter(problems.out(), UTF_8));
    problemsCsv.header();
    OutputPlan.PeopleFile list = plan.people();
    this.peopleWriter = list == null ? null : writerOf(list, people.out());
  }

  private static ResultWriter<ResultRow> writerOf(OutputPlan.PeopleFile list, OutputStream out)
      throws IOException {
    return list.format() == Format.XLSX
        ? new WorkbookWriter("People", list.columns(), null, out)
        : LineWriter.ofCsv(list.columns(), new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
  }

  void take(Delivered<R> item) throws IOException {
    R row = item.row();
    if (row != null) {
      for (Copy<R> copy : copies) {
        if (row.group().contains(Totals.APART.mark())) {
          copy.writer().total(row);
        } else {
          copy.writer().row(row);
        }
      }
    }
    ProblemLine problem = item.problem();
    if (problem != null) {
      copies.forEach(copy -> copy.writer().problem(problem));
      problemsCsv.row(problem.cells());
    }
    if (item.people() != null) {
      for (List<String> cells : item.people().rows()) {
        requireNonNull(peopleWriter).row(new Person(cells));
      }
    }
    summary = item.summary() == null ? summary : item.summary();
  }

  /**
   * Writes the problems and, unless the job refused its input, the result.
   *
   * @throws Refusal if the job refused its input, or a file cannot be written
   */
  Published publish() throws IOException {
    if (summary == null) {
      throw new IOException("the job ended before its result was complete");
    }
    if (plan.problems() != null) {
      problemsCsv.flush();
      publish(problems, plan.problems(), true);
    }
    if (summary.refusal() != null) {
      throw new Refusal(summary.refusal(), summary.questions());
    }
    for (Copy<R> copy : copies) {
      copy.writer().finish(summary);
    }
    if (peopleWriter != null) {
      peopleWriter.finish(summary);
      publish(people, requireNonNull(plan.people()).path(), true);
    }
    Spool forStandardOutput = null;
    for (Copy<R> copy : List.copyOf(copies)) {
      Path path = copy.target().path();
      if (path == null) {
        // The caller now owns this spool, so close() must leave it open.
        copies.remove(copy);
        forStandardOutput = copy.spool();
      } else {
        // A workbook has the problems on a sheet, and a running count has the leavers' ids.
        boolean isWorkbook = copy.target().format() == Format.XLSX;
        publish(copy.spool(), path, isWorkbook || plan.columns().equals(RunningCount.COLUMNS));
      }
    }
    return new Published(summary, forStandardOutput);
  }

  private static void publish(Spool spool, Path target, boolean namesPeople) {
    try {
      spool.publishAs(target, namesPeople);
    } catch (IOException e) {
      String message =
          Failures.isFullDisk(e)
              ? "%s could not be written, because the disk is full. Make room, or name a file elsewhere."
              : "%s could not be written (%s). Close it if it is open elsewhere, or name another file.";
      throw new Refusal(message.formatted(target, e), e);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(
        Stream.concat(copies.stream().map(Copy::spool), Stream.of(problems, people))
            .toArray(Closeable[]::new));
  }
}
