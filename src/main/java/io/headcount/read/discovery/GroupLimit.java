package io.headcount.read.discovery;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.RosterReader;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Groups;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Refuses a further column with too many values before the job starts, and not after it has read
 * everything.
 */
public final class GroupLimit {

  private static final int LEAST_ROW_BYTES = 4;

  private GroupLimit() {}

  /**
   * Reads on only while new groups keep coming.
   *
   * @throws Refusal if there are too many
   */
  public static void check(Collection<SurveyedFile> roster, int periods) throws IOException {
    int most = Breakdown.MOST_ROWS / periods;
    if (roster.stream().mapToLong(file -> file.table().textBytes()).sum()
        < (long) LEAST_ROW_BYTES * most) {
      return;
    }
    // Hashes can only undercount, and the job counts again.
    Set<Integer> groups = new HashSet<>();
    long rows = 0;
    for (SurveyedFile file : roster) {
      RosterReader reader = new RosterReader(file, Span.NO_DAY, new TaskReport(false));
      try (TableReader table = file.found().open()) {
        for (Cells cells = table.next(); cells != null; cells = table.next()) {
          reader.read(
              cells,
              0,
              row ->
                  groups.add(
                      row.wanted()
                          ? Groups.key(Groups.inDepartment(row.group(), "")).hashCode()
                          : 0));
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
}
