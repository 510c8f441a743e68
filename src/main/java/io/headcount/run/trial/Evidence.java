package io.headcount.run.trial;

import io.headcount.read.discovery.SurveyedFile;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives questions their evidence: every choice, what its column holds, and what it would count. */
public final class Evidence {
  /**
   * The questions whose other choices the trial can rule out. A lone choice of any other is a claim
   * that only the user can make.
   */
  private static final Set<ProblemKind> SETTLED_BY_TRIAL =
      Set.of(
          ProblemKind.WHICH_DEPARTMENT,
          ProblemKind.SECOND_DEPARTMENT,
          ProblemKind.WHICH_RETIRED_ID,
          ProblemKind.POSSIBLE_START,
          ProblemKind.POSSIBLE_END,
          ProblemKind.AMBIGUOUS_DATE,
          ProblemKind.UNCLEAR_PRIMARY);

  private final Trial trial;
  private final List<SurveyedFile> files;
  private final List<Question> questions;
  private final List<Question> inTrial;
  private final boolean hasPeople;

  private Evidence(Trial trial, List<Question> asked) throws IOException {
    Optional<Trial.Result> asGiven = tryWith(trial, List.of());
    List<Question> raised = asGiven.map(outcome -> outcome.audit().questions()).orElse(List.of());
    this.trial = trial;
    this.files = asGiven.map(Trial.Result::files).orElse(List.of());
    this.inTrial = raised;
    this.hasPeople = asGiven.filter(outcome -> outcome.total() > 0).isPresent();
    this.questions = new ArrayList<>(asked);
    // A question about the header stops the job before it starts, so add what the rows would raise.
    if (asked.get(0).cause().weight() == ProblemKind.Weight.HEADER) {
      raised.stream()
          .filter(more -> more.cause().weight() != ProblemKind.Weight.HEADER)
          .filter(more -> !causes(asked).contains(more.cause()))
          .forEach(questions::add);
    }
  }

  /** The questions with their evidence, less those that the proposals for others settle too. */
  public static List<Question> forAll(List<Question> asked, Trial trial) throws IOException {
    Evidence evidence = new Evidence(trial, asked);
    List<Question> shown = new ArrayList<>();
    for (Question question : evidence.questions) {
      shown.add(evidence.addTo(question));
    }
    List<Option> proposed =
        shown.stream().flatMap(question -> question.proposal().stream()).toList();
    if (!proposed.isEmpty() && trial.rowsIfCut().isEmpty()) {
      Set<ProblemKind> left =
          tryWith(trial, proposed)
              .map(outcome -> causes(outcome.audit().questions()))
              .orElse(causes(evidence.inTrial));
      shown.removeIf(
          question ->
              question.proposal().isEmpty()
                  && causes(evidence.inTrial).contains(question.cause())
                  && !left.contains(question.cause()));
    }
    return shown;
  }

  /** The question to begin with, for someone who answers one at a time. */
  public static Question forFirst(List<Question> asked, Trial trial) throws IOException {
    return new Evidence(trial, asked).addTo(asked.get(0));
  }

  /** The one choice that a question has left, if it loses nobody. Nobody need be asked then. */
  public static Optional<List<Option>> onlyAnswer(Question question, Trial trial)
      throws IOException {
    if (!SETTLED_BY_TRIAL.contains(question.cause())) {
      return Optional.empty();
    }
    Evidence evidence = new Evidence(trial, List.of(question));
    List<TriedChoice> left = new ArrayList<>();
    for (Question.Choice choice : evidence.choicesOf(question)) {
      TriedChoice tried = evidence.tried(choice, question);
      // That a choice leaves nobody may be the truth about a day long ago.
      if (!tried.fails() || tried.total() == 0) {
        left.add(tried);
      }
      if (left.size() > 1) {
        return Optional.empty();
      }
    }
    boolean sawEnough =
        trial.rowsIfCut().isEmpty() || question.cause() == ProblemKind.WHICH_DEPARTMENT;
    return left.stream()
        .filter(only -> sawEnough && !only.losesSomebody())
        .map(only -> only.choice().options())
        .findFirst();
  }

  private List<Question.Choice> choicesOf(Question question) throws IOException {
    return new Choices(question, trial.roster.own(), files).distinct();
  }

  private TriedChoice tried(Question.Choice choice, Question question) throws IOException {
    Map<ProblemKind, Long> before = new EnumMap<>(ProblemKind.class);
    inTrial.forEach(other -> before.put(other.cause(), other.rows()));
    before.remove(question.cause());
    return TriedChoice.of(choice, trial, files, before, hasPeople);
  }

  private Question addTo(Question question) throws IOException {
    List<TriedChoice> tried = new ArrayList<>();
    for (Question.Choice choice : choicesOf(question)) {
      TriedChoice one = tried(choice, question);
      // Doing without a column is no remedy for bad rows that remain.
      if (!one.option().value().equals(Setting.NONE) || !one.leavesBadRows(question.cause())) {
        tried.add(one);
      }
    }
    Settings given = trial.roster.own().settings();
    // The trial does not run a user's function, which may change any row.
    List<TriedChoice> proposed =
        given.has(Setting.TRANSFORM)
            ? List.of()
            : Proposals.among(question.cause(), tried, given, trial.rowsIfCut().isEmpty());
    Comparator<TriedChoice> proposedFirst = Comparator.comparing(one -> !proposed.contains(one));
    List<Question.Choice> choices =
        tried.stream()
            .sorted(proposedFirst.thenComparing(Ranking.of(question.cause(), tried)))
            .map(one -> one.withEvidence(proposed.contains(one)))
            .toList();
    String basis = tried.isEmpty() ? "" : basis();
    return new Question(
        question.cause(),
        question.rows(),
        question.examples(),
        question.prompt(),
        choices,
        basis,
        question.roster());
  }

  private String basis() {
    return "The counts are for "
        + trial.analysis.day()
        + trial
            .rowsIfCut()
            .map(Text::number)
            .map(", of the first %s rows only"::formatted)
            .orElse("")
        + (trial.roster.own().settings().has(Setting.TRANSFORM) ? ", before any transform" : "")
        + (trial.lacksJoinedRows() ? ", before any filter on a joined table" : "")
        + ".";
  }

  private static Optional<Trial.Result> tryWith(Trial trial, List<Option> more) throws IOException {
    try {
      return Optional.of(trial.with(more));
    } catch (Refusal noTableYet) {
      return Optional.empty();
    }
  }

  private static Set<ProblemKind> causes(List<Question> questions) {
    return questions.stream().map(Question::cause).collect(Collectors.toSet());
  }
}
