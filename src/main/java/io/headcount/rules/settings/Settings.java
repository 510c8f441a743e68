package io.headcount.rules.settings;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Periods;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a user has set, in the order of giving. Each value is in its {@link #normal} form. */
public record Settings(List<Option> given) implements Serializable {
  public static final Settings NONE = new Settings(List.of());

  /** The words that stand, in place of a date, for the last whole period before today. */
  public static final Map<String, Periods.Unit> RECENT =
      Map.of(
          "last-month",
          Periods.Unit.MONTH,
          "last-quarter",
          Periods.Unit.QUARTER,
          "last-year",
          Periods.Unit.YEAR);

  /**
   * Returns a value in its canonical spelling.
   *
   * @throws IllegalArgumentException if it does not have the form
   */
  public static String normal(Form form, String value) {
    try {
      return switch (form.kind()) {
        case SWITCH, TEXT -> value;
        case COLUMN -> Text.trim(value);
        case WORD ->
            checked(value.toLowerCase(Locale.ROOT).replace('_', '-'), form.words()::contains);
        case CONDITION -> checked(value, text -> !Condition.parse(text).values().isEmpty());
        case DATE ->
            checked(
                value,
                text ->
                    RECENT.containsKey(text) || !Days.meansNoDate(LocalDate.parse(text).getYear()));
        case DAYS ->
            checked(
                value,
                text ->
                    RECENT.containsKey(text) || !Days.meansNoDate(Days.firstOf(text).getYear()));
        case ZONE -> ZoneId.of(value).getId();
        case WHOLE_NUMBER -> Integer.valueOf(value).toString();
        case PAIR -> checked(value, text -> text.indexOf('=') > 0);
      };
    } catch (IllegalArgumentException | DateTimeException e) {
      // A setting of Flink may be a secret.
      String shown = form.kind() == Form.Kind.PAIR ? "the value" : Text.quote(value);
      throw new IllegalArgumentException(
          shown + " is not " + form.kind().expected + String.join(", ", form.words()), e);
    }
  }

  private static String checked(String value, Predicate<String> fits) {
    if (!fits.test(value)) {
      throw new IllegalArgumentException();
    }
    return value;
  }

  public boolean has(Setting setting) {
    return text(setting).isPresent();
  }

  public List<String> all(Setting setting) {
    return values(setting).toList();
  }

  public Optional<String> text(Setting setting) {
    return values(setting).findFirst();
  }

  public <E extends Enum<E>> Optional<E> word(Setting setting, Class<E> type) {
    return text(setting)
        .map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_')));
  }

  public Optional<Integer> number(Setting setting) {
    return text(setting).map(Integer::valueOf);
  }

  public Optional<LocalDate> date(Setting setting) {
    return text(setting).map(LocalDate::parse);
  }

  public List<Condition> conditions(Setting setting) {
    return values(setting).map(Condition::parse).toList();
  }

  /** Whether the user has said that there is no such column. */
  public boolean isNone(Setting setting) {
    return has(setting) && values(setting).allMatch(Setting.NONE::equalsIgnoreCase);
  }

  public Settings with(Option option) {
    return with(List.of(option));
  }

  /** An option takes the place of what was given for its setting, unless their values add up. */
  public Settings with(List<Option> options) {
    List<Option> kept = new ArrayList<>(given);
    for (Option option : options) {
      kept.removeIf(old -> old.setting() == option.setting() && !old.setting().addsUp());
    }
    return new Settings(Stream.concat(kept.stream(), options.stream()).toList());
  }

  public Settings without(Setting setting) {
    return keeping(option -> option.setting() != setting);
  }

  public Settings keeping(Predicate<Option> isKept) {
    return new Settings(given.stream().filter(isKept).toList());
  }

  private Stream<String> values(Setting setting) {
    return given.stream().filter(option -> option.setting() == setting).map(Option::value);
  }
}
