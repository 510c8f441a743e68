package io.headcount.read.schema;

import io.headcount.rules.Setting;

/** Which of the two inputs a table is. */
public enum Role {
  ROSTER(Field.ID, Field.END, Setting.EMPLOYEES, Setting.SHEET),
  RETIRED(Field.RETIRED_ID, Field.RETIRED_DATE, Setting.RETIRED, Setting.RETIRED_SHEET);

  public final Field id;
  public final Field end;
  public final Setting paths;
  public final Setting sheet;

  /** The input that a setting speaks of. */
  public static Role of(Setting setting) {
    return setting.name().startsWith(Setting.RETIRED.name()) ? RETIRED : ROSTER;
  }

  Role(Field id, Field end, Setting paths, Setting sheet) {
    this.id = id;
    this.end = end;
    this.paths = paths;
    this.sheet = sheet;
  }
}
