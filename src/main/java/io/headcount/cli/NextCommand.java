package io.headcount.cli;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.sql.TableInput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The command to paste after a refusal: the user's own, with the likeliest answers. */
final class NextCommand {

  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.,:/=+-]+");
  private static final Pattern SECRET_SETTING =
      Pattern.compile("(?i)([^=]*(?:password|secret|token|key|jaas|credential)[^=]*=).*");

  private NextCommand() {}

  /**
   * An answer takes the place of what the user gave for a setting, unless both are conditions or
   * values that add up.
   */
  static String of(List<String> given, List<Option> answers) {
    Set<String> replaced =
        answers.stream()
            .map(Option::setting)
            .filter(
                setting ->
                    !Set.of(Setting.LEFT_WHEN, Setting.RETIRED_WHEN, Setting.NO_DATE)
                        .contains(setting))
            .map(Setting::toString)
            .collect(Collectors.toSet());
    List<String> words = new ArrayList<>(List.of("headcount"));
    for (Iterator<String> rest = given.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (replaced.contains(word) && rest.hasNext()) {
        String value = rest.next();
        words.addAll(TableInput.isOne(value) ? List.of(word, value) : List.of());
      } else if (!replaced.contains(word.split("=", 2)[0])) {
        boolean isSetting = word.startsWith("-D") || words.get(words.size() - 1).equals("-D");
        words.add(
            isSetting
                ? SECRET_SETTING.matcher(word).replaceFirst("$1******")
                : word.replaceFirst("^@", "@@"));
      }
    }
    for (Option answer : answers) {
      boolean looksLikeOption = answer.value().matches("(?s)[-@].*");
      words.addAll(
          looksLikeOption
              ? List.of(answer.setting() + "=" + answer.value())
              : List.of(answer.toString().split(" ", 2)));
    }
    return "This command has the likeliest answers. Check each before you run it. To keep them, put the options in a file and give @FILE.\n\n"
        + words.stream().map(NextCommand::quoted).collect(joining(" "));
  }

  /** Double quotes serve on Windows too, but a POSIX shell acts on some characters between them. */
  private static String quoted(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    return word.matches("[^$`\"\\\\!]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
