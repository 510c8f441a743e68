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
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command to paste: the user's own, with answers. */
final class NextCommand {
  private static final Pattern SECRET_SETTING =
      Pattern.compile("(?i)([^=]*(?:password|secret|token|key|jaas|credential)[^=]*=).*");

  private NextCommand() {}

  static String of(Command command, Settings settings) {
    StringBuilder line = new StringBuilder("headcount " + command);
    for (Option option : settings.given()) {
      String masked = SECRET_SETTING.matcher(option.value()).replaceFirst("$1******");
      line.append(' ')
          .append(
              option.setting() == Setting.FLINK_OPTION ? Setting.FLINK_OPTION.to(masked) : option);
    }
    return line.toString();
  }

  /**
   * The command with the answers that are proposed, and a blank for each other question. There is
   * none if there are only rows to mend, since leaving those out is no answer to paste.
   */
  static Optional<String> after(
      Command command, Settings settings, List<Question> questions, int roster) {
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
    String lead =
        blanks.isEmpty()
            ? "The names and the values both speak for this command."
            : "Put one of the numbered choices in place of each blank.";
    UnaryOperator<Settings> answered =
        own -> own.with(proposed).keeping(option -> !replaced.contains(option.setting()));
    String line = of(command, CompareOptions.revised(settings, roster, answered)) + blanks;
    return Optional.of(
        lead + " To keep the answers, put them in a file and give --options FILE.\n\n" + line);
  }

  private static String blank(Question question) {
    Setting only = setting(question).orElse(null);
    if (only == null
        || only.form().kind() == Form.Kind.SWITCH
        || only.topic() == Setting.Topic.INPUT) {
      return "<CHOICE>";
    }
    String label = only.form().label();
    return only + " <" + (label.matches("[A-Z]{2,}") ? label : "VALUE") + ">";
  }

  /**
   * The one setting that all of a question's choices give, or else the one that names a missing
   * column.
   */
  private static Optional<Setting> setting(Question question) {
    List<Setting> settings =
        question.choices().stream()
            .flatMap(choice -> choice.options().stream())
            .map(Option::setting)
            .distinct()
            .toList();
    boolean isOfHeader = question.cause().weight() == ProblemKind.Weight.HEADER;
    return settings.size() == 1
        ? Optional.of(settings.get(0))
        : question.cause().answeredBy().filter(any -> isOfHeader);
  }
}
