package io.headcount.rules;

import java.util.List;
import java.util.stream.Stream;

/**
 * How the value of a setting is written.
 *
 * @param label the placeholder for the value in the help; empty for a switch
 * @param words the allowed values of a {@link Kind#WORD}; empty for other kinds
 */
public record Form(Kind kind, String label, boolean repeats, List<String> words) {
  static final Form SWITCH = of(Kind.SWITCH, "");
  static final Form COLUMN = of(Kind.COLUMN, "COLUMN");
  static final Form COLUMNS = COLUMN.repeated();
  static final Form PATHS = text("PATH").repeated();
  static final Form FILE = text("FILE");
  static final Form CONDITIONS = of(Kind.CONDITION, "CONDITION").repeated();
  static final Form DATE = of(Kind.DATE, "DATE");
  static final Form DAYS = of(Kind.DAYS, "DATE");

  /** The type of a setting's value. */
  public enum Kind {
    SWITCH(""),
    TEXT(""),
    COLUMN(""),
    WORD("one of "),
    CONDITION(
        "COLUMN=VALUE, COLUMN=V1,V2 or COLUMN!=V1,V2, or a comparison with a number or a date, such as FTE>=0.8"),
    DATE("a date like 2024-03-31, or last-month, last-quarter or last-year"),
    DAYS(
        "a date like 2024-03-31, a month like 2024-03, a year, or last-month, last-quarter or last-year"),
    ZONE("a time zone like Asia/Seoul or +09:00"),
    WHOLE_NUMBER("a whole number"),
    PAIR("KEY=VALUE");

    /** How an error describes a valid value, such as "a whole number". */
    public final String expected;

    Kind(String expected) {
      this.expected = expected;
    }
  }

  static Form of(Kind kind, String label) {
    return new Form(kind, label, false, List.of());
  }

  static Form text(String label) {
    return of(Kind.TEXT, label);
  }

  static Form number(String label) {
    return of(Kind.WHOLE_NUMBER, label);
  }

  static Form oneOf(Stream<?> values) {
    List<String> words = values.map(Object::toString).toList();
    return new Form(Kind.WORD, String.join("|", words), false, words);
  }

  Form repeated() {
    return new Form(kind, label, true, words);
  }
}
