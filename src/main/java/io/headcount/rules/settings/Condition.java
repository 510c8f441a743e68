package io.headcount.rules.settings;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.row.Ids;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test of one cell: COLUMN=V1,V2 or COLUMN!=V1,V2, or a comparison with a number or a date. */
public record Condition(String column, Operator operator, List<String> values)
    implements Serializable {

  /** Rejects operators such as == and ~=, whose extra mark would join the name or the value. */
  private static final Pattern FORM =
      Pattern.compile("(?s)([^=<>]*[^=<>!~^*$|&:+\\s])\\s*(!=|<=|>=|[=<>])\\s*(?![=<>!~]|\\s)(.*)");

  /** How the cell must stand to the values. */
  public enum Operator {
    IS("="),
    IS_NOT("!="),
    BELOW("<"),
    AT_MOST("<="),
    ABOVE(">"),
    AT_LEAST(">=");

    private final String sign;

    Operator(String sign) {
      this.sign = sign;
    }

    public boolean compares() {
      return this != IS && this != IS_NOT;
    }

    /** {@code order} is the cell compared to the value, as by {@code compareTo}. */
    public boolean accepts(int order) {
      return switch (this) {
        case IS -> order == 0;
        case IS_NOT -> order != 0;
        case BELOW -> order < 0;
        case AT_MOST -> order <= 0;
        case ABOVE -> order > 0;
        case AT_LEAST -> order >= 0;
      };
    }
  }

  /**
   * Reads an option's value.
   *
   * @throws IllegalArgumentException if it is no condition
   */
  public static Condition parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("no condition");
    }
    Operator operator =
        Stream.of(Operator.values())
            .filter(known -> known.sign.equals(parts.group(2)))
            .findFirst()
            .orElseThrow();
    Stream<String> values =
        operator.compares() ? Stream.of(parts.group(3)) : Stream.of(parts.group(3).split(",", -1));
    Condition condition =
        new Condition(Text.trim(parts.group(1)), operator, values.map(Text::trim).toList());
    if (operator.compares() && condition.number().isEmpty() && condition.date().isEmpty()) {
      throw new IllegalArgumentException("neither a number nor a date");
    }
    return condition;
  }

  public static boolean canName(String column) {
    return FORM.matcher(column + "=").matches() && !column.contains("=");
  }

  /** The form in which a cell is compared with the values. 1 is 1.0, as with ids. */
  public static String key(String value) {
    return Ids.key(Text.fold(Text.singleSpaced(value)), false);
  }

  /**
   * Whether a cell passes all these filters on one column. Their lists of values add up, and a
   * comparison always fails.
   */
  public static boolean allPass(List<Condition> all, String cell) {
    boolean needsMatch = false;
    boolean matches = false;
    for (Condition one : all) {
      boolean isListed = one.values.stream().map(Condition::key).anyMatch(key(cell)::equals);
      if (one.operator.compares() || (one.operator == Operator.IS_NOT && isListed)) {
        return false;
      }
      needsMatch |= one.operator == Operator.IS;
      matches |= one.operator == Operator.IS && isListed;
    }
    return matches || !needsMatch;
  }

  /** What a comparison compares with, if that is a number. */
  public Optional<BigDecimal> number() {
    List<BigDecimal> readings =
        DecimalMark.readings(values.get(0), values.get(0).contains(",") ? null : DecimalMark.POINT);
    return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
  }

  public boolean comparesDates() {
    return operator.compares() && number().isEmpty();
  }

  /** What a comparison compares with, if that is a date. */
  public Optional<LocalDate> date() {
    return values.get(0).matches(".*\\d{4}.*")
            && new DateParser(LocalDate.EPOCH).parse(values.get(0)) instanceof DateText.Sure sure
        ? Optional.of(sure.date())
        : Optional.empty();
  }

  /**
   * Words several filters. Those that list the values of one column add up, and all others must
   * hold together.
   */
  public static String inWords(List<Condition> filters) {
    Map<String, Condition> merged = new LinkedHashMap<>();
    for (Condition filter : filters) {
      merged.merge(
          filter.operator == Operator.IS ? Text.fold(filter.column) : filter.toString(),
          filter,
          (one, more) ->
              new Condition(
                  one.column,
                  one.operator,
                  Stream.concat(one.values.stream(), more.values.stream()).distinct().toList()));
    }
    return merged.values().stream().map(Condition::inWords).collect(joining(", and "));
  }

  /** One COLUMN=VALUE for each value that a row should have, so that a typo can be pointed out. */
  public List<String> each() {
    return operator.compares()
        ? List.of()
        : values.stream().map(value -> column + "=" + value).toList();
  }

  /** Such as: Site is Oslo or Rome. */
  public String inWords() {
    boolean ofDates = comparesDates();
    String verb =
        switch (operator) {
          case IS -> " is ";
          case IS_NOT -> " is not ";
          case BELOW -> ofDates ? " is before " : " is below ";
          case AT_MOST -> ofDates ? " is on or before " : " is at most ";
          case ABOVE -> ofDates ? " is after " : " is above ";
          case AT_LEAST -> ofDates ? " is on or after " : " is at least ";
        };
    return column
        + verb
        + values.stream()
            .map(value -> value.isEmpty() ? "empty" : value)
            .collect(joining(operator == Operator.IS ? " or " : " and not "));
  }

  @Override
  public String toString() {
    return column + operator.sign + String.join(",", values);
  }
}
