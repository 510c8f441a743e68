package io.headcount.cli;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Shell;
import io.headcount.run.Command;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Describes a command's options to picocli, and reads the settings back from what it has parsed.
 */
final class Syntax {

  /** How the help shows a setting that means something else to {@code watch}. */
  private record Usage(String label, String help) {}

  private static final Map<Setting, Usage> IN_WATCH =
      Map.of(
          Setting.EMPLOYEES,
              new Usage("SOURCE", "The roster: a folder, or kafka://HOST:PORT/TOPIC."),
          Setting.RETIRED,
              new Usage("SOURCE", "The retire ids: a folder, or kafka://HOST:PORT/TOPIC."),
          Setting.OUTPUT,
              new Usage(
                  "kafka://HOST:PORT/TOPIC",
                  "Write the counts to a topic instead of printing them."),
          Setting.PROBLEMS,
              new Usage(
                  "FILE|kafka://HOST:PORT/TOPIC",
                  "Add the problems to this CSV file or topic. Default: standard error."),
          Setting.DUPLICATES,
              new Usage(
                  "latest|replace",
                  "Whether a row adds to its person's history, or replaces the earlier one with its key or id."),
          Setting.SNAPSHOTS,
              new Usage("names", "Each roster file is a complete list, dated by its name."));

  /** With these, {@code inspect} also takes an option file that was saved for a count. */
  private static final Set<Setting> HARMLESS_TO_INSPECT =
      Set.of(
          Setting.SKIP_BAD_ROWS,
          Setting.ALLOW_UNMATCHED,
          Setting.FULL_TIME,
          Setting.NO_INPUT,
          Setting.VERBOSE);

  private Syntax() {}

  static CommandSpec of(Command command) {
    CommandSpec spec = CommandSpec.create().name(command.toString());
    Help.arrange(spec, command);
    Map<Setting, Usage> own = command == Command.WATCH ? IN_WATCH : Map.of();
    for (Setting setting : Setting.values()) {
      if (command.takes(setting.topic())
          || own.containsKey(setting)
          || (command == Command.INSPECT && HARMLESS_TO_INSPECT.contains(setting))) {
        spec.addOption(option(setting, own.get(setting)));
      }
    }
    // Each roster of a comparison may have its own value for an option.
    spec.parser().overwrittenOptionsAllowed(command == Command.COMPARE);
    if (command != Command.EXAMPLE) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .paramLabel(command == Command.WATCH ? "SOURCE" : "FILE")
              .type(List.class)
              .auxiliaryTypes(String.class)
              .userObject(Setting.EMPLOYEES)
              .build());
    }
    return spec;
  }

  /** What a command line has set, in its order. */
  static Settings settingsIn(CommandLine.ParseResult parsed) {
    IdentityHashMap<ArgSpec, Iterator<String>> values = new IdentityHashMap<>();
    List<Option> given = new ArrayList<>();
    long rosters =
        parsed.matchedArgs().stream().filter(one -> one.userObject() == Setting.EMPLOYEES).count();
    Setting before = Setting.EMPLOYEES;
    for (ArgSpec argument : parsed.matchedArgs()) {
      if (argument.userObject() instanceof Setting setting) {
        boolean followsPath =
            before != Setting.EMPLOYEES && Set.of("FILE", "PATH").contains(before.form().label());
        // The shell has perhaps expanded a glob.
        UsageError.require(
            !argument.isPositional() || !followsPath || rosters < 2,
            "Two paths follow %1$s, and the second would be read as a roster. Put %1$s before each, or quotes around a glob, and the rosters first."
                .formatted(before));
        before = setting;
        if (argument.type() != boolean.class) {
          String value =
              values.computeIfAbsent(argument, all -> all.stringValues().iterator()).next();
          given.add(setting.to(Settings.normal(setting.form(), Shell.HERE.received(value))));
        } else if (argument.<Boolean>getValue()) {
          given.add(setting.bare());
        }
      }
    }
    return new Settings(given);
  }

  private static OptionSpec option(Setting setting, @Nullable Usage own) {
    Form form = setting.form();
    boolean repeats = own == null && form.repeats();
    OptionSpec.Builder option =
        OptionSpec.builder(
                setting == Setting.PARALLELISM
                    ? new String[] {"-p", setting.toString()}
                    : new String[] {setting.toString()})
            .userObject(setting)
            .description(
                ((own == null ? setting.help() : own.help()) + (repeats ? " Repeats." : ""))
                    .replace("%", "%%"))
            .required(setting == Setting.AGAINST);
    if (form.kind() == Form.Kind.SWITCH) {
      return option.type(boolean.class).build();
    }
    return option
        .paramLabel(own == null ? form.label() : own.label())
        .type(repeats ? List.class : String.class)
        .auxiliaryTypes(String.class)
        .completionCandidates(form.words().isEmpty() ? null : form.words())
        .converters(text -> checked(form, text))
        .build();
  }

  private static String checked(Form form, String text) {
    try {
      return Settings.normal(form, text);
    } catch (IllegalArgumentException unfit) {
      throw new CommandLine.TypeConversionException(unfit.getMessage());
    }
  }
}
