package io.headcount.read.discovery;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.RosterReader;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.runtime.HeapGuard;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Refuses a breakdown with too many groups before the job starts, not after it has read all. */
public final class GroupLimit {

  private static final int LEAST_ROW_BYTES = 4;

  private GroupLimit() {}

  /**
   * Counts the roster's groups, but reads on only while new ones keep coming.
   *
   * @param isLocal whether the job will have this process's heap
   */
  public static void check(Collection<SurveyedFile> roster, int periods, boolean isLocal)
      throws IOException {
    int allowed = Breakdown.MOST_ROWS / periods;
    long most = isLocal ? Math.min(allowed, HeapGuard.mostGroups()) : allowed;
    long bytes = roster.stream().mapToLong(file -> file.table().textBytes()).sum();
    if (bytes < LEAST_ROW_BYTES * most) {
      return;
    }
    // Only hashes are kept. A collision can only undercount, and the job checks the limit again.
    Set<Long> groups = new HashSet<>();
    Consumer<Row> note =
        row -> {
          if (row.wanted()) {
            groups.add(hashOf(row.group()));
          }
        };
    long rows = 0;
    for (SurveyedFile file : roster) {
      RosterReader reader = new RosterReader(file, Span.NO_DAY, new TaskReport(false));
      try (TableReader table = file.found().open()) {
        for (Cells cells = table.next(); cells != null; cells = table.next()) {
          reader.read(cells, 0, note);
          if (groups.size() > most) {
            throw most == allowed
                ? Breakdown.tooManyGroups(groups.size(), periods)
                : HeapGuard.ofGroups().refusal();
          }
          if (++rows > Profile.TOP_ROWS + 2L * groups.size()) {
            return;
          }
        }
      }
    }
  }

  private static long hashOf(String group) {
    return Groups.key(Groups.inDepartment(group, ""))
        .chars()
        .asLongStream()
        .reduce(0, (hash, letter) -> hash * 1_099_511_628_211L + letter);
  }
}
