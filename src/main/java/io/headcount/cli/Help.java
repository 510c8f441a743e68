package io.headcount.cli;

import io.headcount.rules.Form;
import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.run.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help: examples, and then its options by task, the common ones first. */
final class Help {
  private record Section(String heading, Predicate<Setting> has) {
    Section(String heading, Topic... topics) {
      this(heading, setting -> List.of(topics).contains(setting.topic()));
    }

    boolean lists(OptionSpec option) {
      return option.userObject() instanceof Setting setting && has.test(setting);
    }
  }

  /** An option is listed in the first section that has it. */
  private static final List<Section> SECTIONS =
      List.of(
          new Section(
              "What to count",
              Topic.INPUT,
              Topic.COMPARE,
              Topic.DAY,
              Topic.TREND,
              Topic.WATCH,
              Topic.EXAMPLE),
          new Section("Where the result goes", Topic.OUTPUT, Topic.COUNT),
          new Section(
              "Who counts",
              setting ->
                  (setting.form().kind() == Form.Kind.CONDITION && setting != Setting.SHARE)
                      || setting == Setting.SNAPSHOTS
                      || setting == Setting.END_DATE),
          new Section("Groups and FTE", Topic.GROUPS, Topic.BATCH),
          new Section("Pay and shares", Topic.MEASURES),
          new Section("Results to send on", Topic.SHARING),
          new Section("Against a budget", Topic.PLAN),
          new Section(
              "Which column is which, if you are asked",
              setting -> setting.topic() == Topic.READING && setting.name().endsWith("_COLUMN")),
          new Section("How the file is written, if you are asked", Topic.READING),
          new Section("Faults in the input", Topic.CHECKS),
          new Section("Your own code and SQL", Topic.CODE, Topic.SQL),
          new Section("Flink", Topic.FLINK));

  private Help() {}

  static void arrange(CommandSpec spec, Command command) {
    UsageMessageSpec usage = spec.usageMessage();
    usage.header(header(command).split("\n", -1));
    usage.sectionKeys(
        List.of(
            UsageMessageSpec.SECTION_KEY_HEADER,
            UsageMessageSpec.SECTION_KEY_SYNOPSIS_HEADING,
            UsageMessageSpec.SECTION_KEY_SYNOPSIS,
            UsageMessageSpec.SECTION_KEY_OPTION_LIST,
            UsageMessageSpec.SECTION_KEY_FOOTER));
    usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, Help::options);
  }

  private static String header(Command command) {
    return switch (command) {
      case COUNT ->
          """
          Count the people in each department on one day.

          Examples:
            headcount count staff.xlsx
            headcount count staff.xlsx --as-of 2025-12-31 --per Location --fte FTE
            headcount count staff.xlsx --output december.xlsx --output december.html
            headcount count staff.csv --retired leavers.csv
          """;
      case TREND ->
          """
          Show, period by period, how each department got to its number.

          Examples:
            headcount trend staff.xlsx
            headcount trend staff.xlsx --from 2025 --to 2025 --by quarter --output report.html
            headcount trend monthly-exports --snapshots names
          """;
      case COMPARE ->
          """
          Set two rosters side by side on one day, person by person.

          Examples:
            headcount compare hr.xlsx --people differences.xlsx --against payroll.csv
            headcount compare hr.xlsx --against payroll.csv --id-column Ref --dept-column none
          """;
      case INSPECT ->
          """
          Show how a file is read and why: each column's role and what it holds.

          Examples:
            headcount inspect staff.xlsx
          """;
      case WATCH ->
          """
          Keep the counts right while people join, move and leave.

          Examples:
            headcount watch exports --state state
            headcount watch kafka://localhost:9092/staff --duplicates replace --state state
          """;
      case EXAMPLE ->
          """
          Run the built-in example. No delay and no parallelism changes its output.

          Examples:
            headcount example --employee-delay 0 --retire-delay 500
          """;
    };
  }

  private static String options(CommandLine.Help help) {
    List<OptionSpec> left = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    for (Section section : SECTIONS) {
      List<OptionSpec> own = left.stream().filter(section::lists).toList();
      if (left.removeAll(own)) {
        text.append("\n" + section.heading() + ":\n" + help.optionListExcludingGroups(own));
      }
    }
    return text.toString();
  }
}
