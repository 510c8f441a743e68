package io.headcount.analysis;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Positions;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A line for each person, with their state on the day. */
record StateListing(Breakdown breakdown) implements PeopleListing {

  @Override
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>(List.of(Column.text("id")));
    columns.addAll(GroupRows.columns(breakdown));
    columns.addAll(List.of(Column.text("state"), Column.text("file"), Column.number("line")));
    if (breakdown.fte() != null) {
      columns.add(new Column("fte", Column.Kind.DECIMAL));
    }
    return columns;
  }

  /** A second job has a line only where its working time is in the sum. */
  @Override
  public Lister lister(AuditSettings settings) {
    CountRules rules = settings.rules();
    return (employee, retirement, fate, out) -> {
      boolean works = rules.works(employee.settled(), retirement, fate);
      BigDecimal fte = rules.breakdown().inFullTimes(works ? employee.workingTime() : 0);
      if (employee.settled().speaksForPersonOn(rules.day()) || (works && fte != null)) {
        long position = employee.position();
        List<String> after =
            new ArrayList<>(
                List.of(
                    fate.toString(),
                    settings.origins().of(position).name(),
                    Long.toString(Positions.line(position))));
        Optional.ofNullable(fte)
            .ifPresent(
                share ->
                    after.add(
                        share.round(MathContext.DECIMAL64).stripTrailingZeros().toPlainString()));
        after.addAll(employee.details().cells());
        out.line(position, List.of(employee.id()), after);
      }
    };
  }
}
