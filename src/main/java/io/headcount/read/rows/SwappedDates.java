package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TableReader;
import io.headcount.read.schema.DateTexts;
import io.headcount.rules.Setting;
import io.headcount.rules.time.DateText;
import io.headcount.rules.time.ExcelDates;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Mends what Excel does to dates that it opens in the wrong order of day and month. It stores
 * 03/04/2024 as the wrong day, and leaves 25/04/2024 as text, since no month has that number.
 */
final class SwappedDates {

  private static final Pattern DATE_CELL = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final int MONTHS = 12;

  private final TableSource table;
  private final int column;
  private final @Nullable ExcelDates choice;
  private final Memo<Boolean> isHalfText = new Memo<>(once -> scan());

  SwappedDates(TableSource table, int column) {
    this.table = table;
    this.column = column;
    this.choice =
        table.options().settings().word(Setting.EXCEL_DATES, ExcelDates.class).orElse(null);
  }

  /** Whether the user has said that the dates are swapped. Otherwise they are only in doubt. */
  boolean areSure() {
    return choice == ExcelDates.SWAP;
  }

  /**
   * The date with day and month swapped, if that is another date and Excel may have swapped them.
   */
  Optional<LocalDate> of(String cell, LocalDate date) {
    int day = date.getDayOfMonth();
    boolean mayBeSwapped =
        table.isSheet()
            && choice != ExcelDates.KEEP
            && day <= MONTHS
            && day != date.getMonthValue()
            && DATE_CELL.matcher(cell).matches()
            && isHalfText.of("");
    return mayBeSwapped
        ? Optional.of(LocalDate.of(date.getYear(), day, date.getMonthValue()))
        : Optional.empty();
  }

  /**
   * Whether the column fits such a swap, and it or another such column of the sheet has text dates.
   * Excel treats all columns alike, also one that happens to have no day above 12.
   */
  private boolean scan() {
    DateTexts texts = new DateTexts(table.options().dates());
    Set<Integer> fitting = new HashSet<>(table.layout().dateColumns());
    fitting.add(column);
    Set<Integer> withText = new HashSet<>();
    try (TableReader rows = table.reread().orElse(() -> null)) {
      for (Cells row = rows.next(); row != null && fitting.contains(column); row = rows.next()) {
        for (int at : List.copyOf(fitting)) {
          String cell = row.dateText(at);
          DateText date = texts.parse(cell, true);
          if (!fitsASwap(cell, date)) {
            fitting.remove(at);
          } else if (date instanceof DateText.Numeric) {
            withText.add(at);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return fitting.contains(column) && !Collections.disjoint(fitting, withText);
  }

  /** After a swap, each text date has a day above 12, and no date cell has. */
  private static boolean fitsASwap(String cell, DateText date) {
    return date instanceof DateText.Numeric numeric
        ? numeric.provenOrder().isPresent()
        : !(date instanceof DateText.Sure sure
            && sure.date().getDayOfMonth() > MONTHS
            && DATE_CELL.matcher(cell).matches());
  }
}
