package io.headcount.analysis;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Positions;
import java.util.ArrayList;
import java.util.List;

/** A line for each person, with their state on the day. */
record StateListing(Breakdown breakdown) implements PeopleListing {

  @Override
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(List.of(Column.text("id")));
    columns.addAll(GroupRows.columns(breakdown));
    columns.addAll(List.of(Column.text("state"), Column.text("file"), Column.number("line")));
    breakdown.measures().stream()
        .filter(one -> one.kind() == MeasureKind.SUM)
        .forEach(one -> columns.add(new Column(one.name(), Column.Kind.DECIMAL)));
    return columns;
  }

  /** A second job has a line only where its amounts are in the measures. */
  @Override
  public Lister lister(AuditSettings settings) {
    CountRules rules = settings.rules();
    List<Measure> measures = rules.breakdown().measures();
    boolean hasSums = measures.stream().anyMatch(one -> one.kind() == MeasureKind.SUM);
    return (employee, retirement, fate, out) -> {
      boolean works = rules.works(employee.settled(), retirement, fate);
      if (employee.settled().speaksForPersonOn(rules.day()) || (works && hasSums)) {
        long position = employee.position();
        String file = settings.origins().of(position).name();
        String line = Long.toString(Positions.line(position));
        List<String> after = new ArrayList<>(List.of(fate.toString(), file, line));
        for (int at = 0; at < measures.size(); at++) {
          long amount = works ? employee.amounts().stated(at) : 0;
          if (measures.get(at).kind() == MeasureKind.SUM) {
            after.add(measures.get(at).figureOf(amount).toPlainString());
          }
        }
        after.addAll(employee.details().cells());
        out.line(position, List.of(employee.id()), after, "");
      }
    };
  }
}
