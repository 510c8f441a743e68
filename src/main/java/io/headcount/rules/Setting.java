package io.headcount.rules;

import java.util.Locale;
import java.util.regex.Pattern;

/** Something that a user can set, and so something that a refusal can ask for. */
public enum Setting {
  EMPLOYEES,
  RETIRED,
  ID_COLUMN,
  DEPT_COLUMN,
  START_COLUMN,
  END_COLUMN,
  STATUS_COLUMN,
  REHIRE_COLUMN,
  PRIMARY_COLUMN,
  RETIRED_ID_COLUMN,
  RETIRED_DATE_COLUMN,
  LEFT_WHEN,
  RETIRED_WHEN,
  ONLY,
  END_DATE,
  DATE_ORDER,
  NO_DATE,
  TIME_ZONE,
  DECIMAL_MARK,
  EXACT_IDS,
  ENCODING,
  SHEET,
  RETIRED_SHEET,
  QUOTES_ARE_MEANT,
  DUPLICATES,
  ALLOW_UNMATCHED,
  SKIP_BAD_ROWS,
  PROBLEMS,
  DEPARTMENTS,
  TRANSFORM,
  PER,
  TOTALS,
  FTE,
  FULL_TIME,
  SNAPSHOTS,
  ALLOW_EMPTY_SNAPSHOTS,
  VOLUNTARY,
  PEOPLE_COLUMN,
  FROM,
  BY,
  TABLES,
  SQL,
  JAR,
  STATE,
  KAFKA_PROPERTIES,
  TOPICS_ARE_WHOLE;

  public Option to(String value) {
    return new Option(this, value);
  }

  /** The setting with no value: a switch, or one whose value is left to the user. */
  public Option bare() {
    return to("");
  }

  /** Whether several values add up. */
  public boolean repeats() {
    return switch (this) {
      case EMPLOYEES, RETIRED, END_COLUMN, LEFT_WHEN, RETIRED_WHEN, ONLY, NO_DATE -> true;
      default -> false;
    };
  }

  /** Such as "Left when". */
  public String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Such as "leftWhen". */
  public String camelCase() {
    return Pattern.compile("_(.)")
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
  }

  /** As an option. Savepoints hold this form. */
  @Override
  public String toString() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
