package io.headcount.run;

import io.headcount.output.Published;
import io.headcount.rules.Question;
import io.headcount.run.trial.Evidence;
import io.headcount.run.trial.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** How a {@link Run} has ended. */
public sealed interface Outcome {

  /** There is a result, and the files that were asked for are written. Its holder must close it. */
  record Counted(Published result) implements Outcome {}

  /**
   * The run is over with no result to hand back.
   *
   * @param text an inspection or a job's plan; empty for a detached job and for a watch that was
   *     stopped
   */
  record Done(String text) implements Outcome {}

  /**
   * Nothing was counted, and answers to these would change that.
   *
   * @param asked the questions as the job raised them, with no evidence yet
   */
  record Questions(List<Question> asked, Optional<Trial> trial) implements Outcome {

    /** Every question with its evidence, for somebody who answers all at once. */
    public List<Question> all() throws IOException {
      return trial.isPresent() ? Evidence.forAll(asked, trial.get()) : asked;
    }

    /** The first with its evidence, for somebody who answers one at a time. */
    public Question first() throws IOException {
      return trial.isPresent() ? Evidence.forFirst(asked, trial.get()) : asked.get(0);
    }
  }

  /** Nothing was counted, and the message says what to mend. */
  record Refused(String message, Exception cause) implements Outcome {}

  /** The run's thread was interrupted, and still has its interrupt status. */
  record Cancelled() implements Outcome {}
}
