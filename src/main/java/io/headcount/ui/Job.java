package io.headcount.ui;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.Command;
import io.headcount.run.options.CompareOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that has been chosen on the page. It comes from the browser, so nothing in it is trusted.
 *
 * @param command count, trend or compare
 * @param columns the roster's columns when the options were chosen, until a new export has been
 *     checked against them
 */
record Job(String command, List<Job.Input> inputs, List<Job.Given> options, List<String> columns) {

  /**
   * A file and what it is for.
   *
   * @param role the option that names such a file; empty until the user has said
   * @param id see {@link Uploads}; empty for a file that a saved job needs, and that has not been
   *     dropped yet
   */
  record Input(String role, String id, String name) {}

  /**
   * An option. {@code roster} is 1 or 2 if it holds for only that side of a comparison, and else 0.
   */
  record Given(String name, String value, int roster) {
    static Given of(Option option, int roster) {
      return new Given(option.setting().toString(), option.value(), roster);
    }

    Option checked() {
      Setting setting =
          Setting.named(name)
              .filter(Offered::isOffered)
              .orElseThrow(
                  () ->
                      new UsageError(
                          "The page does not take the option "
                              + Text.quote(name)
                              + ". Run such a job with the command."));
      try {
        return setting.to(Settings.normal(setting.form(), value));
      } catch (IllegalArgumentException unfit) {
        throw new UsageError(setting + ": " + unfit.getMessage() + ".");
      }
    }
  }

  Command asCommand() {
    return Offered.COMMANDS.stream()
        .filter(one -> one.toString().equals(command))
        .findFirst()
        .orElseThrow(() -> new UsageError("The page has no such command."));
  }

  /** The same files and options for another command. */
  Job as(Command other) {
    return new Job(other.toString(), inputs, options, columns);
  }

  /**
   * The settings of its command. The page keeps the options of the other commands too, and they are
   * left out.
   *
   * @param path gives what to call each file
   */
  Settings settings(Function<Input, String> path) {
    Command run = asCommand();
    List<Option> all = new ArrayList<>();
    for (Input input : inputs) {
      Setting role =
          Setting.named(input.role())
              .filter(Offered.FILES::contains)
              .orElseThrow(() -> new UsageError("Say what " + Text.quote(input.name()) + " is."));
      if (run.takes(role.topic())) {
        all.add(role.to(path.apply(input)));
      }
    }
    all.addAll(given(0));
    List<Option> first = given(1);
    Settings both = new Settings(all);
    // Pooling and splitting belong to what is taken away, and not to what is on the screen.
    Predicate<Option> isOfUse =
        option ->
            run.takes(option.setting().topic())
                && option.setting().topic() != Setting.Topic.SHARING
                && Offered.neededBy(option.setting()).stream().allMatch(both::has);
    all = new ArrayList<>(all.stream().filter(isOfUse).toList());
    if (run != Command.COMPARE) {
      return new Settings(Stream.concat(all.stream(), first.stream()).toList());
    }
    // A filter and a regrouping are meant for both rosters. How a file is written holds for that
    // file.
    Set<Setting> shared =
        Set.of(
            Setting.EMPLOYEES,
            Setting.ONLY,
            Setting.DEPARTMENTS,
            Setting.LOOK_UP_IN,
            Setting.GROUP_BY,
            Setting.LEVEL,
            Setting.SKIP_BAD_ROWS);
    Predicate<Option> isOwn =
        option -> CompareOptions.mayBeOwn(option.setting()) && !shared.contains(option.setting());
    Predicate<Option> isSecond = option -> option.setting() == Setting.AGAINST;
    return new Settings(
        Stream.of(
                all.stream().filter(isOwn.negate()),
                Stream.of(Setting.FOR_FIRST.bare()),
                all.stream().filter(isOwn.and(isSecond.negate())),
                first.stream(),
                all.stream().filter(isSecond),
                Stream.of(Setting.FOR_SECOND.bare()),
                given(2).stream())
            .flatMap(some -> some)
            .toList());
  }

  /** The options that pool or split what is taken away. */
  List<Option> sharing() {
    return given(0).stream()
        .filter(option -> option.setting().topic() == Setting.Topic.SHARING)
        .filter(option -> asCommand().takes(option.setting().topic()))
        .toList();
  }

  /** The command that gives the same, with each file by its name. */
  String commandLine() {
    return settings(Input::name).given().stream()
        .map(Option::toString)
        .collect(joining(" ", "headcount " + asCommand() + " ", ""));
  }

  private List<Option> given(int roster) {
    return options.stream()
        .filter(option -> option.roster() == roster)
        .map(Given::checked)
        .toList();
  }
}
