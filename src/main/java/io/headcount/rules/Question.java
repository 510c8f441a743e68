package io.headcount.rules;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user must decide before there is a count.
 *
 * @param rows how many rows raise the question
 * @param examples the first few of those rows, each with its place
 * @param basis says which rows the choices' totals count; empty if there are no totals
 * @param roster 1 or 2 if it is about one side of a comparison, and else 0
 */
public record Question(
    ProblemKind cause,
    long rows,
    List<String> examples,
    List<Choice> choices,
    String basis,
    int roster)
    implements Serializable {
  public Question(
      ProblemKind cause, long rows, List<String> examples, List<Choice> choices, String basis) {
    this(cause, rows, examples, choices, basis, 0);
  }

  public Question about(int side) {
    return new Question(cause, rows, examples, choices, basis, side);
  }

  /**
   * One way to answer.
   *
   * @param says what it means, or what its column holds
   * @param total the people that it would count, if that has been tried
   * @param objection what the trial found against this choice; empty if nothing
   * @param proposed whether all of the evidence speaks for it, and for no other
   */
  public record Choice(
      List<Option> options, String says, @Nullable Long total, String objection, boolean proposed)
      implements Serializable {
    public static Choice of(Option option, String says) {
      return of(List.of(option), says);
    }

    public static Choice of(List<Option> options, String says) {
      return new Choice(options, says, null, "", false);
    }
  }

  /** The cause, where it shows, what is asked, and a numbered line for each choice. */
  public String text(Wording wording) {
    return QuestionText.of(this, wording);
  }

  /** The options of the choices that are proposed. */
  public List<Option> proposal() {
    return choices.stream().filter(Choice::proposed).flatMap(it -> it.options.stream()).toList();
  }
}
