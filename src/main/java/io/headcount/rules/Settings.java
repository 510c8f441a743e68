package io.headcount.rules;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a user has set, in the order of giving. Each value is in its {@link Form#normal} form. */
public record Settings(List<Option> given) implements Serializable {
  public static final Settings NONE = new Settings(List.of());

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
    Set<Setting> replaced =
        options.stream()
            .map(Option::setting)
            .filter(one -> !one.addsUp())
            .collect(Collectors.toSet());
    return new Settings(
        Stream.concat(
                keeping(option -> !replaced.contains(option.setting())).given.stream(),
                options.stream())
            .toList());
  }

  public Settings keeping(Predicate<Option> isKept) {
    return new Settings(given.stream().filter(isKept).toList());
  }

  private Stream<String> values(Setting setting) {
    return given.stream().filter(option -> option.setting() == setting).map(Option::value);
  }
}
