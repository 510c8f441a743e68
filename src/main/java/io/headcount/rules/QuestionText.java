package io.headcount.rules;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Renders questions as text, for both a refusal and the interactive dialogue. */
final class QuestionText {
  private static final int EXAMPLES = 8;

  private QuestionText() {}

  static String of(List<Question> questions, Wording wording) {
    return questions.stream()
        .map(question -> question.text(wording))
        .collect(joining("\n\n", "This input has no sure count.\n\n", ""));
  }

  static String of(Question question, List<Question.Choice> shown, Wording wording) {
    ProblemKind cause = question.cause();
    boolean isOfRows = cause.weight() != ProblemKind.Weight.HEADER;
    List<String> lines = new ArrayList<>(question.examples().stream().limit(EXAMPLES).toList());
    long more = (isOfRows ? question.rows() : question.examples().size()) - lines.size();
    if (more > 0 && !lines.isEmpty()) {
      lines.add("and " + Text.number(more) + " more");
    }
    lines.add((question.prompt() + " " + question.basis()).strip());
    List<List<String>> choices = new ArrayList<>();
    for (Question.Choice choice : shown) {
      String number = String.format(Locale.ROOT, "%2d. ", choices.size() + 1);
      String options = choice.options().stream().map(wording::of).collect(joining(" "));
      choices.add(List.of(number + options, evidence(choice)));
    }
    lines.addAll(Text.aligned(choices));
    String unit = cause.weight() == ProblemKind.Weight.BAD_ROW ? "row" : "time";
    String howOften = isOfRows ? ", " + Text.count(question.rows(), unit, unit + "s") : "";
    return cause.label() + howOften + ":\n  " + String.join("\n  ", lines);
  }

  private static String evidence(Question.Choice choice) {
    return Stream.of(
            choice.total() == null || !choice.objection().isEmpty()
                ? ""
                : "counts " + Text.number(choice.total()),
            choice.says(),
            choice.objection().isEmpty() ? "" : "but then: " + choice.objection(),
            choice.proposed() ? "proposed" : "")
        .filter(part -> !part.isEmpty())
        .collect(joining(" | "));
  }
}
