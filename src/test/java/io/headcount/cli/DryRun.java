package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.analysis.count.Count;
import io.headcount.read.discovery.FoundInput;
import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.input.Roster;
import io.headcount.run.trial.Evidence;
import io.headcount.run.trial.Trial;
import io.headcount.testing.Exports;
import io.headcount.testing.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

/**
 * What {@code count} would say, by the trial alone. It takes milliseconds, where a job takes a
 * second.
 */
public record DryRun(Settings settings, Optional<Trial.Result> outcome, List<Question> questions) {

  public static DryRun of(Object... args) {
    return of(settings(args));
  }

  /** What these options of {@code count} set. */
  public static Settings settings(Object... args) {
    return Syntax.settingsIn(
        new CommandLine(Syntax.of(Command.COUNT))
            .parseArgs(Run.words(args).toArray(String[]::new)));
  }

  public static DryRun of(Settings settings) {
    Trial trial = trial(settings);
    try {
      Trial.Result outcome = trial.with(List.of());
      return new DryRun(settings, Optional.of(outcome), outcome.audit().questions());
    } catch (Refusal refusal) {
      assertThat(refusal.questions()).as(refusal.getMessage()).isNotEmpty();
      return new DryRun(settings, Optional.empty(), refusal.questions());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As in "A=1 B=0", or else the causes of its questions. */
  public String said() {
    return questions.isEmpty()
        ? outcome.orElseThrow().counts().entrySet().stream()
            .map(Object::toString)
            .collect(joining(" "))
        : questions.stream().map(question -> question.cause().name()).collect(joining(" "));
  }

  public List<Question> withEvidence() {
    try {
      return Evidence.forAll(questions, trial(settings));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What a dialogue would ask next. */
  public Question next() throws IOException {
    return Evidence.forFirst(questions, trial(settings));
  }

  public String text() {
    return new Refusal(withEvidence()).getMessage();
  }

  /** What the last line of the refusal adds to the command. */
  public String ending() {
    return NextCommand.after(Command.COUNT, settings, withEvidence(), 0)
        .map(
            text ->
                text.substring(text.lastIndexOf('\n') + 1)
                    .replace(NextCommand.of(Command.COUNT, settings), "")
                    .strip())
        .orElse("");
  }

  /** The run of the proposed command, unless that has a blank or there is none. */
  public Optional<DryRun> pasted() {
    String ending = questions.isEmpty() ? "" : ending();
    return ending.isEmpty() || ending.contains("<")
        ? Optional.empty()
        : Optional.of(
            with(
                settings("--employees", "x", Exports.words(ending))
                    .keeping(option -> option.setting() != Setting.EMPLOYEES)
                    .given()));
  }

  /** Picks choices by their options, each of which must be offered. */
  public DryRun choosing(String... choices) {
    Map<String, List<Option>> offered = new HashMap<>();
    withEvidence()
        .forEach(
            question ->
                question
                    .choices()
                    .forEach(
                        choice ->
                            offered.put(
                                choice.options().stream()
                                    .map(Option::toString)
                                    .collect(joining(" ")),
                                choice.options())));
    assertThat(offered).containsKeys(choices);
    return with(Stream.of(choices).flatMap(choice -> offered.get(choice).stream()).toList());
  }

  public DryRun with(List<Option> answers) {
    return of(settings.with(answers));
  }

  private static Trial trial(Settings settings) {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    return new Trial(
        new Roster(settings, today, FoundInput::of),
        new Count(settings.date(Setting.AS_OF).orElse(today), Breakdown.NONE));
  }
}
