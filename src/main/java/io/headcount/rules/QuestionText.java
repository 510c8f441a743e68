package io.headcount.rules;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Words questions, for a refusal and for a dialogue alike. */
public final class QuestionText {
  private static final int EXAMPLES = 8;

  private QuestionText() {}

  static String of(List<Question> questions, Wording wording) {
    return questions.stream()
        .map(question -> of(question, wording))
        .collect(joining("\n\n", "This input has no sure count.\n\n", ""));
  }

  static String of(Question question, Wording wording) {
    boolean isOfRows = question.cause().weight() != ProblemKind.Weight.HEADER;
    List<String> lines = new ArrayList<>(question.examples().stream().limit(EXAMPLES).toList());
    long more = (isOfRows ? question.rows() : question.examples().size()) - lines.size();
    if (more > 0 && !lines.isEmpty()) {
      lines.add("and " + Text.number(more) + " more");
    }
    lines.add((question.cause().prompt() + " " + question.basis()).strip());
    List<List<String>> choices = new ArrayList<>();
    for (Question.Choice choice : question.choices()) {
      choices.add(
          List.of(
              String.format(Locale.ROOT, "%2d. ", choices.size() + 1)
                  + choice.options().stream().map(wording::of).collect(joining(" ")),
              evidence(choice)));
    }
    lines.addAll(Text.aligned(choices));
    return question.cause().label()
        + (isOfRows
            ? ", "
                + (question.cause().weight() == ProblemKind.Weight.BAD_ROW
                    ? Text.count(question.rows(), "row", "rows")
                    : Text.count(question.rows(), "time", "times"))
            : "")
        + lines.stream().collect(joining("\n  ", ":\n  ", ""));
  }

  private static String evidence(Question.Choice choice) {
    return Stream.of(
            choice.total() == null ? "" : "counts " + Text.number(choice.total()),
            choice.says(),
            choice.objection().isEmpty() ? "" : "but " + choice.objection(),
            choice.proposed() ? "proposed" : "")
        .filter(part -> !part.isEmpty())
        .collect(joining(" | "));
  }
}
