package io.headcount.cli;

import static java.util.stream.Collectors.joining;

import io.headcount.output.Published;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Wording;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.Outcome;
import io.headcount.run.Run;
import io.headcount.run.options.CompareOptions;
import io.headcount.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;

/**
 * Runs a command and prints its outcome. Where there is somebody to ask, it runs it again with each
 * answer.
 */
final class Invocation {

  private final Command command;
  private final Settings given;
  private final Terminal terminal;
  private final Engine engine;
  private Settings settings;
  private Run run;

  Invocation(Command command, Settings given, Terminal terminal, Engine engine) {
    this.command = command;
    this.given = given;
    this.terminal = terminal;
    this.engine = engine;
    this.settings = given;
    this.run = command.with(given);
  }

  void run() throws Exception {
    // A cluster's client may run where nobody looks.
    boolean mayAsk = !given.has(Setting.NO_INPUT) && command != Command.WATCH && engine.isLocal();
    Optional<Dialogue> dialogue =
        Optional.ofNullable(mayAsk ? terminal.keyboard() : null)
            .map(keyboard -> new Dialogue(keyboard, terminal.err()));
    Outcome outcome = run.on(engine, terminal);
    for (; outcome instanceof Outcome.Questions open; outcome = run.on(engine, terminal)) {
      int roster = open.asked().get(0).roster();
      if (dialogue.isEmpty() || open.asked().stream().anyMatch(one -> one.choices().isEmpty())) {
        throw refusal(open.all(), roster);
      }
      if (roster > 0) {
        terminal.err().print("\nOf the " + (roster == 1 ? "first" : "second") + " roster:");
      }
      List<Option> answer = dialogue.get().ask(open.first(), run::redact);
      settings = CompareOptions.revised(settings, roster, own -> own.with(answer));
      run = command.with(settings);
    }
    print(outcome);
    if (!settings.equals(given)) {
      dialogue.orElseThrow().finish(run.redact(NextCommand.of(command, settings)), answers());
    }
  }

  String explain(Throwable failure) {
    return run.redact(ErrorText.ofFailure(failure, settings, engine));
  }

  private void print(Outcome outcome) throws Exception {
    if (outcome instanceof Outcome.Counted counted) {
      try (Published result = counted.result()) {
        result.writeTo(terminal.out());
        terminal.err().print(command == Command.EXAMPLE ? "" : result.summary().asText());
      }
    } else if (outcome instanceof Outcome.Done done) {
      terminal.out().print(done.text());
    } else {
      throw outcome instanceof Outcome.Refused refused
          ? refused.cause()
          : new Refusal("The run was cancelled.");
    }
    if (terminal.out().checkError()) {
      throw new Refusal("The result could not be written to standard output.");
    }
  }

  private Refusal refusal(List<Question> questions, int roster) {
    boolean hasRun = questions.get(0).cause().weight() != ProblemKind.Weight.HEADER;
    String listing =
        hasRun && !settings.has(Setting.PROBLEMS)
            ? "\n\n" + Setting.PROBLEMS.to("FILE") + " lists every such row."
            : "";
    String next =
        NextCommand.after(command, settings, questions, roster).map("\n\n"::concat).orElse("");
    boolean hasMore = questions.stream().anyMatch(one -> one.shown().size() < one.choices().size());
    String more = hasMore ? "\n\nheadcount inspect, with the same file, lists every choice." : "";
    boolean lacksColumn = roster > 0 && questions.get(0).cause() == ProblemKind.UNKNOWN_COLUMN;
    String shared =
        lacksColumn
            ? "\n\nAn option before --against holds for both rosters. If it is meant for one, put it after --for-first or --for-second."
            : "";
    String text =
        command == Command.INSPECT
            ? questions.stream().map(one -> one.fullText(Wording.OPTIONS)).collect(joining("\n\n"))
            : new Refusal(questions).getMessage() + shared + more + listing;
    return new Refusal(text + next).about(roster);
  }

  /**
   * The options to save. They go beside those given at first, so an answer that replaced a path has
   * all paths.
   */
  private List<Option> answers() {
    return command == Command.COMPARE
        ? CompareOptions.added(given, settings)
        : settings.keeping(option -> !given.given().contains(option)).given();
  }
}
