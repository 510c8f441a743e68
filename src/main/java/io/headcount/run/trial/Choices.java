package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;

import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Question.Choice;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A job knows only the answers that its doubts name. This adds those that the input shows. */
final class Choices {
  private static final int MOST_FULL_TIMES = 5;

  private final Question question;
  private final ReadOptions options;
  private final List<SurveyedFile> files;

  private Choices(Question question, ReadOptions options, List<SurveyedFile> files) {
    this.question = question;
    this.options = options;
    this.files = files;
  }

  static List<Choice> of(Question question, ReadOptions options, List<SurveyedFile> files)
      throws IOException {
    Map<List<Option>, Choice> distinct = new LinkedHashMap<>();
    new Choices(question, options, files)
        .all()
        .filter(choice -> canBeGiven(choice, options))
        .forEach(choice -> distinct.putIfAbsent(choice.options(), choice));
    return List.copyOf(distinct.values());
  }

  private Stream<Choice> all() throws IOException {
    Stream<Choice> asked = question.choices().stream();
    return switch (question.cause()) {
      case ARCHIVED -> subfolders(Role.ROSTER);
      case ARCHIVED_RETIRE_ID -> subfolders(Role.RETIRED);
      case UNCLEAR_STATUS, UNCLEAR_RETIREMENT -> Stream.concat(valuesOfItsColumns(), asked);
      case POSSIBLE_LEAVER ->
          current(Field.STATUS).findAny().isEmpty()
              ? asked
              : Stream.concat(
                  asked.filter(choice -> choice.options().get(0).setting() == Setting.LEFT_WHEN),
                  current(Field.STATUS)
                      .map(status -> Choice.of(status, "none do: only this column says who left")));
      case POSSIBLE_VACANCY -> vacancies();
      case SECOND_END ->
          Stream.concat(
              withCurrent(Field.END),
              asked.map(
                  other ->
                      Choice.of(
                          Stream.concat(current(Field.END), other.options().stream()).toList(),
                          "whichever is earlier")));
      case WHICH_FULL_TIME ->
          Stream.concat(
              commonWorkingTimes(), ProblemKind.WHICH_FULL_TIME.choices(Stream.empty()).stream());
      case NO_ID -> Stream.concat(otherIds(Field.ID), asked);
      case MATCHES_NOBODY ->
          Stream.concat(Stream.concat(otherIds(Field.ID), otherIds(Field.RETIRED_ID)), asked);
      case CONFLICT ->
          asked.map(
              choice ->
                  choice.options().contains(Setting.DUPLICATES.to(Duplicates.EACH))
                          && layouts(Role.ROSTER).anyMatch(Layout::hasIdWithTwoNames)
                      ? Choice.of(choice.options(), choice.says() + ", as their names suggest")
                      : choice);
      case LOOKS_LIKE_SNAPSHOTS -> Stream.concat(asked, datesAsStarts());
      case SHARED_ID -> Stream.concat(longerIds(), asked);
      case WHICH_ID ->
          Stream.concat(
              asked,
              layouts(Role.ROSTER).anyMatch(layout -> layout.header().mayBeData())
                      && !options.settings().has(Setting.NO_HEADER)
                  ? Stream.of(
                      Choice.of(
                          Setting.NO_HEADER.bare(),
                          "these are no names: the first row is a person"))
                  : Stream.empty());
      case POSSIBLE_STATUS ->
          Stream.concat(otherRivals(Field.STATUS).map(option -> Choice.of(option, "")), asked);
      case UNCLEAR_PRIMARY -> asked;
      default ->
          question.cause().answeredBy().flatMap(Field::of).map(this::withCurrent).orElse(asked);
    };
  }

  private Stream<Choice> withCurrent(Field field) {
    return Stream.concat(
        Stream.concat(current(field), otherRivals(field)).map(option -> Choice.of(option, "")),
        question.choices().stream());
  }

  /** An answer is kept for other days, on which a column that is in no doubt today may be right. */
  private Stream<Option> otherRivals(Field field) {
    return layouts(field.role())
        .flatMap(
            layout ->
                layout.withRivalsChecked().rivals().stream()
                    .filter(rival -> rival.raises(question.cause()))
                    .map(rival -> layout.header().typed(rival.column())))
        .distinct()
        .map(field.setting()::to)
        .filter(
            option ->
                SeenColumn.of(option, files)
                    .filter(column -> field == Field.STATUS || column.contents().holdsDates())
                    .isPresent());
  }

  private Stream<Option> current(Field field) {
    return layouts(field.role())
        .flatMap(layout -> layout.all(field).stream().map(layout.header()::typed))
        .distinct()
        .map(field.setting()::to);
  }

  private Stream<Choice> datesAsStarts() {
    return layouts(Role.ROSTER)
        .filter(layout -> layout.snapshotColumn() != Layout.MISSING)
        .map(
            layout ->
                Choice.of(
                    (layout.column(Field.START) == Layout.MISSING
                            ? Setting.START_COLUMN
                            : Setting.VALID_FROM_COLUMN)
                        .to(layout.header().typed(layout.snapshotColumn())),
                    "no, it is the day from which each row holds"));
  }

