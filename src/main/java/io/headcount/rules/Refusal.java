package io.headcount.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Input that cannot be counted for sure. The message is whole and written for the user. */
public final class Refusal extends RuntimeException {

  private final List<Question> questions;
  private @Nullable Remedy text;

  public Refusal(String message) {
    this(message, List.of());
  }

  /**
   * Its message names the settings as options, until a front end words it {@link #in} its own way.
   */
  public Refusal(Remedy text) {
    this(text.in(Remedy.Wording.OPTIONS));
    this.text = text;
  }

  public Refusal(String message, List<Question> questions) {
    super(message);
    this.questions = List.copyOf(questions);
  }

  public Refusal(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }

  public Refusal in(Remedy.Wording wording) {
    return text == null ? this : new Refusal(text.in(wording));
  }

  /** Says which roster of a comparison is meant, see {@link Question#roster}. */
  public Refusal about(int roster) {
    return roster == 0
        ? this
        : new Refusal(
            "In the " + (roster == 1 ? "first" : "second") + " roster: " + getMessage(),
            questions.stream().map(question -> question.about(roster)).toList());
  }

  /** What the message asks, as data. */
  public List<Question> questions() {
    return questions;
  }
}
