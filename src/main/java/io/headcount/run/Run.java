package io.headcount.run;

import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.options.RecentDays;
import io.headcount.run.options.Viewer;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.Failures;
import io.headcount.runtime.engine.Engine;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * One run of a command under some settings. It prints nothing, and leaves no thread, file or system
 * property behind, other than the files that its settings ask for. To cancel it, interrupt its
 * thread.
 */
public abstract class Run {

  final Settings settings;
  final LocalDate today = LocalDate.now(ZoneId.systemDefault());

  Run(Settings settings) {
    this.settings = RecentDays.resolved(settings, today);
  }

  /**
   * Does the work. Call it once, and while the engine has no other run.
   *
   * @throws UsageError if the settings make no sense together
   * @throws Exception if the job fails for any other cause than its input
   */
  public final Outcome on(Engine engine, Viewer viewer) throws Exception {
    try {
      return execute(engine, viewer);
    } catch (Exception e) {
      if (Thread.currentThread().isInterrupted()
          || Failures.rootCause(e) instanceof InterruptedException) {
        Thread.currentThread().interrupt();
        return new Outcome.Cancelled();
      }
      if (e instanceof Refusal refusal && !refusal.questions().isEmpty()) {
        return asking(refusal.questions(), engine, viewer);
      }
      return new Outcome.Refused(redact(Failures.refusalBehind(e).orElseThrow(() -> e)), e);
    }
  }

  /** Masks the secrets that the run has read. A door passes all that it shows through this. */
  public String redact(String message) {
    return message;
  }

  /** Throws a {@link Refusal} where the input has no sure count. */
  abstract Outcome execute(Engine engine, Viewer viewer) throws Exception;

  /** Gives the questions back, unless the command can answer one by itself. */
  Outcome asking(List<Question> questions, Engine engine, Viewer viewer) throws Exception {
    return new Outcome.Questions(questions, trialFor(questions.get(0)));
  }

  /** What can give evidence for a question. There is nothing if its rows are not at hand. */
  Optional<Trial> trialFor(Question question) {
    return Optional.empty();
  }
}
