package io.headcount.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.headcount.analysis.PeopleLines;
import io.headcount.analysis.count.RunningCount;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Notes;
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
import io.headcount.rules.text.Text;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Takes a job's answer as it comes, and shows none of it until all of it is there. */
final class PendingOutput<R extends ResultRow> implements Closeable {
  private static final int FILES_NAMED = 10;

  /** A file that is being written to a spool. */
  private record Copy<R extends ResultRow>(Spool spool, ResultWriter<? super R> writer) {}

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
  private final List<Spool> spools = new ArrayList<>();
  private final Spool problems = newSpool();
  private final SafeCsv problemsCsv;

  /** The result in each of the plan's targets. */
  private final List<Copy<R>> copies = new ArrayList<>();

  /** The rows of all files of --split-by. Only the summary tells where each file's rows end. */
  private final List<R> held = new ArrayList<>();

  /** The list of people, by the key of each value of --split-by. */
  private final Map<String, Copy<ResultRow>> people = new HashMap<>();

  private @Nullable Summary summary;

  PendingOutput(OutputPlan<R> plan) throws IOException {
    this.plan = plan;
    this.problemsCsv =
        new SafeCsv(SafeCsv.PROBLEM_COLUMNS, new OutputStreamWriter(problems.out(), UTF_8));
    problemsCsv.header();
    if (!plan.sharing().isSplit()) {
      openCopies();
    }
  }

  void take(Delivered<R> item) throws IOException {
    R row = item.row();
    if (row != null && plan.sharing().isSplit()) {
      held.add(row);
    } else if (row != null) {
      write(row);
    }
    ProblemLine problem = item.problem();
    if (problem != null) {
      problemsCsv.row(problem.cells());
      // In a pooled result, a problem's line would point to a person.
      if (!plan.sharing().pools()) {
        copies.forEach(copy -> copy.writer().problem(problem));
      }
    }
    if (item.people() != null) {
      int columns = requireNonNull(plan.people()).columns().size();
      for (PeopleLines.Line line : item.people().lines()) {
        peopleOf(line.file()).writer().row(new Person(line.cells(columns)));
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
    Summary whole = summary;
    if (whole == null) {
      throw new IOException("the job ended before its result was complete");
    }
    try (Drafts drafts = new Drafts()) {
      if (plan.problems() != null) {
        problemsCsv.flush();
        drafts.add(plan.problems(), true, problems::copyTo);
      }
      if (whole.refusal() != null) {
        drafts.replaceAll();
        throw new Refusal(whole.refusal(), whole.questions());
      }
      List<String> written = draftAll(whole.notes(), drafts);
      drafts.replaceAll();
      if (plan.sharing().isSplit()) {
        return new Published(
            whole.with(
                new Summary.Line(
                    "Files",
                    written.isEmpty()
                        ? "none, since no row is counted"
                        : Text.few(written, FILES_NAMED, ", "))),
            null);
      }
    }
    Spool forStandardOutput = plan.targets().get(0).path() == null ? copies.get(0).spool() : null;
    // The caller now owns this spool, so close() must leave it open.
    spools.remove(forStandardOutput);
    return new Published(whole, forStandardOutput);
  }

  /** Returns the names of the files. */
  private List<String> draftAll(List<Notes> files, Drafts drafts) throws IOException {
    SplitNames names = new SplitNames(files.stream().map(Notes::file).toList());
    List<String> written = new ArrayList<>();
    Iterator<R> rows = held.iterator();
    for (Notes notes : files) {
      if (plan.sharing().isSplit()) {
        openCopies();
        for (long row = 0; row < notes.rows(); row++) {
          write(rows.next());
        }
      }
      for (int at = 0; at < copies.size(); at++) {
        copies.get(at).writer().finish(notes);
        Path path = plan.targets().get(at).path();
        if (path != null) {
          // A running count has the leavers' ids.
          written.add(
              draft(
                  copies.get(at),
                  names.of(path, notes.file()),
                  plan.columns().equals(RunningCount.COLUMNS),
                  drafts));
        }
      }
      if (plan.people() != null) {
        Copy<ResultRow> list = peopleOf(Audit.keyOf(notes.file()));
        list.writer().finish(notes);
        written.add(draft(list, names.of(plan.people().path(), notes.file()), true, drafts));
      }
    }
    return written;
  }

  private static String draft(Copy<?> copy, Path path, boolean namesPeople, Drafts drafts)
      throws IOException {
    drafts.add(path, namesPeople, copy.spool()::copyTo);
    copy.spool().close();
    return path.getName();
  }

  private void write(R row) throws IOException {
    for (Copy<R> copy : copies) {
      if (row.group().contains(Totals.APART.mark())) {
        copy.writer().total(row);
      } else {
        copy.writer().row(row);
      }
    }
  }

  private void openCopies() throws IOException {
    copies.clear();
    for (OutputPlan.Target target : plan.targets()) {
      Spool spool = newSpool();
      copies.add(new Copy<>(spool, target.format().writer(plan, spool.out())));
    }
  }

  private Copy<ResultRow> peopleOf(String file) throws IOException {
    Copy<ResultRow> copy = people.get(file);
    if (copy == null) {
      OutputPlan.PeopleFile list = requireNonNull(plan.people());
      Spool spool = newSpool();
      copy =
          new Copy<>(
              spool,
              list.format() == Format.XLSX
                  ? new WorkbookWriter(
                      "People", list.columns(), null, plan.sharing().isSplit(), spool.out())
                  : LineWriter.ofCsv(
                      list.columns(),
                      new BufferedWriter(new OutputStreamWriter(spool.out(), UTF_8))));
      people.put(file, copy);
    }
    return copy;
  }

  private Spool newSpool() {
    Spool spool = new Spool();
    spools.add(spool);
    return spool;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(spools.toArray(Closeable[]::new));
  }
}
