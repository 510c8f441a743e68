package io.headcount.cli;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.options.CompareOptions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command to paste: the user's own, with answers. */
final class NextCommand {
  private static final Pattern SECRET_SETTING =
      Pattern.compile("(?i)([^=]*(?:password|secret|token|key|jaas|credential)[^=]*=).*");

  private NextCommand() {}

  static String of(Command verb, Settings settings) {
    return Stream.concat(
            Stream.of("headcount " + verb),
            settings.given().stream()
                .map(
                    option ->
                        option.setting() == Setting.FLINK_OPTION
                            ? option
                                .setting()
                                .to(SECRET_SETTING.matcher(option.value()).replaceFirst("$1******"))
                            : option)
                .map(Option::toString))
        .collect(joining(" "));
  }

  /**
   * With what is proposed, and a blank for each other question. Nothing if there are only rows to
   * mend, since leaving those out is no answer to paste.
   */
  static Optional<String> after(
      Command verb, Settings settings, List<Question> questions, int roster) {
    List<Option> proposed =
        questions.stream().flatMap(question -> question.proposal().stream()).toList();
    List<Question> open =
        questions.stream()
            .filter(question -> question.proposal().isEmpty() && !question.choices().isEmpty())
            .filter(question -> question.cause().weight() != ProblemKind.Weight.BAD_ROW)
            .toList();
    String blanks = open.stream().map(question -> " " + blank(question)).collect(joining());
    Set<Setting> replaced =
        open.stream()
            .flatMap(question -> setting(question).stream())
            .filter(setting -> !setting.addsUp())
            .collect(Collectors.toSet());
    if (proposed.isEmpty() && blanks.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        (blanks.isEmpty()
                ? "The names and the values both speak for this command."
                : "Put one of the numbered choices in place of each blank.")
            + " To keep the answers, put them in a file and give @FILE.\n\n"
            + of(
                verb,
                CompareOptions.revised(
                    settings,
                    roster,
                    own ->
                        own.with(proposed).keeping(option -> !replaced.contains(option.setting()))))
            + blanks);
  }

  private static String blank(Question question) {
    return setting(question)
        .filter(
            only -> only.form().kind() != Form.Kind.SWITCH && only.topic() != Setting.Topic.INPUT)
        .map(
            only ->
                only
                    + (only.form().label().matches("[A-Z]{2,}")
                        ? " <" + only.form().label() + ">"
                        : " <VALUE>"))
        .orElse("<CHOICE>");
  }

  /**
   * The setting that all of a question's choices give. A missing column is asked for by its own.
   */
  private static Optional<Setting> setting(Question question) {
    List<Setting> settings =
        question.choices().stream()
            .flatMap(choice -> choice.options().stream())
            .map(Option::setting)
            .distinct()
            .toList();
    return settings.size() == 1
        ? Optional.of(settings.get(0))
        : question
            .cause()
            .answeredBy()
            .filter(any -> question.cause().weight() == ProblemKind.Weight.HEADER);
  }
}
