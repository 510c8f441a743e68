package io.headcount.analysis;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.ResultRow;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * What a job works out. Every analysis comes from the same pass over the employees: it may add
 * something up as they go by, and then puts its result together.
 *
 * @param <R> a row of its result
 */
public interface Analysis<R extends ResultRow> extends Serializable {

  /** The day for which {@code CountEmployeesLeft} counts each group. */
  LocalDate day();

  /** The earliest day for which it needs a head count. */
  default LocalDate firstDay() {
    return day();
  }

  /** All days that its answer depends on. */
  default Span span() {
    return Span.of(firstDay(), day());
  }

  /** All days that its result may show. */
  default Span daysShown() {
    return span();
  }

  /** The days whose leavers its answer counts, and who must therefore have a date. */
  default Span turnoverDays() {
    return Span.NO_DAY;
  }

  /** The days, in their order, on which its counts are set against a plan. */
  default List<LocalDate> planDays() {
    return List.of(day());
  }

  /** The rules by which a roster is counted for it. */
  default CountRules rules(LocalDate today, Settings settings, Breakdown breakdown) {
    return CountRules.of(day(), span(), turnoverDays(), today, settings, breakdown);
  }

  Breakdown breakdown();

  List<Column> columns();

  default int rowsPerGroup() {
    return 1;
  }

  /** Whether it must see the employees of a group in the order of the roster. */
  default boolean needsRosterOrder() {
    return false;
  }

  /** Creates the aggregator that sees the employees of one subtask. */
  Aggregator aggregator(CountRules rules, TaskReport report);

  default PeopleListing listing() {
    return new StateListing(breakdown());
  }

  /** Builds the result from the counts and from the aggregator's side outputs. */
  Answer<R> answer(SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion);

  /** The summary's lines that say which days the result is about. */
  default List<Summary.Line> describe(Audit audit) {
    return List.of(new Summary.Line("Day", day().toString()));
  }

  /** Refuses input that has passed the audit but cannot answer this analysis. */
  default Optional<Refusal> objection(Audit audit) {
    String message =
        "The first snapshot is of %s, so nothing is known of %s. Take a later day, or add an earlier snapshot.";
    Optional<LocalDate> tooLate = audit.firstSnapshot().filter(firstDay()::isBefore);
    if (tooLate.isPresent()) {
      return Optional.of(new Refusal(message.formatted(tooLate.get(), firstDay())));
    }
    String ages =
        "The ages are numbers, which tell of the day of the export, and %s is more than a year before that. Add a column with the date of birth, or take a later day.";
    boolean hasMeanOfAges =
        breakdown().measures().stream()
            .anyMatch(
                measure -> measure instanceof Amount && measure.column().equalsIgnoreCase("age"));
    boolean areTooNew =
        (audit.total(Figure.AGES_AS_NUMBERS) > 0 || hasMeanOfAges)
            && audit.isExportedAfter(Days.of(firstDay().plusYears(1)));
    return areTooNew
        ? Optional.of(new Refusal(ages.formatted(firstDay())))
        : audit.mixedCurrencies();
  }
}
