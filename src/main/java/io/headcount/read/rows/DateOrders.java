package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.DateOptions;
import io.headcount.read.schema.DateTexts;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.DateText;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Finds the order of day and month that a table's own dates show. */
public final class DateOrders {

  private final Profile profile;
  private final @Nullable DateOrder stated;
  private final Memo<DateText> parsed;

  /** The date columns that a count reads. */
  private final List<Integer> deciding;

  /** The columns with no role whose names suggest dates, such as a date of birth. */
  private final List<Integer> others;

  /** Under a Korean, Chinese or Japanese header, 24-03-05 may well begin with the year. */
  final boolean yearMayComeFirst;

  public DateOrders(Layout layout) {
    DateOptions options = layout.options().dates();
    this.profile = layout.profile();
    this.stated = options.order();
    DateTexts texts = new DateTexts(options);
    this.parsed = new Memo<>(cell -> texts.parse(cell, false));
    this.deciding = layout.dateColumns();
    Header header = layout.header();
    Set<Words> hints = Set.of(Words.SOMETHING_ELSE, Words.SPEAKS_OF_STARTING);
    IntPredicate hasHint = column -> !Collections.disjoint(header.parts(column), hints);
    this.others = header.matching(hasHint.and(column -> !deciding.contains(column)));
    this.yearMayComeFirst =
        Stream.concat(deciding.stream(), others.stream())
            .anyMatch(column -> header.name(column).chars().anyMatch(Text::isEastAsian));
  }

  /** True if the row cannot be read without knowing the order. */
  public boolean isNeededFor(Cells row) {
    for (int column : deciding) {
      if (!row.isEmpty(column) && parsed.of(row.dateText(column)) instanceof DateText.Numeric) {
        return true;
      }
    }
    return false;
  }

  /**
   * Reads rows until the order is proven. The date columns of the count decide, preferably by a
   * date that agrees with the stated order. Failing them the stated order holds, and then what
   * other date columns prove. Other files have no say, since they may come from another country.
   */
  public Optional<DateOrder> find(TableReader rows) throws IOException {
    Optional<DateOrder> fallback = Optional.ofNullable(stated);
    for (Cells row = rows.next(); row != null && stated != DateOrder.YMD; row = rows.next()) {
      for (int column : deciding) {
        Optional<DateOrder> proven = provenBy(row.text(column));
        if (proven.isPresent() && (stated == null || stated == proven.get())) {
          return proven;
        }
        fallback = proven.isPresent() ? proven : fallback;
      }
      for (int column : others) {
        fallback = fallback.isPresent() ? fallback : provenBy(row.text(column));
      }
    }
    return fallback;
  }

  /** Finds the order in the rows that the profile has in memory, if any row needs one. */
  Optional<DateOrder> findAtTheTop() {
    if (deciding.isEmpty() || !profile.hasRow("three numbers in " + deciding, this::isNeededFor)) {
      return Optional.empty();
    }
    Iterator<Cells> top = profile.top().iterator();
    return Uncheck.get(() -> find(() -> top.hasNext() ? top.next() : null));
  }

  private Optional<DateOrder> provenBy(String cell) {
    return PossibleDates.hasTheShape(cell)
            && parsed.of(cell) instanceof DateText.Numeric date
            && !mayBeginWithYear(date)
        ? date.provenOrder()
        : Optional.empty();
  }

  boolean mayBeginWithYear(DateText.Numeric date) {
    return yearMayComeFirst && date.readings().containsKey(DateOrder.YMD);
  }
}
