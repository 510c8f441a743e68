package io.headcount.ui;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.options.CompareOptions;
import io.headcount.runtime.Failures;
import io.headcount.runtime.files.FilePaths;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page is told of a run. Its scripts read the components by name, and tell the kinds apart
 * by {@code kind}.
 */
sealed interface Reply {
  Reply CANCELLED = new Refused("cancelled", "", List.of());

  /** There is no result. {@code options} are those that the message names. */
  record Refused(String kind, String message, List<String> options) implements Reply {}

  /** A file has been written, which the page can show or download by its {@code id}. */
  record Written(String kind, String id, String name, String command, String summary)
      implements Reply {}

  /** The first {@code rows} of the {@code count} people behind a figure. */
  record People(String kind, List<String> headings, List<List<String>> rows, long count)
      implements Reply {}

  /** A question. {@code more} is how many others are known to wait behind it. */
  record Asked(
      String kind,
      String cause,
      String prompt,
      long rows,
      List<String> examples,
      String basis,
      int roster,
      List<Choice> choices,
      int more)
      implements Reply {

    static Asked of(Question question, int more) {
      List<Choice> choices =
          question.choices().stream()
              .filter(
                  choice ->
                      choice.options().stream().map(Option::setting).allMatch(Offered::isOffered))
              .map(choice -> Choice.of(choice, question))
              .toList();
      boolean isOfRows = question.cause().weight() != ProblemKind.Weight.HEADER;
      return new Asked(
          "question",
          Text.capitalized(question.cause().label()),
          Offered.reworded(question.prompt()),
          isOfRows ? question.rows() : 0,
          question.examples().stream().map(FilePaths::shown).toList(),
          question.basis(),
          question.roster(),
          choices,
          more);
    }
  }

  /**
   * One answer to a question.
   *
   * @param words the answer itself, such as a column's name
   * @param says what speaks for it, or what it means
   * @param isShown whether it is among the few that are shown at first
   */
  record Choice(
      List<Job.Given> options,
      String words,
      String says,
      @Nullable Long total,
      String objection,
      boolean addsUp,
      boolean isShown,
      boolean isProposed) {

    static Choice of(Question.Choice choice, Question question) {
      Option first = choice.options().get(0);
      String values = choice.options().stream().map(Choice::inWords).collect(joining(" and "));
      boolean saysItAll =
          !choice.says().isEmpty()
              && (first.value().equals(Setting.NONE)
                  || choice.says().matches("(?s)(?:yes|no)[,:].*")
                  || EnumSet.of(Form.Kind.SWITCH, Form.Kind.WORD)
                      .contains(first.setting().form().kind()));
      List<Job.Given> options =
          choice.options().stream()
              .map(
                  option ->
                      Job.Given.of(
                          option, isOwn(option, question.roster()) ? question.roster() : 0))
              .toList();
      return new Choice(
          options,
          saysItAll ? Text.capitalized(choice.says()) : values,
          saysItAll ? "" : choice.says(),
          choice.total(),
          Offered.reworded(choice.objection()),
          choice.addsUp(),
          question.shown().contains(choice),
          choice.proposed());
    }

    private static boolean isOwn(Option option, int roster) {
      return roster == 2
          ? CompareOptions.mayBeOwn(option.setting())
          : option.setting() == Setting.ONLY;
    }

    private static String inWords(Option option) {
      if (option.setting().form().kind() != Form.Kind.CONDITION) {
        return option.value();
      }
      String rows = Condition.parse(option.value()).inWords();
      return option.setting() == Setting.LEFT_WHEN ? "Has left if " + rows : "Only where " + rows;
    }
  }

  static Reply refused(String message) {
    return new Refused("refused", Offered.reworded(message), Offered.namedIn(message));
  }

  static Reply of(Throwable failure) {
    if (failure instanceof UsageError) {
      return refused(String.valueOf(failure.getMessage()));
    }
    return refused(
        Failures.refusalBehind(failure)
            .orElseGet(
                () ->
                    Failures.isFullDisk(failure)
                        ? "The disk with the temporary folder is full. Make room there, and try again."
                        : "The work failed: "
                            + Failures.rootCause(failure)
                                .toString()
                                .lines()
                                .findFirst()
                                .orElse("")));
  }
}
