package io.headcount.rules;

import java.io.Serializable;

/** How a door names a setting to its user: as an option of the command, or as a library method. */
public interface Wording extends Serializable {

  /** Names settings as the command line does, such as {@code --level parent}. */
  Wording OPTIONS = Option::toString;

  String of(Option option);

  /** Names a switch, or a setting whose value is left to the user. */
  default String of(Setting setting) {
    return of(setting.bare());
  }
}
