package io.headcount.read.roles;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.StatusWords;
import io.headcount.read.schema.Vacancies;
import io.headcount.read.schema.WordPrefilter;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column with no role that could change the answer, and how it would. It knows the words of every
 * language, not only the header's, since it only raises a doubt.
 */
public sealed interface Rival extends Serializable {
  int column();

  default boolean raises(ProblemKind cause) {
    return (this instanceof UnknownWords && cause == ProblemKind.POSSIBLE_STATUS)
        || (this instanceof MayStart start && start.kind() == cause)
        || (this instanceof MayEnd end && end.kind() == cause);
  }

  /** Creates the check for one task's rows. It has caches, so tasks must not share it. */
  Check begin(Header header, ReadOptions options);

  interface Check {
    /** The second reading that the column gives the row, if any. */
    @Nullable Doubt of(Cells cells, Stint row);
  }

  /** Dates that may be the start, or a rehire. */
  record MayStart(int column, ProblemKind kind) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      String name = header.typed(column);
      PossibleDates dates = new PossibleDates(options.dates().in(header, column));
      boolean isRehire = kind == ProblemKind.POSSIBLE_REHIRE;
      return (cells, row) -> {
        Span days = dates.of(cells.chars(column)).orElse(null);
        if (days == null || days.last() == row.start() || isRehire != days.first() > row.end()) {
          return null;
        }
        Stint other =
            isRehire
                ? Stint.of(days.last(), Days.FOREVER, row.status())
                : row.startingOn(days.last());
        return new Doubt(kind, Text.inColumn(cells.text(column), name), name, other);
      };
    }
  }

  /**
   * Dates that may be the end.
   *
   * @param instead whether they may be so instead of the end column's, and not only beside them
   */
  record MayEnd(int column, ProblemKind kind, boolean instead) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      String name = header.typed(column);
      PossibleDates dates = new PossibleDates(options.dates().in(header, column));
      int today = Days.of(options.knownOn());
      return (cells, row) -> {
        Span days = dates.of(cells.chars(column)).orElse(null);
        if (days == null
            ? !instead || row.end() == Days.FOREVER
            : days.last() < row.start() || (row.status() == Status.GONE && days.first() > today)) {
          return null;
        }
        int day = days == null ? Days.FOREVER : days.first();
        return day < row.end()
                || (instead && day != row.end() && (days == null || days.last() != row.end()))
            ? new Doubt(kind, Text.inColumn(cells.text(column), name), name, row.endingOn(day))
            : null;
      };
    }
  }

  /**
   * Gone words, or a flag whose name speaks of leaving or of staying.
   *
   * @param allOthers if not null, any text except these values may mean gone, as a reason does
   * @param isReason whether it holds reasons for leaving, which add nothing beside any end date
   */
  record MaySayGone(int column, Status yesMeans, @Nullable Set<String> allOthers, boolean isReason)
      implements Rival {
    private static final int LONGEST_SHOWN = 30;

    @Override
    public Check begin(Header header, ReadOptions options) {
      PossibleDates dates = new PossibleDates(options.dates());
      int today = Days.of(options.knownOn());
      Memo<Optional<Doubt>> doubts = new Memo<>(cell -> doubt(cell, header, dates));
      // Most such columns hold names and numbers, which the prefilter rules out cheaply.
      boolean needsAWord = yesMeans == Status.UNSTATED && allOthers == null;
      return (cells, row) ->
          row.status() == Status.GONE
                  || cells.isEmpty(column)
                  || (needsAWord && !WordPrefilter.OF_LEAVERS.passes(cells.chars(column)))
                  || (row.end() != Days.FOREVER && (isReason || row.end() <= today))
              ? null
              : doubts
                  .of(cells.text(column))
                  .map(doubt -> doubt.readAs(row.asGone(today)))
                  .orElse(null);
    }

    /** Free text may be personal, so only a word from the lists is shown. */
    private Optional<Doubt> doubt(String cell, Header header, PossibleDates dates) {
      boolean isGone =
          StatusWords.read(cell, yesMeans, Vocabulary.ALL).isOut() || Words.MAYBE_GONE.lists(cell);
      if (isGone && !Words.of(cell).isEmpty() && cell.length() <= LONGEST_SHOWN) {
        String detail = Text.inColumn(cell, header.typed(column));
        String answer = header.condition(column, "=", cell);
        return Optional.of(Doubt.of(ProblemKind.POSSIBLE_LEAVER, detail, answer));
      }
      boolean isOtherText =
          allOthers != null
              && !allOthers.contains(cell)
              && !StatusWords.isKnown(cell, yesMeans, Vocabulary.ALL)
              && !dates.isDate(cell)
              && !dates.isNoDate(cell)
              && !Ids.isMissing(cell);
      if (!isGone && !isOtherText) {
        return Optional.empty();
      }
      String answer = "";
      if (allOthers != null) {
        Stream<String> usual = allOthers.stream().filter(value -> !value.isEmpty());
        answer = header.condition(column, "!=", usual.map(value -> "," + value).collect(joining()));
      }
      String detail = "the text in column " + Text.quote(header.typed(column));
      return Optional.of(Doubt.of(ProblemKind.POSSIBLE_LEAVER, detail, answer));
    }
  }

  /**
   * A second column with a usual name for the status.
   *
   * @param unknownMayBeGone whether its unknown codes may mean gone, as the first names no leaver
   */
  record OtherStatus(int column, Status yesMeans, boolean unknownMayBeGone) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      String name = header.typed(column);
      int today = Days.of(options.knownOn());
      Memo<Status> statuses = new Memo<>(this::read);
      return (cells, row) -> {
        String cell = cells.text(column);
        Status status = statuses.of(cell);
        if (status == Status.UNSTATED || status.isOut() == row.status().isOut()) {
          return null;
        }
        Stint other = status == Status.GONE ? row.asGone(today) : row.with(status);
        return new Doubt(ProblemKind.SECOND_STATUS, Text.inColumn(cell, name), name, other);
      };
    }

    private Status read(String cell) {
      return unknownMayBeGone
              && !cell.isEmpty()
              && !StatusWords.isKnown(cell, yesMeans, Vocabulary.ALL)
          ? Status.GONE
          : StatusWords.read(cell, yesMeans, Vocabulary.ALL);
    }
  }

  /**
   * Words that no list knows. They are not shown, since they may be anything.
   *
   * @param values those that may mean gone; null for any
   */
  record UnknownWords(int column, @Nullable Set<String> values) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      String name = header.typed(column);
      Doubt doubt = Doubt.of(ProblemKind.POSSIBLE_STATUS, "column " + Text.quote(name), name);
      int today = Days.of(options.knownOn());
      return (cells, row) ->
          (values == null ? !cells.isEmpty(column) : values.contains(cells.text(column)))
              ? doubt.readAs(row.asGone(today))
              : null;
    }
  }

  /**
   * Values other than those of a large input's first part, in which the column was no status. It
   * only stands among the unchecked rivals, and tells when the whole column must be looked at.
   */
  record NewWords(int column, Set<String> known) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      Doubt doubt = Doubt.of(ProblemKind.POSSIBLE_STATUS, "", "");
      return (cells, row) -> known.contains(cells.text(column)) ? null : doubt;
    }

    /**
     * Refuses the input if the column has proved to be a rival, since rows have gone by unchecked.
     */
    public void requireNoRivalIn(Layout checked) {
      if (checked.rivals().stream()
          .anyMatch(one -> one.column() == column && one instanceof UnknownWords)) {
        String name = checked.header().typed(column);
        throw new Refusal(
            List.of(
                ProblemKind.POSSIBLE_STATUS.question(
                    "column " + Text.quote(name), Stream.of(name))));
      }
    }
  }

  /** A second column with as usual a name for the department as the first. */
  record OtherDepartment(int column, int first) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      String name = header.typed(column);
      String beside = ", beside column " + Text.quote(header.typed(first));
      return (cells, row) -> {
        String cell = cells.text(column);
        return cell.equals(cells.text(first))
            ? null
            : Doubt.of(ProblemKind.SECOND_DEPARTMENT, Text.inColumn(cell, name) + beside, name);
      };
    }
  }

  /** A word for a vacancy where it may also be somebody's name. */
  record MayBeVacant(int column) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      Vacancies vacancies = new Vacancies(header);
      return (cells, row) ->
          vacancies.isInDoubt(cells, column)
              ? Doubt.of(
                  ProblemKind.POSSIBLE_VACANCY,
                  Text.inColumn(cells.text(column), header.typed(column)),
                  header.condition(column, "!=", cells.text(column)))
              : null;
    }
  }

  /**
   * In a retired list, words that call a leaving off.
   *
   * @param isFlag whether the column's own name is such a word, so that "yes" does too
   */
  record MayCallOff(int column, boolean isFlag) implements Rival {
    @Override
    public Check begin(Header header, ReadOptions options) {
      PossibleDates dates = new PossibleDates(options.dates());
      Memo<Boolean> callsOff =
          new Memo<>(
              cell ->
                  Words.VOID.lists(cell)
                      || StatusWords.read(cell, Status.UNSTATED, Vocabulary.ALL) == Status.PRESENT
                      || (isFlag && (Words.YES.lists(cell) || dates.isDate(cell))));
      return (cells, row) -> {
        String cell = cells.text(column);
        return callsOff.of(cell)
            ? new Doubt(
                ProblemKind.UNCLEAR_RETIREMENT,
                Text.inColumn(cell, header.typed(column)),
                header.condition(column, "!=", cell),
                row.with(Status.PRESENT))
            : null;
      };
    }
  }
}
