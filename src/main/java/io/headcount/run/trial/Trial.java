package io.headcount.run.trial;

import static java.util.Objects.requireNonNull;

import io.headcount.analysis.Analysis;
import io.headcount.batch.GroupRenamer;
import io.headcount.diagnostics.Audit;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.judge.CountRules;
import io.headcount.run.input.Roster;
import io.headcount.source.FileInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * Counts an input's first rows under any settings. It puts them through the job's own readers,
 * join, settling, judge and audit, one after another and with no Flink. It gives the evidence for a
 * question; results come only from the job.
 */
public final class Trial {

  /**
   * What a job would make of the rows.
   *
   * @param files the files of the roster and the retired list
   * @param counts the count of each department, if the doubts are ignored
   * @param objection why the job would give no result although the audit may have no question
   */
  public record Result(
      List<SurveyedFile> files,
      SortedMap<String, Long> counts,
      Audit audit,
      Optional<Refusal> objection) {

    public long total() {
      return counts.values().stream().mapToLong(Long::longValue).sum();
    }
  }

  final Roster roster;
  final Analysis<?> analysis;
  private final Map<List<?>, FirstRows> kept = new HashMap<>();
  private final Map<DepartmentFile, Optional<Map<String, String>>> lookups = new HashMap<>();
  private boolean lacksJoinedRows;

  public Trial(Roster roster, Analysis<?> analysis) {
    this.roster = roster;
    this.analysis = analysis;
  }

  /** Counts with some options added. Throws a {@link Refusal} if a file cannot be read so. */
  public Result with(List<Option> more) throws IOException {
    Roster tried = roster.under(more, this::firstRows);
    List<FileInput> joined = List.of();
    Optional<Refusal> unjoinable = Optional.empty();
    try {
      // The first rows of a joined table need not be about the people of the roster's first rows.
      joined = lacksJoinedRows ? joined : tried.surveyJoined();
    } catch (Refusal refusal) {
      unjoinable = Optional.of(refusal);
    }
    ReadOptions options = joined.isEmpty() ? tried.own() : tried.options();
    CountRules rules = analysis.rules(options.today(), options.settings(), options.breakdown());
    TrialCount count = new TrialCount(tried.files(), joined, rules);
    SortedMap<String, Long> counts =
        count.byDepartment(analysis.daysShown(), lookup(tried.own()), options.isSnapshots());
    boolean isWhole = rowsIfCut().isEmpty();
    if (isWhole) {
      count.audit.compareSnapshots(listed -> {});
    }
    Optional<Refusal> objection =
        unjoinable.or(() -> analysis.objection(count.audit).filter(any -> isWhole));
    return new Result(List.copyOf(tried.files().values()), counts, count.audit, objection);
  }

  /** How many rows the largest trial so far has counted, if any input had more. */
  Optional<Long> rowsIfCut() {
    return kept.values().stream()
        .filter(rows -> !rows.isAll() && !rows.isJoined())
        .map(FirstRows::rows)
        .max(Long::compare);
  }

  /** Whether a joined table is too long to be tried, so that the totals ignore its filters. */
  boolean lacksJoinedRows() {
    return lacksJoinedRows;
  }

  private FoundInput firstRows(Role role, ReadOptions options) throws IOException {
    Stream<Setting> shaping =
        Stream.of(role.paths, Setting.SHEET, role.sheet, Setting.NO_HEADER, Setting.FILL_DOWN);
    List<?> key = List.of(role, options.isJoined(), shaping.map(options.settings()::all).toList());
    if (!kept.containsKey(key)) {
      kept.put(key, FirstRows.of(role, options));
    }
    FirstRows rows = requireNonNull(kept.get(key));
    lacksJoinedRows |= rows.isJoined() && !rows.isAll();
    return rows.input();
  }

  /**
   * A departments file that cannot be read is left out, since it is asked about in its own turn.
   */
  private Optional<GroupRenamer> lookup(ReadOptions options) throws IOException {
    DepartmentFile file = DepartmentFile.in(options.settings()).orElse(null);
    if (file != null && !lookups.containsKey(file)) {
      try {
        lookups.put(file, Optional.of(file.load(options.breakdown())));
      } catch (Refusal unsure) {
        lookups.put(file, Optional.empty());
      }
    }
    return lookups.getOrDefault(file, Optional.empty()).map(GroupRenamer::new);
  }
}
