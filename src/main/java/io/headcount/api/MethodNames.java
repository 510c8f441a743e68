package io.headcount.api;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Level;
import java.util.Locale;

/** How a refusal names a setting to a user of {@link Headcount}. */
final class MethodNames {
  private MethodNames() {}

  static String of(Option choice) {
    boolean none = choice.value().equals("none");
    return switch (choice.setting()) {
      case STATUS_COLUMN -> "leaving the status out";
      case START_COLUMN -> "start dates";
      case END_COLUMN -> none ? "leaving the end date out" : "end dates";
      case LEVEL ->
          choice.equals(Setting.LEVEL.to(Level.PARENT))
              ? "levelParent()"
              : "level(" + choice.value() + ")";
      case DATE_ORDER -> "dates that are written year first";
      case DECIMAL_MARK -> "numbers with no separator for thousands";
      case PLAN_COLUMN -> "plan(path, column)";
      case GROUP_BY -> "departments(path, column)";

      case ENCODING, PLAN_SHEET, LOOK_UP_IN -> "the command line's " + choice;
      case BY -> "Periods.Unit.YEAR";
      case PER -> choice.value().isEmpty() ? "per()" : "per(\"" + choice.value() + "\")";
      case ID_COLUMN -> "Employee.id";
      case WITH_ID_COLUMN -> "PersonRow.id";
      case RETIRED_ID_COLUMN -> "RetireId.id";
      default ->
          choice.setting().camelCase()
              + "("
              + choice.value().toUpperCase(Locale.ROOT).replace('-', '_')
              + ")";
    };
  }
}
