package io.headcount.run;

import io.headcount.analysis.trend.Trend;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.question.TrendRow;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import io.headcount.run.options.Viewer;
import java.time.LocalDate;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Shows how each department got to its number. */
final class TrendRun extends BatchRun {

  private static final int MOST_PERIODS = 1200;

  TrendRun(Settings settings) {
    super(Command.TREND, settings);
  }

  @Override
  Request<TrendRow> request(Breakdown breakdown, List<String> shown, Viewer viewer) {
    Optional<LocalDate> first = settings.text(Setting.FROM).map(Days::firstOf);
    Optional<LocalDate> last = settings.text(Setting.TO).map(Days::lastOf);
    NavigableSet<LocalDate> snapshots =
        first.isPresent() && last.isPresent() ? new TreeSet<>() : rosters.get(0).snapshots();
    if (snapshots.size() == 1) {
      throw new Refusal(
          "There is only one snapshot, of %s, so there is no trend to show. Add another, or use count."
              .formatted(snapshots.first()));
    }
    LocalDate known = snapshots.isEmpty() ? today : snapshots.last();
    Optional<LocalDate> future = first.filter(known::isBefore);
    LocalDate to = last.orElse(future.map(day -> day.plusYears(1).minusDays(1)).orElse(known));
    LocalDate yearBefore = to.minusMonths(11).withDayOfMonth(1);
    LocalDate from =
        first.orElse(snapshots.headSet(to).isEmpty() ? yearBefore : snapshots.first().plusDays(1));
    int yearStarts = settings.number(Setting.YEAR_STARTS).orElse(1);
    UsageError.require(yearStarts >= 1 && yearStarts <= 12, "--year-starts must be from 1 to 12.");
    UsageError.require(
        !settings.has(Setting.SNAPSHOTS) || CountRules.duplicates(settings) != Duplicates.EACH,
        "A trend follows people from snapshot to snapshot, which needs an id for each.");
    for (Condition condition : settings.conditions(Setting.ONLY)) {
      if (isAboutLeaving(condition)) {
        throw new Refusal(
            wording ->
                "%s %s would also leave out everybody who stayed, and so overstate turnover. Leave it out, or give it to %s, which counts those leavers against the whole staff."
                    .formatted(
                        wording.of(Setting.ONLY),
                        Text.quote(condition.toString()),
                        wording.of(Setting.VOLUNTARY)));
      }
    }
    UsageError.require(!to.isBefore(from), "--to " + to + " is before --from " + from + ".");
    Breakdown groups = totalled(breakdown, output.isReadBy(viewer));
    Trend trend = Trend.of(from, to, settings, groups, settings.has(Setting.VOLUNTARY));
    UsageError.require(
        trend.periods().count() <= MOST_PERIODS,
        "That is %s periods, past the limit of %s. Take longer ones with --by, or narrow --from and --to."
            .formatted(Text.number(trend.periods().count()), Text.number(MOST_PERIODS)));
    OutputPlan.Cover cover =
        new OutputPlan.Cover(
            Report.TREND_TITLE, from, List.of("last_day_count"), trend.breakdown().totals());
    Report.Maker<TrendRow> report = Report.ofTrend(trend, provenance());
    return Request.of(trend, output.listing(shown), report, cover, false, "headcount_trend");
  }

  /** Whether a condition passes only leavers, by their status or their reason for leaving. */
  private static boolean isAboutLeaving(Condition condition) {
    if (Words.ofName(condition.column()).contains(Words.STATUS)) {
      return condition.operator() == Condition.Operator.IS
          && condition.values().stream().allMatch(Words.GONE::lists);
    }
    Set<Words> name = Words.within(condition.column());
    Predicate<String> isReason =
        value -> Words.SPEAKS_OF_A_REASON.lists(value) || Words.GONE_EVENT.lists(value);
    return name.contains(Words.SPEAKS_OF_A_REASON)
        && !name.contains(Words.SOMETHING_ELSE)
        && (name.contains(Words.SPEAKS_OF_LEAVING)
            || condition.values().stream().anyMatch(isReason));
  }
}
