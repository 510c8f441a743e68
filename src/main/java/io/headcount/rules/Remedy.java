package io.headcount.rules;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * What a user can do about a fault. Each front end has its own words for a setting.
 *
 * @param template has a %s for each choice
 */
public record Remedy(String template, List<Option> choices) implements Serializable {

  /** How a front end words a choice. */
  public interface Wording extends Serializable {
    Wording OPTIONS = Option::toString;

    String of(Option choice);
  }

  public static Remedy of(String template, Option... choices) {
    return new Remedy(template, List.of(choices));
  }

  public String in(Wording wording) {
    return String.format(Locale.ROOT, template, choices.stream().map(wording::of).toArray());
  }
}
