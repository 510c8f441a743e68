package io.headcount.read.discovery;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.RosterReader;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Groups;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Refuses a breakdown with too many groups before the job starts, not after it has read all. */
public final class GroupLimit {

  private static final int LEAST_ROW_BYTES = 4;

  private GroupLimit() {}

  /** Counts the roster's groups, but reads on only while new ones keep coming. */
  public static void check(Collection<SurveyedFile> roster, int periods) throws IOException {
    int most = Breakdown.MOST_ROWS / periods;
    long bytes = roster.stream().mapToLong(file -> file.table().textBytes()).sum();
    if (bytes < (long) LEAST_ROW_BYTES * most) {
      return;
    }
    // Only hashes are kept. A collision can only undercount, and the job checks the limit again.
    Set<Integer> groups = new HashSet<>();
    long rows = 0;
    for (SurveyedFile file : roster) {
      RosterReader reader = new RosterReader(file, Span.NO_DAY, new TaskReport(false));
      try (TableReader table = file.found().open()) {
        for (Cells cells = table.next(); cells != null; cells = table.next()) {
          reader.read(cells, 0, row -> groups.add(row.wanted() ? hashOf(row.group()) : 0));
          if (groups.size() > most + 1) {
            throw Breakdown.tooManyGroups(groups.size() - 1, periods);
          }
          if (++rows > Profile.TOP_ROWS + 2L * groups.size()) {
            return;
          }
        }
      }
    }
  }

  private static int hashOf(String group) {
    return Groups.key(Groups.inDepartment(group, "")).hashCode();
  }
}