  /** Any condition on a column settles it, so one choice speaks for all of its words. */
  private Stream<Choice> vacancies() {
    List<Condition> words =
        question.choices().stream()
            .map(choice -> Condition.parse(choice.options().get(0).value()))
            .toList();
    String column = words.get(0).column();
    String vacant =
        words.stream()
            .filter(word -> word.column().equals(column))
            .flatMap(word -> word.values().stream())
            .collect(joining(","));
    return Stream.of(
        Choice.of(Setting.ONLY.to(column + "!=" + vacant), "these are vacant posts"),
        Choice.of(Setting.ONLY.to(column + "!=(vacant)"), "they are people"));
  }

  private Stream<Choice> longerIds() {
    return layouts(Role.ROSTER)
        .flatMap(layout -> layout.tellingPeopleApart().stream().map(layout.header()::typed))
        .map(
            name ->
                Choice.of(
                    Stream.concat(Stream.of(Setting.ID_COLUMN.to(name)), current(Field.ID))
                        .toList(),
                    "yes, and " + Text.quote(name) + " tells them apart"));
  }

  private Stream<Choice> otherIds(Field id) {
    return layouts(id.role())
        .flatMap(
            layout ->
                layout
                    .header()
                    .matching(
                        column ->
                            column != layout.id()
                                && layout.header().rank(id, column) != Field.NO_RANK)
                    .stream()
                    .map(layout.header()::typed))
        .map(name -> Choice.of(id.setting().to(name), ""));
  }

  /** The value that tells may be on rows that are in no doubt, since they have ended. */
  private Stream<Choice> valuesOfItsColumns() {
    Setting setting = question.cause().answeredBy().orElseThrow();
    return question.choices().stream()
        .map(choice -> choice.options().get(0))
        .filter(option -> option.setting() == setting)
        .limit(1)
        .flatMap(option -> SeenColumn.of(option, files).stream())
        .filter(column -> column.contents().hasFewValues())
        .flatMap(
            column ->
                column.contents().values().stream()
                    .filter(
                        value ->
                            setting == Setting.RETIRED_WHEN
                                || sureStatus(column, value)
                                    .filter(sure -> sure != Status.GONE)
                                    .isEmpty())
                    .map(
                        value ->
                            Choice.of(
                                setting.to(
                                    column.layout().header().condition(column.index(), "=", value)),
                                setting == Setting.LEFT_WHEN
                                        && sureStatus(column, value).isPresent()
                                    ? "only the clear words do"
                                    : "")));
  }

  private static Optional<Status> sureStatus(SeenColumn column, String value) {
    return Optional.ofNullable(column.layout().status()).flatMap(status -> status.read(value));
  }

  private Stream<Choice> commonWorkingTimes() {
    return options.settings().all(Setting.FTE).stream()
        .map(Setting.FTE::to)
        .flatMap(option -> SeenColumn.of(option, files).stream())
        .flatMap(
            column ->
                column.contents().values().stream()
                    .limit(MOST_FULL_TIMES)
                    .flatMap(
                        value ->
                            DecimalMark.readings(value, options.decimalMark()).stream()
                                .min(Comparator.naturalOrder())
                                .filter(
                                    number ->
                                        number.compareTo(BigDecimal.ONE) > 0
                                            && Fte.canBeFullTime(number))
                                .map(
                                    number ->
                                        Choice.of(
                                            Setting.FULL_TIME.to(number.toPlainString()),
                                            Text.count(
                                                column.contents().rowsWith(value),
                                                "row has it",
                                                "rows have it")))
                                .stream()));
  }

  private Stream<Choice> subfolders(Role role) throws IOException {
    FoundInput input = FoundInput.of(role, options);
    List<String> given = options.settings().all(role.paths);
    List<String> without =
        input.tables().stream()
            .map(table -> table.table().file().name())
            .filter(name -> !input.subfolders().containsKey(name))
            .distinct()
            .toList();
    return Stream.concat(
        input.subfolders().values().stream()
            .sorted()
            .distinct()
            .map(
                folder ->
                    Choice.of(
                        Stream.concat(given.stream(), Stream.of(folder))
                            .map(role.paths::to)
                            .toList(),
                        folder + " counts")),
        Stream.of(
                Choice.of(
                    without.stream().map(role.paths::to).toList(), "no such subfolder counts"))
            .filter(choice -> !choice.options().isEmpty()));
  }

  private Stream<Layout> layouts(Role role) {
    return files.stream().map(SurveyedFile::layout).filter(layout -> layout.role() == role);
  }

  /** A retired list names people by id. */
  private static boolean canBeGiven(Choice choice, ReadOptions options) {
    return !(choice.options().contains(Setting.ID_COLUMN.to(Setting.NONE))
        && options.settings().has(Setting.RETIRED));
  }
}
