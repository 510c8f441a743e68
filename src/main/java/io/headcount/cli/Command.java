package io.headcount.cli;

import io.headcount.rules.Question;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.Terminal;
import java.util.Optional;

/** One run of a command, under what the user has set. */
interface Command {
  void run(Terminal terminal) throws Exception;

  /** What can give evidence for a question. Nothing if its rows are not at hand. */
  default Optional<Trial> trial(Question question) {
    return Optional.empty();
  }

  /** Masks the secrets that the command has read. */
  default String redact(String message) {
    return message;
  }
}
