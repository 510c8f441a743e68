package io.headcount.run.trial;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.rows.RowReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.History;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.Snapshots;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.Positions;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts an input's first rows under any settings in plain Java, through the job's own readers and
 * rules. It gives evidence for a question. Results come from the job.
 */
public final class Trial {
  /**
   * What a job would make of the rows.
   *
   * @param counts by department as it is first spelled, if its doubts are ignored
   * @param listsAreComplete false if a snapshot is seen to lack many people of the one before
   */
  public record Outcome(
      List<SurveyedFile> files,
      SortedMap<String, Long> counts,
      Audit audit,
      boolean listsAreComplete) {
    public long total() {
      return counts.values().stream().mapToLong(Long::longValue).sum();
    }
  }

  final ReadOptions options;
  final LocalDate day;
  private final Span span;
  private final Map<List<?>, FirstRows> kept = new HashMap<>();

  /** {@code span} holds all days that the answer depends on. */
  public Trial(ReadOptions options, LocalDate day, Span span) {
    this.options = options;
    this.day = day;
    this.span = span;
  }

  /**
   * Tries the user's settings with some more.
   *
   * @throws Refusal if a file cannot be read so
   */
  public Outcome with(List<Option> more) throws IOException {
    ReadOptions reading = options.with(options.settings().with(more));
    CountRules rules =
        CountRules.of(day, span, options.today(), reading.settings(), options.breakdown());
    List<SurveyedFile> files = new ArrayList<>();
    for (Role role : Role.values()) {
      files.addAll(rowsOf(role, reading).readBy(reading));
    }
    Map<Integer, TableSource> inputs =
        IntStream.range(0, files.size()).boxed().collect(Collectors.toMap(at -> at, files::get));
    Run run = new Run(rules, RetireReader.spanFor(inputs.values(), span));
    HeaderFaults.report(inputs, run.report);
    for (int input = 0; input < files.size(); input++) {
      run.read(input, files.get(input));
    }
    run.count(reading.isSnapshots());
    // The first rows of a list say nothing of whom it lacks.
    Collection<SnapshotCoverage> calls =
        rowsIfCut().isPresent() ? List.of() : run.coverages.values();
    calls.forEach(run.report::add);
    Audit audit = HeaderFaults.audit(inputs, rules, run.report);
    audit.compareSnapshots(listed -> {});
    run.retireLines.forEach(line -> audit.takeRetireLine(line.position(), line::id, listed -> {}));
    return new Outcome(
        files, run.counts, audit, calls.stream().noneMatch(SnapshotCoverage::missesOverAThird));
  }

  /** How many rows the largest trial so far has counted, if any input had more. */
  Optional<Long> rowsIfCut() {
    return kept.values().stream()
        .filter(rows -> !rows.isAll())
        .map(FirstRows::rows)
        .max(Long::compare);
  }

  private FirstRows rowsOf(Role role, ReadOptions reading) throws IOException {
    List<?> key =
        List.of(
            role,
            Stream.of(role.paths, Setting.SHEET, role.sheet, Setting.NO_HEADER, Setting.FILL_DOWN)
                .map(reading.settings()::all)
                .toList());
    if (!kept.containsKey(key)) {
      kept.put(key, FirstRows.of(role, reading));
    }
    return requireNonNull(kept.get(key));
  }

  private static final class Run {
    final TaskReport report = new TaskReport(false);
    final List<RetireRow> retireLines = new ArrayList<>();
    final SortedMap<String, Long> counts = new TreeMap<>();
    final Map<Integer, SnapshotCoverage> coverages = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final Map<String, List<Row>> people = new LinkedHashMap<>();
    private final Map<String, Retirement> retired = new HashMap<>();
    private final NavigableSet<Integer> lists = new TreeSet<>();
    private final CountRules rules;
    private final Span retireSpan;

    Run(CountRules rules, Span retireSpan) {
      this.rules = rules;
      this.retireSpan = retireSpan;
    }

    void read(int input, SurveyedFile file) throws IOException {
      boolean isRoster = file.layout().role() == Role.ROSTER;
      if (file.layout().faults().stream()
          .anyMatch(fault -> !isRoster || fault.kind() == ProblemKind.UNKNOWN_COLUMN)) {
        return;
      }
      RowReader<?> reader = RowReader.of(file, isRoster ? rules.span() : retireSpan, report);
      if (isRoster && file.snapshot() != Days.ALWAYS) {
        lists.add(file.snapshot());
      }
      file.found()
          .forEach(cells -> reader.read(cells, Positions.of(input, cells.line()), this::add));
    }

    void count(boolean isSnapshots) {
      Snapshots snapshots = isSnapshots ? new Snapshots(lists, rules.endDate()) : Snapshots.NONE;
      people.forEach(
          (id, rows) -> {
            Retirement retirement = retired.getOrDefault(id, Retirement.NONE);
            History history =
                new History(
                    rules.duplicates(),
                    rules.endDate(),
                    snapshots,
                    (row, settled) -> judge(row, settled, retirement));
            rows.forEach(history::add);
            history
                .settle()
                .forEach(
                    (row, other) ->
                        report.report(Problem.conflict(row, other, rules.duplicates())));
          });
    }

    private void add(Object read) {
      if (read instanceof Row row) {
        String id = Ids.key(row.id(), rules.exactIds());
        people.computeIfAbsent(id, none -> new ArrayList<>(1)).add(row);
        if (row.details().snapshot() != Days.ALWAYS) {
          lists.add(row.details().snapshot());
        }
      } else if (read instanceof RetireRow line) {
        String id = Ids.key(line.id(), rules.exactIds());
        Retirement known = retired.getOrDefault(id, Retirement.NONE);
        Retirement own =
            Retirement.of(line.code(), line.callsOff() ? Retirement.NO_LINE : line.position());
        boolean replaces = rules.duplicates() == Duplicates.REPLACE;
        if (!line.callsOff()) {
          retireLines.add(line);
        }
        if (known.isListed() && own.isListed()) {
          report.repeated((replaces ? known : own).position());
        }
        retired.put(id, replaces ? own : known.and(own));
      }
    }

    private void judge(Row row, SettledRow settled, Retirement retirement) {
      Fate fate = rules.fateOf(settled, retirement);
      report.count(Figure.of(fate));
      SnapshotCoverage.of(settled, row.details().snapshot(), row.position(), retirement, rules)
          .ifPresent(share -> coverages.merge(share.day(), share, SnapshotCoverage::and));
      if (retirement.isListed()) {
        report.matched(retirement.position());
      }
      if (row.wanted()) {
        String name =
            spellings.computeIfAbsent(
                Groups.key(Groups.department(row.group())), none -> Groups.department(row.group()));
        counts.merge(name, fate == Fate.COUNTED ? 1L : 0L, Long::sum);
      }
      Doubts.thatMatter(settled, row.doubts(), retirement, rules)
          .forEach(
              doubt ->
                  report.report(
                      Problem.of(doubt, row.position(), row.id(), Groups.department(row.group()))));
    }
  }
}
