package io.headcount.cli;

import io.headcount.rules.Form;
import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.rules.text.Text;
import io.headcount.run.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help: examples, and then either its everyday options or all of them by task. */
final class Help {
  static final String ALL = "--help-all";

  /** An everyday option with a typical value, and what it does in a few words. */
  private record Everyday(Setting setting, String example, String effect) {}

  private static final List<Everyday> EVERYDAY =
      List.of(
          new Everyday(Setting.AGAINST, "payroll.csv", "The second roster."),
          new Everyday(
              Setting.AS_OF, "2025-12-31", "The day to count, or last-month. Default: today."),
          new Everyday(Setting.FROM, "2025-01", "The first day, month or year."),
          new Everyday(Setting.TO, "2025-12", "The last day, month or year."),
          new Everyday(Setting.BY, "quarter", "The length of a period. Default: month."),
          new Everyday(
              Setting.RETIRED, "leavers.csv", "The ids of those who have left, for any reason."),
          new Everyday(Setting.ONLY, "Type=Staff", "Count only the rows that pass this condition."),
          new Everyday(Setting.PER, "Location", "Also split by this column."),
          new Everyday(Setting.FTE, "FTE", "Add up this column of working time."),
          new Everyday(Setting.SUM, "Salary", "Add up this column of amounts."),
          new Everyday(Setting.PLAN, "budget.xlsx", "Set the counts against this plan."),
          new Everyday(Setting.MIN_GROUP, "5", "Pool groups of fewer people, for publishing."),
          new Everyday(Setting.SPLIT_BY, "Division", "Write each output once for each value."),
          new Everyday(
              Setting.OUTPUT, "report.html", "Write the result as .html, .xlsx, .csv or .json."),
          new Everyday(Setting.PEOPLE, "who.xlsx", "List the people behind the figures."));

  private static final List<Everyday> OF_WATCH =
      List.of(
          new Everyday(
              Setting.STATE, "state", "Keep checkpoints in this folder, and resume from them."),
          new Everyday(
              Setting.RETIRED,
              "leavers",
              "A folder or a topic with the ids of those who have left."),
          new Everyday(
              Setting.DUPLICATES,
              "replace",
              "A new row replaces the earlier one with its key or id."),
          new Everyday(
              Setting.SNAPSHOTS, "names", "Each file is a complete list, dated by its name."),
          new Everyday(
              Setting.PROBLEMS, "problems.csv", "Add the problems to this file or topic."));

  private static final List<Everyday> OF_EXAMPLE =
      List.of(
          new Everyday(
              Setting.EMPLOYEE_DELAY, "0", "Hold the employees back for so many milliseconds."),
          new Everyday(
              Setting.RETIRE_DELAY, "500", "Hold the retire ids back for so many milliseconds."),
          new Everyday(Setting.PARALLELISM, "4", "How many subtasks each step has."));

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
          new Section("Against a plan, or budget", Topic.PLAN),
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
            UsageMessageSpec.SECTION_KEY_OPTION_LIST));
    OptionSpec all = OptionSpec.builder(ALL).help(true).build();
    spec.addOption(all);
    usage
        .sectionMap()
        .put(
            UsageMessageSpec.SECTION_KEY_OPTION_LIST,
            help -> Boolean.TRUE.equals(all.getValue()) ? options(help) : everydayOptions(command));
  }

  private static String everydayOptions(Command command) {
    List<List<String>> rows = new ArrayList<>();
    List<Everyday> options =
        switch (command) {
          case WATCH -> OF_WATCH;
          case EXAMPLE -> OF_EXAMPLE;
          default -> EVERYDAY.stream().filter(one -> command.takes(one.setting().topic())).toList();
        };
    options.forEach(one -> rows.add(List.of("  " + one.setting().to(one.example()), one.effect())));
    rows.add(List.of("  --options job.txt", "Read options from this file."));
    return "\nCommon options:\n%s\n\nheadcount %s %s lists every option.\n"
        .formatted(String.join("\n", Text.aligned(rows)), command, ALL);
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
    return text + "\n--options FILE reads options from that file. The command line overrules it.\n";
  }
}
