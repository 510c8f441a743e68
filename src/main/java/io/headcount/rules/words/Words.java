package io.headcount.rules.words;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a column's name or a value can mean. Each constant is a heading in the word lists, whose
 * README says what belongs under it.
 */
public enum Words {
  ID,
  ID_2,
  ID_3,
  DEPARTMENT,
  DEPARTMENT_2,
  DEPARTMENT_3,
  START,
  START_2,
  END,
  END_2,
  STATUS,
  STATUS_2,
  GONE_FLAG,
  PRESENT_FLAG,
  REHIRE,
  PRIMARY,
  PERSON,
  RETIRED_ID,
  RETIRED_DATE,
  EVENT,
  EVENT_DATE,
  VALID_FROM,
  VALID_TO,
  DELETED,
  CURRENT_VERSION,
  SEQUENCE,
  JOB,
  COMPANY,
  MEANS_AN_ID,
  MEANS_A_DEPARTMENT,
  MEANS_STARTING,
  MEANS_LEAVING,
  MEANS_A_SNAPSHOT,
  NEEDS_A_BAND,
  BIRTH_DATE,
  CURRENCY,
  SAME_WORD,

  SOMETHING_ELSE(true),
  SPEAKS_OF_LEAVING(true),
  MAY_SPEAK_OF_LEAVING(true),
  SPEAKS_OF_STAYING(true),
  SPEAKS_OF_STARTING(true),
  SPEAKS_OF_HIRING(true),
  SPEAKS_OF_A_FIRST_HIRE(true),
  SPEAKS_OF_A_LAST_HIRE(true),
  SPEAKS_OF_A_JOB(true),
  SPEAKS_OF_NO_MONEY(true),
  SPEAKS_OF_A_PARENT(true),
  SPEAKS_OF_A_MANAGER(true),
  SPEAKS_OF_A_REASON(true),
  SPEAKS_OF_A_CHANGE(true),
  ORDINARY(true),
  ARCHIVE(true),

  PRESENT,
  GONE,
  NOT_YET,
  NEVER,
  GONE_OR_AWAY,
  PRESENT_EVENT,
  HIRE_EVENT,
  BOOKKEEPING_EVENT,
  TRANSFER_EVENT,
  GONE_EVENT,
  TERMS,
  MAYBE_GONE,
  PRESENT_CODE,
  GONE_CODE,
  VOID,
  DONE,
  YES,
  NO,
  MAIN_JOB,
  SECOND_JOB,
  NO_DATE,
  VACANT,
  VACANT_OR_NAME,
  VACANT_OR_UNKNOWN,
  TOTAL,
  TOTAL_OR_NAME,

  // These serve only a plan's file. They rank as values, so they never identify a roster's column.
  PLAN,
  HEADS,
  FTE,
  NO_PLAN,
  MONEY,
  PART,
  SCENARIO,
  PERIOD,
  FISCAL,
  NOTE,
  ALL;

  /** Matches the format at the end of a name, as in "Exit Date (YYYY-MM-DD)" and "Active Y/N". */
  private static final Pattern FORMAT_HINT =
      Pattern.compile(
          "(?i)(?:yyyy.?mm.?dd|(?:dd.?mm|mm.?dd|tt.?mm|jj.?mm).?(?:yyyy|jjjj|aaaa)|y.?n)\\W*$"
              .replace(".?", "[\\W_]?"));

  /** Matches what a warehouse puts after a name, as in HireDateKey. */
  private static final Pattern KEY = Pattern.compile("(?<=\\p{Ll})Key$|(?i)[_ ]key$");

  final boolean isPartOfName;

  Words() {
    this(false);
  }

  Words(boolean isPartOfName) {
    this.isPartOfName = isPartOfName;
  }

  /** The headings that list this text as a whole, in any language. */
  public static Set<Words> of(String text) {
    return Vocabulary.ALL.of(text);
  }

  /** The headings that list any word of this name, or any run of its words. */
  public static Set<Words> within(String name) {
    return WordLists.ALL.headingsWithin(name);
  }

  /** The headings that list a column's name, or else one that has the same words. */
  public static Set<Words> ofName(String name) {
    String bare = FORMAT_HINT.matcher(name.replace("#", " no")).replaceFirst("");
    Set<Words> found = of(bare);
    if (found.stream().noneMatch(Words::isOfRoles)) {
      found.addAll(NameWords.headingsOf(bare));
    }
    String keyed = KEY.matcher(bare).replaceFirst("");
    return keyed.equals(bare) || found.stream().anyMatch(Words::isOfRoles) ? found : ofName(keyed);
  }

  /** True of the headings that list the usual names of a role. */
  public boolean isOfRoles() {
    return compareTo(MEANS_AN_ID) < 0;
  }

  /** False of the headings that list values. */
  public boolean isOfNames() {
    return compareTo(PRESENT) < 0;
  }

  public boolean lists(String text) {
    return of(text).contains(this);
  }
}
