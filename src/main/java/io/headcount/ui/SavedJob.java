package io.headcount.ui;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Form;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.Command;
import io.headcount.run.options.CompareOptions;
import io.headcount.run.options.OptionFiles;
import io.headcount.run.options.RecentDays;
import java.io.IOException;
import java.io.StringReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A job as an option file, which the command runs too. Its comments hold what only the page needs:
 * the command, and the columns of the export that the answers were given for.
 */
final class SavedJob {
  private static final String COMMAND = "# command: ";
  private static final String COLUMNS = "# columns: ";

  private SavedJob() {}

  static String write(Job job, LocalDate today) {
    // The day of one export is not that of the next.
    Settings settings =
        movingOn(
            job.settings(Job.Input::name)
                .without(Setting.EMPLOYEES)
                .without(Setting.EXPORTED)
                .with(job.sharing()),
            today);
    List<String> lines = new ArrayList<>();
    lines.add(
        "# A headcount job. Drop it on the page with a new export, or run: headcount %s EXPORT --options THIS-FILE"
            .formatted(job.asCommand()));
    lines.add(COMMAND + job.asCommand());
    lines.add(COLUMNS + job.columns().stream().map(OptionFiles::quoted).collect(joining(" ")));
    settings.given().stream().map(OptionFiles::lineOf).forEach(lines::add);
    return String.join("\n", lines) + "\n";
  }

  /**
   * Reads a job. A file that it names is never opened: it becomes one that the user has to drop.
   *
   * @throws UsageError if it has an option that the page does not take
   */
  static Job read(String text) throws IOException {
    List<Job.Input> inputs = new ArrayList<>();
    List<Job.Given> options = new ArrayList<>();
    Set<Setting.Topic> topics = EnumSet.noneOf(Setting.Topic.class);
    int roster = 0;
    for (Iterator<String> words = OptionFiles.wordsOf(new StringReader(text)).iterator();
        words.hasNext(); ) {
      String[] word = words.next().split("=", 2);
      Setting setting =
          Setting.named(word[0])
              .orElseThrow(
                  () -> new UsageError(Text.quote(word[0]) + " is no option that the page takes."));
      boolean needsWord = setting.form().kind() != Form.Kind.SWITCH && word.length == 1;
      UsageError.require(!needsWord || words.hasNext(), setting + " has no value.");
      String value = needsWord ? words.next() : word.length == 1 ? "" : word[1];
      topics.add(setting.topic());
      roster =
          setting.topic() != Setting.Topic.COMPARE ? roster : setting == Setting.FOR_FIRST ? 1 : 2;
      if (Offered.FILES.contains(setting)) {
        UsageError.require(
            roster < 2 || setting == Setting.AGAINST,
            "The page takes " + setting + " only for the first roster.");
        inputs.add(new Job.Input(setting.toString(), "", Uploads.nameOf(value)));
      } else if (setting.topic() != Setting.Topic.COMPARE) {
        boolean isOwn =
            (roster == 2 && CompareOptions.mayBeOwn(setting))
                || (roster == 1 && setting == Setting.ONLY);
        options.add(Job.Given.of(new Job.Given(word[0], value, 0).checked(), isOwn ? roster : 0));
      }
    }
    Command usual =
        topics.contains(Setting.Topic.COMPARE)
            ? Command.COMPARE
            : topics.contains(Setting.Topic.TREND) ? Command.TREND : Command.COUNT;
    Job job =
        new Job(
            comment(text, COMMAND).orElse(usual.toString()),
            inputs,
            options,
            OptionFiles.wordsOf(new StringReader(comment(text, COLUMNS).orElse(""))));
    return job.as(job.asCommand());
  }

  /** Puts a word such as last-month in place of the days that it stands for today. */
  private static Settings movingOn(Settings settings, LocalDate today) {
    List<Set<Setting>> candidates =
        List.of(Set.of(Setting.AS_OF, Setting.FROM, Setting.TO), Set.of(Setting.TO));
    for (Set<Setting> days : candidates) {
      for (String word : List.of("last-month", "last-quarter", "last-year")) {
        Settings moving =
            new Settings(
                settings.given().stream()
                    .map(
                        option ->
                            days.contains(option.setting())
                                    && !Settings.RECENT.containsKey(option.value())
                                ? option.setting().to(word)
                                : option)
                    .toList());
        if (RecentDays.resolved(moving, today).equals(RecentDays.resolved(settings, today))) {
          return moving;
        }
      }
    }
    return settings;
  }

  private static Optional<String> comment(String text, String label) {
    return text.lines()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()).strip())
        .findFirst();
  }
}
