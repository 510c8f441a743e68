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
import java.util.Optional;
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
   * Whether the column has text dates, all with a day above 12, and no date cell with such a day.
   */
  private boolean scan() {
    DateTexts texts = new DateTexts(table.options().dates());
    boolean hasText = false;
    try (TableReader rows = table.reread().orElse(() -> null)) {
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        String cell = row.dateText(column);
        DateText date = texts.parse(cell, true);
        if (date instanceof DateText.Numeric numeric) {
          if (numeric.provenOrder().isEmpty()) {
            return false;
          }
          hasText = true;
        } else if (date instanceof DateText.Sure sure
            && sure.date().getDayOfMonth() > MONTHS
            && DATE_CELL.matcher(cell).matches()) {
          return false;
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return hasText;
  }
}
