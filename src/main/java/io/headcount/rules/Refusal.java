package io.headcount.rules;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Input that cannot be counted for sure. The message is whole and written for the user. */
public final class Refusal extends RuntimeException {

  private final List<Question> questions;

  /** Null after deserialization, so a refusal that crossed the network cannot be reworded. */
  private final transient @Nullable Function<Wording, String> text;

  public Refusal(String message) {
    this(message, List.of());
  }

  public Refusal(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }

  /** Creates a refusal whose message already spells out its questions. */
  public Refusal(String message, List<Question> questions) {
    this(questions, wording -> message);
  }

  /** Creates a refusal that names settings, as command-line options until {@link #in} is used. */
  public Refusal(Function<Wording, String> text) {
    this(List.of(), text);
  }

  /** Creates a refusal that answers to these questions would lift. */
  public Refusal(List<Question> questions) {
    this(questions, wording -> QuestionText.of(questions, wording));
  }

  private Refusal(List<Question> questions, Function<Wording, String> text) {
    super(text.apply(Wording.OPTIONS));
    this.questions = List.copyOf(questions);
    this.text = text;
  }

  /** The same refusal, with its settings named in another way. */
  public Refusal in(Wording wording) {
    String message = text == null ? null : text.apply(wording);
    return message == null || message.equals(getMessage()) ? this : new Refusal(message, questions);
  }

  /** Says which roster of a comparison is meant, see {@link Question#roster}. */
  public Refusal about(int roster) {
    String which = "In the " + (roster == 1 ? "first" : "second") + " roster: ";
    return roster == 0
        ? this
        : new Refusal(
            questions.stream().map(question -> question.about(roster)).toList(),
            wording -> which + in(wording).getMessage());
  }

  /** What the message asks, as data. */
  public List<Question> questions() {
    return questions;
  }
}
