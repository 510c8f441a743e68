package io.headcount.read.rows;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.StatusColumn;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a retired list. A retire row carries no doubts, so they are judged here. */
public final class RetireReader extends RowReader<RetireRow> {

  private final Span span;
  private final DateColumn date;
  private final RowTests retiredWhen;
  private final RowTests voluntary;
  private final @Nullable StatusColumn status;
  private final Memo<Optional<Boolean>> retiring = new Memo<>(this::retires);
  private final Memo<Boolean> voids =
      new Memo<>(cell -> StatusWords.meaningOf(cell, Vocabulary.ALL).contains(Words.VOID));
  private final boolean replaces;
  private final List<Doubt> doubts = new ArrayList<>();

  /** {@code span} holds the days within which the exact day of leaving matters. */
  public RetireReader(TableSource table, Span span, TaskReport report) {
    super(table, report);
    this.span = span;
    this.replaces = CountRules.duplicates(table.options().settings()) == Duplicates.REPLACE;
    this.date = new DateColumn(table, layout.column(Field.RETIRED_DATE), true);
    this.retiredWhen = new RowTests(table, Setting.RETIRED_WHEN, report);
    this.voluntary = new RowTests(table, Setting.VOLUNTARY, report);
    this.status = layout.status();
  }

  /** The days that matter for a count. Beside start dates, any earlier day may show a rehire. */
  public static Span spanFor(Collection<? extends TableSource> tables, Span count) {
    Predicate<Layout> hasStart =
        layout -> !layout.all(Field.START).isEmpty() || !layout.all(Field.REHIRE).isEmpty();
    boolean hasStarts = tables.stream().map(TableSource::layout).anyMatch(hasStart);
    return hasStarts ? new Span(Span.ANY_DAY.first(), count.last()) : count;
  }

  @Override
  void read(Cells cells, String id, long position, Consumer<? super RetireRow> out) {
    boolean retires = retires(cells);
    boolean callsOff =
        !retires && !replaces && status != null && voids.of(cells.text(status.column()));
    if (!retires && !callsOff && (replaces || table.options().isFeed())) {
      out.accept(new RetireRow(id, Days.FOREVER, false, false, position));
      return;
    }
    if (!retires) {
      if (callsOff) {
        int day = retireDay(Stint.UNDATED.endingOn(date.of(cells).day()));
        out.accept(new RetireRow(id, day, false, true, position));
      }
      report.count(Figure.RETIRING_NOBODY);
      return;
    }
    DateColumn.Day last = date.of(cells);
    Stint line = Stint.of(Days.ALWAYS, last.day(), Status.UNSTATED);
    doubts.clear();
    doubts.addAll(last.others());
    addRivals(cells, line, doubts);

    for (int i = 0; i < doubts.size(); i++) {
      Doubt doubt = doubts.get(i);
      if (span.tellsApart(retireDay(line), retireDay(doubt.other()))) {
        throw new BadRow(doubt);
      }
    }
    out.accept(new RetireRow(id, retireDay(line), voluntary.anyPasses(cells), false, position));
  }

  /** A row with no date means gone on every day, and one that is called off means gone on none. */
  private static int retireDay(Stint line) {
    return line.status() == Status.PRESENT
        ? Days.FOREVER
        : line.end() == Days.FOREVER ? Days.ALWAYS : line.end();
  }

  private boolean retires(Cells cells) {
    if (!retiredWhen.isEmpty() || status == null) {
      return retiredWhen.allPass(cells);
    }
    String cell = cells.text(status.column());
    return retiring.of(cell).orElseThrow(() -> unclear(cell, status.column()));
  }

  private BadRow unclear(String cell, int column) {
    return new BadRow(
        ProblemKind.UNCLEAR_RETIREMENT,
        Text.inColumn(cell, layout.header().typed(column)),
        layout.header().condition(column, "=", cell));
  }

  private Optional<Boolean> retires(String cell) {
    Set<Words> meaning = StatusWords.meaningOf(cell, Vocabulary.ALL);
    Status stated = StatusWords.read(cell, requireNonNull(status).yesMeans(), Vocabulary.ALL);
    if (meaning.contains(Words.VOID) || stated == Status.PRESENT) {
      return Optional.of(false);
    }
    boolean stands =
        cell.isEmpty()
            || stated.isOut()
            || meaning.contains(Words.DONE)
            || meaning.contains(Words.TERMS)
            || !layout.header().isUsual(Field.STATUS, status.column());
    return stands ? Optional.of(true) : Optional.empty();
  }
}
