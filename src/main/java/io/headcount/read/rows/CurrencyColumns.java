package io.headcount.read.rows;

import io.headcount.diagnostics.Currencies;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Header;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.List;

/** Tells the audit what a table's currency columns say about one column of amounts. */
final class CurrencyColumns {
  private final Header header;
  private final TaskReport report;
  private final String amounts;
  private final boolean isOfOtherTable;
  private final List<Integer> columns;

  /** {@code column} holds the amounts, and is {@link Layout#MISSING} if another table has them. */
  CurrencyColumns(Amount measure, int column, Layout layout, TaskReport report) {
    this.header = layout.header();
    this.report = report;
    this.isOfOtherTable = column == Layout.MISSING;
    this.amounts = isOfOtherTable ? measure.column() : header.name(column);
    this.columns =
        measure.followsCurrencyColumn()
            ? header.matching(at -> at != column && header.meaning(at).contains(Words.CURRENCY))
            : List.of();
  }

  /**
   * @param among see {@link Currencies.Seen}
   * @param sign the currency that the amount's own cell names, which stands in for an empty cell
   */
  void note(Cells row, String among, String sign) {
    for (int at : columns) {
      note(among, header.name(at), row.isEmpty(at) ? sign : Text.fold(row.text(at)));
    }
    note(among, "", sign);
  }

  private void note(String among, String namedIn, String currency) {
    if (!currency.isEmpty()) {
      report.sawCurrency(new Currencies.Seen(among, amounts, namedIn, currency, isOfOtherTable));
    }
  }
}
