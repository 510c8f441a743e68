package io.headcount.diagnostics;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Gathers one task's figures and problems, and sends them on as few tallies. */
public final class TaskReport {

  private static final Figure[] FIGURES = Figure.values();
  private static final int LINES_PER_TALLY = 4096;
  private static final int MOST_STATUSES = 10_000;

  private final boolean listsEveryProblem;
  private final long[] figures = new long[FIGURES.length];
  private final Map<ProblemKind, Long> problemCounts = new EnumMap<>(ProblemKind.class);
  private final Examples examples = new Examples();
  private final List<Problem> listed = new ArrayList<>();
  private final Set<String> valuesSeen = new HashSet<>();
  private final Map<FileStatus, long[]> statuses = new HashMap<>();
  private final Set<Currencies.Seen> currencies = new HashSet<>();
  private final List<Currencies.Seen> newCurrencies = new ArrayList<>();
  private final List<Origin> tables = new ArrayList<>();
  private final Set<Integer> snapshots = new HashSet<>();
  private final Map<Integer, SnapshotCoverage> coverages = new HashMap<>();
  private LongStream.Builder matched = LongStream.builder();
  private final List<Long> repeated = new ArrayList<>();
  private int lines;
  private long people;
  private String file = "";
  private int latestStart = Days.ALWAYS;

  /** Unless every problem is to be listed, all are counted but only the first few are sent. */
  public TaskReport(boolean listsEveryProblem) {
    this.listsEveryProblem = listsEveryProblem;
  }

  /** Says which value of --split-by the figures up to the next {@link #flush} are of. */
  public void turnTo(String value) {
    file = Audit.keyOf(value);
  }

  public void count(Figure figure) {
    figures[figure.ordinal()]++;
  }

  public void count(Figure figure, long times) {
    figures[figure.ordinal()] += times;
  }

  public void report(Problem problem) {
    problemCounts.merge(problem.kind(), 1L, Long::sum);
    if (listsEveryProblem) {
      listed.add(problem);
    } else {
      examples.offer(problem);
    }
  }

  public void sawValue(String condition) {
    valuesSeen.add(condition);
  }

  /** Returns the counter of a status. Statuses past the limit, as in free text, go uncounted. */
  public Runnable counterOf(FileStatus status) {
    long[] rows =
        statuses.size() < MOST_STATUSES
            ? statuses.computeIfAbsent(status, none -> new long[1])
            : statuses.getOrDefault(status, new long[1]);
    return () -> rows[0]++;
  }

  public void sawCurrency(Currencies.Seen currency) {
    if (currencies.size() < MOST_STATUSES && currencies.add(currency)) {
      newCurrencies.add(currency);
    }
  }

  public boolean hasNewCurrency() {
    return !newCurrencies.isEmpty();
  }

  public void sawPerson() {
    people++;
  }

  public void sawStart(int day) {
    latestStart = Math.max(latestStart, day);
  }

  public void sawTable(Origin table) {
    tables.add(table);
  }

  public void sawSnapshot(int day) {
    snapshots.add(day);
  }

  public void add(SnapshotCoverage share) {
    coverages.merge(share.day(), share, SnapshotCoverage::and);
  }

  public void matched(long retireLine) {
    matched.add(retireLine);
    lines++;
  }

  public void repeated(long retireLine) {
    repeated.add(retireLine);
    lines++;
  }

  /** Sends what would otherwise pile up. Cheap enough to call often. */
  public void sendWaiting(Consumer<Tally> out) {
    listed.forEach(problem -> out.accept(Tally.listing(problem)));
    listed.clear();
    if (lines >= LINES_PER_TALLY) {
      flush(out);
    }
  }

  /** Sends everything and starts again from zero. */
  public void flush(Consumer<Tally> out) {
    lines = 0;
    sendWaiting(out);
    Map<Figure, Long> counted = new EnumMap<>(Figure.class);
    for (Figure figure : FIGURES) {
      if (figures[figure.ordinal()] > 0) {
        counted.put(figure, figures[figure.ordinal()]);
      }
    }
    out.accept(
        new Tally(
            Tally.FIRST,
            file,
            counted,
            latestStart,
            matched.build().toArray(),
            new byte[0],
            takeRemarks()));
    Arrays.fill(figures, 0);
    matched = LongStream.builder();
  }

  private Tally.@Nullable Remarks takeRemarks() {
    Map<FileStatus, Long> counted = new HashMap<>();
    statuses.forEach(
        (status, rows) -> {
          if (rows[0] > 0) {
            counted.put(status, rows[0]);
            rows[0] = 0;
          }
        });
    Tally.Remarks remarks =
        new Tally.Remarks(
            Map.copyOf(problemCounts),
            examples.drain(),
            List.copyOf(valuesSeen),
            counted,
            List.copyOf(newCurrencies),
            people,
            List.copyOf(tables),
            List.copyOf(snapshots),
            List.copyOf(coverages.values()),
            List.copyOf(repeated));
    people = 0;
    problemCounts.clear();
    valuesSeen.clear();
    newCurrencies.clear();
    tables.clear();
    snapshots.clear();
    coverages.clear();
    repeated.clear();
    return remarks.equals(Tally.Remarks.NONE) ? null : remarks;
  }
}
