package io.headcount.read.rows;

import io.headcount.diagnostics.Currencies;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Money;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a column of amounts, and tells the audit which currencies they are in. */
final class AmountColumn {
  private static final int MOST_WHOLE_DIGITS = 12;

  private final Layout layout;
  private final int column;
  private final String name;
  private final CurrencyColumns currencyColumns;
  private final Memo<Money> parsed = new Memo<>(Money::of);
  private final Memo<Optional<DecimalMark>> provenMark = new Memo<>(once -> provenMark());

  AmountColumn(Amount measure, int column, Layout layout, TaskReport report) {
    this.layout = layout;
    this.column = column;
    this.name = layout.header().name(column);
    this.currencyColumns = new CurrencyColumns(measure, column, layout, report);
  }

  /**
   * The row's amount, or {@link Amounts#UNSTATED} for an empty cell.
   *
   * @throws BadRow if the cell has no sure reading
   */
  long of(Cells row) {
    long plain = plainAmount(row.chars(column));
    if (plain >= 0) {
      return plain;
    }
    String cell = row.text(column);
    if (Ids.isMissing(cell) && !cell.startsWith("#")) {
      return Amounts.UNSTATED;
    }
    Money money = parsed.of(cell);
    List<BigDecimal> readings =
        DecimalMark.readings(money.number(), layout.options().decimalMark());
    if (readings.size() > 1) {
      DecimalMark mark =
          provenMark
              .of("")
              .or(() -> likelyMark(money, row))
              .orElseThrow(
                  () -> new BadRow(ProblemKind.AMBIGUOUS_NUMBER, Text.inColumn(cell, name)));
      readings = DecimalMark.readings(money.number(), mark);
    }
    if (readings.isEmpty()
        || readings.get(0).precision() - readings.get(0).scale() > MOST_WHOLE_DIGITS) {
      throw new BadRow(
          ProblemKind.UNREADABLE_NUMBER,
          Text.inColumn(cell, name) + " is no number of up to " + MOST_WHOLE_DIGITS + " digits");
    }
    return readings
        .get(0)
        .setScale(Amount.PLACES, RoundingMode.HALF_UP)
        .unscaledValue()
        .longValueExact();
  }

  /** For {@code among}, see {@link Currencies.Seen}. */
  void noteCurrency(Cells row, String among) {
    String sign = plainAmount(row.chars(column)) >= 0 ? "" : parsed.of(row.text(column)).currency();
    currencyColumns.note(row, among, sign);
  }

  /** Reads the likes of 61000.50 without a pattern, and returns -1 for anything else. */
  private static long plainAmount(CharSequence cell) {
    long amount = 0;
    int places = -1;
    for (int at = 0; at < cell.length(); at++) {
      char next = cell.charAt(at);
      if (next == '.' && places < 0 && at > 0) {
        places = 0;
      } else if (next < '0' || next > '9' || at >= MOST_WHOLE_DIGITS || places == 2) {
        return -1;
      } else {
        amount = 10 * amount + (next - '0');
        places += places < 0 ? 0 : 1;
      }
    }
    for (int place = Math.max(0, places); place < Amount.PLACES; place++) {
      amount *= 10;
    }
    return cell.length() == 0 ? -1 : amount;
  }

  /** The mark that other cells of the column show, as 1,200.50 and 37.5 do. */
  private Optional<DecimalMark> provenMark() {
    List<DecimalMark> proven =
        Stream.of(DecimalMark.values())
            .filter(
                mark ->
                    layout
                        .profile()
                        .hasRow(
                            mark + " in " + column,
                            row -> mark.isProvenBy(Money.of(row.text(column)).number())))
            .toList();
    return proven.size() == 1 ? Optional.of(proven.get(0)) : Optional.empty();
  }

  /**
   * Money has no third decimal place, English groups with commas, and a stored number has a point
   * and no 0 at its end.
   */
  private Optional<DecimalMark> likelyMark(Money money, Cells row) {
    boolean hasComma = money.number().contains(",");
    if (!money.currency().isEmpty()) {
      return Optional.of(hasComma ? DecimalMark.POINT : DecimalMark.COMMA);
    }
    boolean isPoint =
        hasComma
            ? layout.header().vocabulary().isEnglish()
            : !row.isPositional() && !money.number().endsWith("0");
    return Optional.of(DecimalMark.POINT).filter(any -> isPoint);
  }
}
