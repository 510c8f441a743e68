package io.headcount.rules;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user must decide before there is a count.
 *
 * @param rows how many rows raise the question
 * @param examples the first few of those rows, each with its place
 * @param prompt what is asked
 * @param choices the best first, and those that fail last
 * @param basis says which rows the choices' totals count; empty if there are no totals
 * @param roster 1 or 2 if it is about one side of a comparison, and else 0
 */
public record Question(
    ProblemKind cause,
    long rows,
    List<String> examples,
    String prompt,
    List<Choice> choices,
    String basis,
    int roster)
    implements Serializable {
  private static final int MOST_SHOWN = 7;

  /**
   * Moves the choices that every such question has, such as "none", up among those that are shown.
   */
  public Question {
    List<List<Option>> fixed = cause.choices(Stream.empty()).stream().map(Choice::options).toList();
    List<Choice> sorted = choices.stream().sorted(Comparator.comparing(Choice::fails)).toList();
    Set<Choice> first =
        sorted.stream()
            .filter(choice -> !choice.fails())
            .sorted(Comparator.comparing(choice -> !fixed.contains(choice.options())))
            .limit(MOST_SHOWN)
            .collect(Collectors.toSet());
    choices =
        sorted.stream().sorted(Comparator.comparing(choice -> !first.contains(choice))).toList();
  }

  public Question(ProblemKind cause, long rows, List<String> examples, List<Choice> choices) {
    this(cause, rows, examples, cause.prompt(), choices, "", 0);
  }

  public Question about(int side) {
    return new Question(cause, rows, examples, prompt, choices, basis, side);
  }

  /** The first of the choices: at most seven, and none that fails unless all do. */
  public List<Choice> shown() {
    long working = choices.stream().filter(choice -> !choice.fails()).count();
    return choices.stream()
        .limit(working == 0 ? MOST_SHOWN : Math.min(MOST_SHOWN, working))
        .toList();
  }

  /**
   * One way to answer.
   *
   * @param says what it means, or what its column holds
   * @param total the people that it would count, if that has been tried
   * @param objection what the trial found against this choice; empty if nothing
   * @param fails whether that rules it out
   * @param proposed whether all of the evidence speaks for it, and for no other
   */
  public record Choice(
      List<Option> options,
      String says,
      @Nullable Long total,
      String objection,
      boolean fails,
      boolean proposed)
      implements Serializable {
    /** Whether it can be given together with others like it. */
    public boolean addsUp() {
      Option first = options.get(0);
      return ((first.setting().addsUp() && first.setting() != Setting.ONLY)
              || Set.of(Setting.END_COLUMN, Setting.SHEET, Setting.RETIRED_SHEET)
                  .contains(first.setting()))
          && options.size() == 1
          && !first.value().equals(Setting.NONE);
    }

    public static Choice of(Option option, String says) {
      return of(List.of(option), says);
    }

    public static Choice of(List<Option> options, String says) {
      return new Choice(options, says, null, "", false, false);
    }
  }

  /**
   * The cause, where it shows, what is asked, and a numbered line for each choice that is {@link
   * #shown}.
   */
  public String text(Wording wording) {
    return QuestionText.of(this, shown(), wording);
  }

  /** The same with every choice. */
  public String fullText(Wording wording) {
    return QuestionText.of(this, choices, wording);
  }

  /** The options of the choices that are proposed. */
  public List<Option> proposal() {
    return choices.stream().filter(Choice::proposed).flatMap(it -> it.options.stream()).toList();
  }
}
