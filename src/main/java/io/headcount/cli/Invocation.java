package io.headcount.cli;

import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.trial.Evidence;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.Terminal;
import io.headcount.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;

/** Runs a command, and again with each answer where there is somebody to ask. */
final class Invocation {
  private final Verb verb;
  private final Terminal terminal;
  private final Settings given;
  private Settings settings;
  private Command command;

  Invocation(Verb verb, Settings given, Terminal terminal) {
    this.verb = verb;
    this.terminal = terminal;
    this.given = given;
    this.settings = given;
    this.command = verb.with(given);
  }

  void run() throws Exception {
    // A cluster's client may run where nobody looks.
    Optional<Dialogue> dialogue =
        given.has(Setting.NO_INPUT) || verb == Verb.WATCH || !Engine.isLocal()
            ? Optional.empty()
            : Dialogue.on(terminal);
    for (List<Question> open = attempt(); !open.isEmpty(); open = attempt()) {
      Optional<Trial> trial = command.trial(open.get(0));
      int roster = open.get(0).roster();
      if (dialogue.isEmpty() || open.stream().anyMatch(question -> question.choices().isEmpty())) {
        throw refusal(trial.isPresent() ? Evidence.forAll(open, trial.get()) : open, roster);
      }
      if (roster > 0) {
        terminal.err().print("\nOf the " + (roster == 1 ? "first" : "second") + " roster:");
      }
      List<Option> answer =
          dialogue
              .get()
              .ask(
                  trial.isPresent() ? Evidence.forFirst(open, trial.get()) : open.get(0),
                  command::redact);
      settings = Sides.revised(settings, roster, own -> own.with(answer));
      command = verb.with(settings);
    }
    if (terminal.out().checkError()) {
      throw new Refusal("The result could not be written to standard output.");
    }
    if (!settings.equals(given)) {
      dialogue.orElseThrow().finish(command.redact(NextCommand.of(verb, settings)), answers());
    }
  }

  String explain(Throwable failure) {
    return command.redact(ErrorText.ofFailure(failure, settings));
  }

  /** Returns what stands in the way, if anything does. */
  private List<Question> attempt() throws Exception {
    try {
      command.run(terminal);
      return List.of();
    } catch (Refusal refusal) {
      if (refusal.questions().isEmpty()) {
        throw refusal;
      }
      return refusal.questions();
    }
  }

  private Refusal refusal(List<Question> questions, int roster) {
    boolean hasRun = questions.get(0).cause().weight() != ProblemKind.Weight.HEADER;
    return new Refusal(
            new Refusal(questions).getMessage()
                + (hasRun && !settings.has(Setting.PROBLEMS)
                    ? "\n\n" + Setting.PROBLEMS.to("FILE") + " lists every such row."
                    : "")
                + NextCommand.after(
                        verb,
                        settings,
                        questions.stream().map(question -> question.about(roster)).toList())
                    .map(next -> "\n\n" + next)
                    .orElse(""))
        .about(roster);
  }

  /** They go beside what was given at first, so an answer that replaced a path brings all paths. */
  private List<Option> answers() {
    return verb == Verb.COMPARE
        ? Sides.added(given, settings)
        : settings.keeping(option -> !given.given().contains(option)).given();
  }
}
