package io.headcount.cli;

import io.headcount.rules.Form;
import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.run.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
  }

  /** An option is in the first that has it. */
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
                  setting.form().kind() == Form.Kind.CONDITION
                      || setting == Setting.SNAPSHOTS
                      || setting == Setting.END_DATE),
          new Section("Groups and FTE", Topic.GROUPS, Topic.BATCH),
          new Section("Against a budget", Topic.PLAN),
          new Section(
              "Which column is which, if you are asked",
              setting -> setting.topic() == Topic.READING && setting.name().endsWith("_COLUMN")),
          new Section("How the file is written, if you are asked", Topic.READING),
          new Section("Faults in the input", Topic.CHECKS),
          new Section("Your own code and SQL", Topic.CODE, Topic.SQL),
          new Section("Flink", Topic.FLINK));

  private Help() {}

  static void arrange(CommandSpec command, Command verb) {
    UsageMessageSpec usage = command.usageMessage();
    usage.header(
        Stream.of(
                Stream.of(description(verb), "", "Examples:"),
                examples(verb).stream().map(example -> "  headcount " + verb + " " + example),
                Stream.of(""))
            .flatMap(lines -> lines)
            .toArray(String[]::new));
    usage.sectionKeys(
        List.of(
            UsageMessageSpec.SECTION_KEY_HEADER,
            UsageMessageSpec.SECTION_KEY_SYNOPSIS_HEADING,
            UsageMessageSpec.SECTION_KEY_SYNOPSIS,
            UsageMessageSpec.SECTION_KEY_OPTION_LIST,
            UsageMessageSpec.SECTION_KEY_FOOTER));
    usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, Help::options);
  }

  private static String description(Command verb) {
    return switch (verb) {
      case COUNT -> "Count the people in each department on one day.";
      case TREND -> "Show, period by period, how each department got to its number.";
      case COMPARE -> "Set two rosters side by side on one day, person by person.";
      case INSPECT -> "Show how a file is read and why: each column's role and what it holds.";
      case WATCH -> "Keep the counts right while people join, move and leave.";
      case EXAMPLE -> "Run the built-in example. No delay and no parallelism changes its output.";
    };
  }

  private static List<String> examples(Command verb) {
    return switch (verb) {
      case COUNT ->
          List.of(
              "staff.xlsx",
              "staff.xlsx --as-of 2025-12-31 --per Location --fte FTE",
              "staff.xlsx --output december.xlsx --output december.html",
              "staff.csv --retired leavers.csv");
      case TREND ->
          List.of(
              "staff.xlsx",
              "staff.xlsx --from 2025 --to 2025 --by quarter --output report.html",
              "monthly-exports --snapshots names");
      case COMPARE ->
          List.of(
              "hr.xlsx --people differences.xlsx --against payroll.csv",
              "hr.xlsx --against payroll.csv --id-column Ref --dept-column none");
      case INSPECT -> List.of("staff.xlsx");
      case WATCH ->
          List.of(
              "exports --state state",
              "kafka://localhost:9092/staff --duplicates replace --state state");
      case EXAMPLE -> List.of("--employee-delay 0 --retire-delay 500");
    };
  }

  private static String options(CommandLine.Help help) {
    List<OptionSpec> left = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    for (Section section : SECTIONS) {
      List<OptionSpec> own =
          left.stream()
              .filter(
                  option ->
                      option.userObject() instanceof Setting setting && section.has().test(setting))
              .toList();
      left.removeAll(own);
      text.append(
          own.isEmpty()
              ? ""
              : "\n" + section.heading() + ":\n" + help.optionListExcludingGroups(own));
    }
    return text.toString();
  }
}
