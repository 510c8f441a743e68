package io.headcount.ui;

import io.headcount.rules.Form;
import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.run.Command;
import io.headcount.runtime.files.FilePaths;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A setting that the page may give. Those that run code or SQL, change Flink or name an output are
 * not among them, and one that names an input takes only a file that the page has been given.
 *
 * @param name the option, such as {@code --left-when}
 * @param needs the option without which it has no use, or empty
 * @param isReading whether it says how one export is written
 * @param commands those that take it
 */
record Offered(
    String name,
    String label,
    String help,
    Form.Kind kind,
    List<String> words,
    boolean addsUp,
    String needs,
    boolean isReading,
    List<String> commands) {

  static final Set<Setting> FILES =
      Set.of(
          Setting.EMPLOYEES,
          Setting.AGAINST,
          Setting.RETIRED,
          Setting.WITH,
          Setting.PLAN,
          Setting.DEPARTMENTS);
  static final List<Command> COMMANDS = List.of(Command.COUNT, Command.TREND, Command.COMPARE);

  private static final Set<Topic> TOPICS =
      Set.of(
          Topic.DAY,
          Topic.TREND,
          Topic.PLAN,
          Topic.GROUPS,
          Topic.MEASURES,
          Topic.SHARING,
          Topic.BATCH,
          Topic.CHECKS,
          Topic.READING);
  private static final Pattern OPTION = Pattern.compile("(?<![\\w\"-])--[a-z]+(?:-[a-z]+)*");

  /** The page's words for a setting, where its own name would say little to an analyst. */
  private static final Map<Setting, String> LABELS =
      Map.ofEntries(
          Map.entry(Setting.AS_OF, "Day"),
          Map.entry(Setting.PER, "Split by"),
          Map.entry(Setting.ONLY, "Only these people"),
          Map.entry(Setting.FTE, "FTE"),
          Map.entry(Setting.SPLIT_BY, "A file for each"),
          Map.entry(Setting.MIN_GROUP, "Pool small groups"),
          Map.entry(Setting.DEPARTMENTS, "Departments file (org tree)"),
          Map.entry(Setting.DEPT_COLUMN, "Department column"),
          Map.entry(Setting.RETIRED, "Retired list (leavers)"),
          Map.entry(Setting.WITH, "Joined table"),
          Map.entry(Setting.PLAN, "Plan (budget)"),
          Map.entry(Setting.BY, "Period"),
          Map.entry(Setting.VOLUNTARY, "Left by choice"),
          Map.entry(Setting.EXPORTED, "Day of the export"),
          Map.entry(Setting.DUPLICATES, "Several rows with one id"),
          Map.entry(Setting.END_DATE, "What an end date means"));

  static List<Offered> all() {
    return Stream.of(Setting.values())
        .filter(setting -> isOffered(setting) && setting != Setting.NO_INPUT)
        .map(Offered::of)
        .toList();
  }

  /** Whether the page may give a setting a value of its own choosing. */
  static boolean isOffered(Setting setting) {
    return setting == Setting.TITLE
        || (TOPICS.contains(setting.topic()) && !FILES.contains(setting));
  }

  static Optional<Setting> neededBy(Setting setting) {
    return Optional.ofNullable(
        switch (setting) {
          case PLAN_COLUMN, PLAN_SHEET, PLAN_COVERS, PLAN_YEARS -> Setting.PLAN;
          case WITH_ID_COLUMN, WITH_END_COLUMN, WITH_SHEET -> Setting.WITH;
          case RETIRED_ID_COLUMN, RETIRED_DATE_COLUMN, RETIRED_WHEN, RETIRED_SHEET ->
              Setting.RETIRED;
          case LOOK_UP_IN, GROUP_BY, LEVEL -> Setting.DEPARTMENTS;
          case FULL_TIME -> Setting.FTE;
          default -> null;
        });
  }

  /** A message with the page's words in place of the options that it names. */
  static String reworded(String message) {
    return OPTION
        .matcher(FilePaths.shown(message))
        .replaceAll(
            option ->
                Setting.named(option.group())
                    .map(setting -> "“" + labelOf(setting) + "”")
                    .orElse("$0"));
  }

  /** The options that a message names, so that the page can show their controls beside it. */
  static List<String> namedIn(String message) {
    return OPTION.matcher(message).results().map(MatchResult::group).distinct().toList();
  }

  static String labelOf(Setting setting) {
    return LABELS.getOrDefault(setting, setting.label());
  }

  private static Offered of(Setting setting) {
    return new Offered(
        setting.toString(),
        labelOf(setting),
        reworded(setting.help()),
        setting.form().kind(),
        setting.form().words(),
        setting.addsUp(),
        neededBy(setting).map(Setting::toString).orElse(""),
        (setting.topic() == Topic.READING && setting != Setting.ONLY)
            || setting.topic() == Topic.CHECKS,
        COMMANDS.stream()
            .filter(command -> command.takes(setting.topic()))
            .map(Command::toString)
            .toList());
  }
}
