package io.headcount.run.options;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Periods;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns last-month, last-quarter and last-year into days, so that a saved job moves on with the
 * calendar.
 */
public final class RecentDays {

  private RecentDays() {}

  /** --from takes the period's first day, and every other setting its last. */
  public static Settings resolved(Settings settings, LocalDate today) {
    int yearStarts = settings.number(Setting.YEAR_STARTS).orElse(1);
    List<Option> all = new ArrayList<>();
    for (Option option : settings.given()) {
      Form.Kind kind = option.setting().form().kind();
      Periods.Unit unit =
          kind == Form.Kind.DATE || kind == Form.Kind.DAYS
              ? Settings.RECENT.get(option.value())
              : null;
      if (unit == null) {
        all.add(option);
      } else {
        LocalDate current =
            today
                .withDayOfMonth(1)
                .minusMonths(Math.floorMod(today.getMonthValue() - yearStarts, unit.months()));
        all.add(
            option
                .setting()
                .to(
                    option.setting() == Setting.FROM
                        ? current.minusMonths(unit.months())
                        : current.minusDays(1)));
      }
    }
    return new Settings(all);
  }
}
