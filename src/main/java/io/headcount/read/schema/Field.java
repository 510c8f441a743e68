package io.headcount.read.schema;

import io.headcount.rules.Setting;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The parts that a column can play in a count. */
public enum Field {
  ID("id", Setting.ID_COLUMN, List.of(Set.of(Words.ID), Set.of(Words.ID_2), Set.of(Words.ID_3))),
  DEPT(
      "department",
      Setting.DEPT_COLUMN,
      List.of(Set.of(Words.DEPARTMENT), Set.of(Words.DEPARTMENT_2), Set.of(Words.DEPARTMENT_3))),
  START("start", Setting.START_COLUMN, List.of(Set.of(Words.START), Set.of(Words.START_2))),
  END("end", Setting.END_COLUMN, List.of(Set.of(Words.END), Set.of(Words.END_2))),
  REHIRE("rehire", Setting.REHIRE_COLUMN, List.of(Set.of(Words.REHIRE))),
  PRIMARY("primary job", Setting.PRIMARY_COLUMN, List.of(Set.of(Words.PRIMARY))),
  RETIRED_ID(
      "id",
      Setting.RETIRED_ID_COLUMN,
      List.of(Set.of(Words.ID, Words.RETIRED_ID), Set.of(Words.ID_2), Set.of(Words.ID_3))),
  RETIRED_DATE(
      "date",
      Setting.RETIRED_DATE_COLUMN,
      List.of(Set.of(Words.END), Set.of(Words.END_2), Set.of(Words.RETIRED_DATE))),
  STATUS(
      "status",
      Setting.STATUS_COLUMN,
      List.of(Set.of(Words.STATUS, Words.GONE_FLAG, Words.PRESENT_FLAG), Set.of(Words.STATUS_2))),
  VALID_FROM("valid from", Setting.VALID_FROM_COLUMN, List.of(Set.of(Words.VALID_FROM))),
  VALID_TO("valid to", Setting.VALID_TO_COLUMN, List.of(Set.of(Words.VALID_TO))),
  DELETED("deleted", Setting.DELETED_COLUMN, List.of(Set.of(Words.DELETED))),
  SEQUENCE("sequence", Setting.SEQUENCE_COLUMN, List.of(Set.of(Words.SEQUENCE))),
  JOB("job", Setting.JOB_COLUMN, List.of(Set.of(Words.JOB))),
  SNAPSHOT("snapshot", Setting.SNAPSHOTS, List.of()),
  PER("per", Setting.PER, List.of()),
  /** The columns that the measures read, each of which has its own label and setting. */
  MEASURED("measured", Setting.FTE, List.of()),
  SHOWN("shown", Setting.PEOPLE_COLUMN, List.of());

  public static final int NO_RANK = Integer.MAX_VALUE;

  /** The fields whose column a record may omit when it is empty. */
  static final List<Field> OPTIONAL =
      List.of(START, END, REHIRE, PRIMARY, STATUS, RETIRED_DATE, VALID_TO, SEQUENCE, DELETED);

  private final String label;
  private final Setting setting;

  @SuppressWarnings("ImmutableEnumChecker") // List.of and Set.of are immutable.
  private final List<Set<Words>> namesByRank;

  Field(String label, Setting setting, List<Set<Words>> namesByRank) {
    this.label = label;
    this.setting = setting;
    this.namesByRank = namesByRank;
  }

  /** The field that a setting names the column of. */
  public static Optional<Field> of(Setting setting) {
    return Stream.of(values()).filter(field -> field.setting == setting).findFirst();
  }

  public boolean isDate() {
    return Set.of(START, END, REHIRE, RETIRED_DATE, VALID_FROM, VALID_TO).contains(this);
  }

  /** Whether its setting takes "none". */
  public boolean mayBeNone() {
    return this != RETIRED_ID && !namesByRank.isEmpty();
  }

  /** The heading of words that suggest this field, in a name that is not a usual one. */
  public Optional<Words> meaning() {
    return Optional.ofNullable(
        switch (this) {
          case ID, RETIRED_ID -> Words.MEANS_AN_ID;
          case DEPT -> Words.MEANS_A_DEPARTMENT;
          case START -> Words.MEANS_STARTING;
          case END -> Words.MEANS_LEAVING;
          default -> null;
        });
  }

  public Role role() {
    return Role.of(setting);
  }

  public String label() {
    return label;
  }

  public Setting setting() {
    return setting;
  }

  /** 0 for the most usual names of this field, and {@link #NO_RANK} for a name that is not one. */
  public int rank(Set<Words> name) {
    for (int rank = 0; rank < namesByRank.size(); rank++) {
      if (!Collections.disjoint(namesByRank.get(rank), name)) {
        return rank;
      }
    }
    return NO_RANK;
  }
}
