package io.headcount.cli;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.rules.settings.Settings;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands, and the settings that each takes. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists and functions are immutable.
enum Verb {
  COUNT(
      "Count the people in each department on one day.",
      CountCommand::new,
      Topic.INPUT,
      Topic.DAY,
      Topic.COUNT,
      Topic.PLAN,
      Topic.GROUPS,
      Topic.BATCH,
      Topic.CHECKS,
      Topic.OUTPUT,
      Topic.READING,
      Topic.CODE,
      Topic.SQL,
      Topic.FLINK),
  TREND(
      "Show, period by period, how each department got to its number.",
      TrendCommand::new,
      Topic.INPUT,
      Topic.TREND,
      Topic.PLAN,
      Topic.GROUPS,
      Topic.BATCH,
      Topic.CHECKS,
      Topic.OUTPUT,
      Topic.READING,
      Topic.CODE,
      Topic.SQL,
      Topic.FLINK),
  COMPARE(
      "Set two rosters side by side on one day, person by person.",
      CompareCommand::new,
      Topic.INPUT,
      Topic.COMPARE,
      Topic.DAY,
      Topic.GROUPS,
      Topic.BATCH,
      Topic.CHECKS,
      Topic.OUTPUT,
      Topic.READING,
      Topic.CODE,
      Topic.SQL,
      Topic.FLINK),
  INSPECT(
      "Show how a file is read and why: each column's role and what it holds.",
      InspectCommand::new,
      Topic.INPUT,
      Topic.READING),
  WATCH(
      "Keep the counts right while people join, move and leave.",
      WatchCommand::new,
      Topic.WATCH,
      Topic.GROUPS,
      Topic.READING,
      Topic.CODE,
      Topic.FLINK),
  EXAMPLE(
      "Run the built-in example. No delay and no parallelism changes its output.",
      ExampleCommand::new,
      Topic.EXAMPLE,
      Topic.OUTPUT,
      Topic.FLINK);

  /** These also take an @FILE that was saved for a count. */
  private static final Set<Setting> HARMLESS_TO_INSPECT =
      Set.of(
          Setting.SKIP_BAD_ROWS,
          Setting.ALLOW_UNMATCHED,
          Setting.FULL_TIME,
          Setting.NO_INPUT,
          Setting.VERBOSE);

  private final String description;
  private final Function<Settings, Command> command;
  private final List<Topic> topics;

  Verb(String description, Function<Settings, Command> command, Topic... topics) {
    this.description = description;
    this.command = command;
    this.topics = List.of(topics);
  }

  static Verb of(CommandLine.ParseResult parsed) {
    return valueOf(parsed.commandSpec().name().toUpperCase(Locale.ROOT));
  }

  /** What a command line has set, in its order. */
  static Settings settingsIn(CommandLine.ParseResult parsed) {
    IdentityHashMap<CommandLine.Model.ArgSpec, Iterator<String>> values = new IdentityHashMap<>();
    List<Option> given = new ArrayList<>();
    Setting before = null;
    for (CommandLine.Model.ArgSpec argument : parsed.matchedArgs()) {
      if (argument.userObject() instanceof Setting setting) {
        if (argument.isPositional()
            && before != null
            && before != Setting.EMPLOYEES
            && Set.of("FILE", "PATH").contains(before.form().label())
            && parsed.matchedArgs().stream()
                    .filter(other -> other.userObject() == Setting.EMPLOYEES)
                    .count()
                > 1) {
          // The shell has perhaps expanded a glob.
          throw new UsageError(
              "Two paths follow "
                  + before
                  + ", and the second would be read as a roster. Put "
                  + before
                  + " before each, or quotes around a glob, and the rosters first.");
        }
        before = setting;
        if (argument.type() != boolean.class) {
          given.add(
              setting.to(
                  Settings.normal(
                      setting.form(),
                      values
                          .computeIfAbsent(argument, all -> all.stringValues().iterator())
                          .next())));
        } else if (argument.<Boolean>getValue()) {
          given.add(setting.bare());
        }
      }
    }
    return new Settings(given);
  }

  Command with(Settings settings) {
    if (topics.contains(Topic.BATCH) && !settings.has(Setting.EMPLOYEES)) {
      throw new UsageError("Name the roster, as in: " + this + " staff.csv");
    }
    return command.apply(settings);
  }

  CommandSpec spec() {
    CommandSpec spec = CommandSpec.create().name(toString());
    Help.arrange(spec, this, description);
    Map<Setting, WatchPlaces.Usage> own = this == WATCH ? WatchPlaces.USAGES : Map.of();
    for (Setting setting : Setting.values()) {
      if (topics.contains(setting.topic())
          || own.containsKey(setting)
          || (this == INSPECT && HARMLESS_TO_INSPECT.contains(setting))) {
        spec.addOption(option(setting, own.get(setting)));
      }
    }
    // Each roster may have its own.
    spec.parser().overwrittenOptionsAllowed(this == COMPARE);
    if (topics.contains(Topic.INPUT) || this == WATCH) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .paramLabel(this == WATCH ? "SOURCE" : "FILE")
              .type(List.class)
              .auxiliaryTypes(String.class)
              .userObject(Setting.EMPLOYEES)
              .build());
    }
    return spec;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private OptionSpec option(Setting setting, WatchPlaces.@Nullable Usage own) {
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
