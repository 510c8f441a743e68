package io.headcount.rules;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Input that cannot be counted for sure. The message is whole and written for the user. */
public final class Refusal extends RuntimeException {

  private final List<Question> questions;

  /** Null once it has crossed the network, after which the message stays as it is. */
  private final transient @Nullable Function<Wording, String> text;

  public Refusal(String message) {
    this(message, List.of());
  }

  public Refusal(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }

  /** One whose questions have been worded already. */
  public Refusal(String message, List<Question> questions) {
    this(questions, wording -> message);
  }

  /** One that names settings. They read as options until a door words them {@link #in} its way. */
  public Refusal(Function<Wording, String> text) {
    this(List.of(), text);
  }

  /** One that an answer to these questions would lift. */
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
