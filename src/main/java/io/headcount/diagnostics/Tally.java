package io.headcount.diagnostics;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/**
 * A task's share of the summary and of the problems. It travels as data and not as a metric, so a
 * restart cannot skew it.
 *
 * @param order the audit takes tallies in ascending order of this
 * @param file the key of the value of --split-by that its figures are of, or empty
 * @param latestStart the latest start of a row that has passed, or {@link Days#ALWAYS}
 * @param matchedLines the lines of the retired list that matched somebody
 * @param retireIds a batch of the retired list's lines, from which the audit names the ones that
 *     matched nobody
 * @param anyRemarks null if there are none, since every group sends a tally and few have any
 */
public record Tally(
    long order,
    String file,
    Map<Figure, Long> figures,
    int latestStart,
    long[] matchedLines,
    byte[] retireIds,
    @Nullable Remarks anyRemarks) {

  public static final TypeInformation<Tally> TYPE = Types.POJO(Tally.class);

  /** The order of a tally that belongs to no line of the input. It sorts before all others. */
  public static final long FIRST = -1;

  /**
   * What a task noticed beside its figures.
   *
   * @param problems those that may be shown, which can be fewer than were counted
   * @param valuesSeen each COLUMN=VALUE of a condition that some row has
   * @param statuses the rows with each status
   * @param people how many people those rows are of, if the analysis counts them
   * @param tables how a table was read, where only its rows could show it
   * @param snapshots the days of the snapshots that were read
   * @param repeatedLines the lines of the retired list that repeat an earlier line's id
   */
  public record Remarks(
      Map<ProblemKind, Long> problemCounts,
      List<Problem> problems,
      List<String> valuesSeen,
      Map<FileStatus, Long> statuses,
      List<Currencies.Seen> currencies,
      long people,
      List<Origin> tables,
      List<Integer> snapshots,
      List<SnapshotCoverage> coverages,
      List<Long> repeatedLines) {

    static final Remarks NONE = of(List.of());

    private static Remarks of(List<Problem> problems) {
      return new Remarks(
          Map.of(), problems, List.of(), Map.of(), List.of(), 0, List.of(), List.of(), List.of(),
          List.of());
    }
  }

  /** A tally of one problem, ordered by its position so that problems are listed in input order. */
  public static Tally listing(Problem problem) {
    return new Tally(
        problem.position(),
        "",
        Map.of(),
        Days.ALWAYS,
        new long[0],
        new byte[0],
        Remarks.of(List.of(problem)));
  }

  public static Tally counting(Figure figure, long count) {
    return new Tally(FIRST, "", Map.of(figure, count), Days.ALWAYS, new long[0], new byte[0], null);
  }

  public static Tally ofRetireIds(long firstPosition, byte[] batch) {
    return new Tally(firstPosition, "", Map.of(), Days.ALWAYS, new long[0], batch, null);
  }

  /** A joined table is read like a roster, but its rows must not count as the roster's. */
  public Tally ofJoinedTable() {
    long rows = figures.getOrDefault(Figure.ROWS_READ, 0L);
    return new Tally(
        order,
        file,
        Map.of(Figure.JOINED_ROWS, rows),
        latestStart,
        matchedLines,
        retireIds,
        anyRemarks);
  }

  public Remarks remarks() {
    return Objects.requireNonNullElse(anyRemarks, Remarks.NONE);
  }
}
