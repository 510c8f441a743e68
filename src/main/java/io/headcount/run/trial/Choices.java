package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;

import io.headcount.read.discovery.ExportDay;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Rival;
import io.headcount.read.roles.StatusColumn;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Lists a question's choices: those that the job's doubts name, and more that the input shows. */
record Choices(Question question, ReadOptions options, List<SurveyedFile> files) {
  private static final int MOST_FULL_TIMES = 5;

  List<Choice> distinct() throws IOException {
    Map<List<Option>, Choice> distinct = new LinkedHashMap<>();
    all()
        .filter(this::canBeGiven)
        .forEach(choice -> distinct.putIfAbsent(choice.options(), choice));
    return List.copyOf(distinct.values());
  }

  private Stream<Choice> all() throws IOException {
    Stream<Choice> asked = question.choices().stream();
    return switch (question.cause()) {
      case ARCHIVED -> subfolders(Role.ROSTER);
      case ARCHIVED_RETIRE_ID -> subfolders(Role.RETIRED);
      case UNCLEAR_STATUS, UNCLEAR_RETIREMENT -> Stream.concat(columnValues(), asked);
      case POSSIBLE_LEAVER ->
          current(Field.STATUS).findAny().isEmpty()
              ? asked
              : Stream.concat(
                  asked.filter(choice -> choice.options().get(0).setting() == Setting.LEFT_WHEN),
                  current(Field.STATUS)
                      .map(status -> Choice.of(status, "no: only this column says who left")));
      case POSSIBLE_VACANCY -> vacancies();
      case SECOND_END -> Stream.concat(withCurrent(Field.END), asked.map(this::besideCurrentEnd));
      case WHICH_FULL_TIME ->
          Stream.concat(
              commonWorkingTimes(), ProblemKind.WHICH_FULL_TIME.choices(Stream.empty()).stream());
      case NO_ID, ROUNDED_ID ->
          Stream.of(otherIds(Field.ID), doingWithout(Field.ID), asked).flatMap(some -> some);
      case UNREADABLE_DATE, END_BEFORE_START, OTHER_CALENDAR ->
          Stream.concat(asked, doingWithout(Field.START, Field.END, Field.REHIRE));

      case ENDED_BUT_PRESENT -> Stream.concat(olderExport(), asked);
      case MATCHES_NOBODY ->
          Stream.concat(Stream.concat(otherIds(Field.ID), otherIds(Field.RETIRED_ID)), asked);
      case CONFLICT ->
          layouts(Role.ROSTER).anyMatch(Layout::hasIdWithTwoNames)
              ? differentPeopleFirst(asked)
              : asked;
      case LOOKS_LIKE_SNAPSHOTS -> Stream.concat(asked, datesAsStarts());
      case SHARED_ID -> Stream.concat(longerIds(), asked);
      case WHICH_ID, WHICH_DEPARTMENT -> Stream.concat(asked, noHeader());
      case POSSIBLE_STATUS ->
          Stream.concat(otherRivals(Field.STATUS).map(option -> Choice.of(option, "")), asked);
      case UNCLEAR_PRIMARY -> asked;
      default ->
          question.cause().answeredBy().flatMap(Field::of).map(this::withCurrent).orElse(asked);
    };
  }

  /** A row that is bad in one column can still count if the column is not read. */
  private Stream<Choice> doingWithout(Field... fields) {
    return Stream.of(fields)
        .filter(field -> current(field).findAny().isPresent())
        .map(
            field ->
                Choice.of(
                    field.setting().to(Setting.NONE),
                    field == Field.ID
                        ? "every row is a person"
                        : "keep these people, and read no " + field.label() + " date"));
  }

  /** The latest day on which the status of everybody who is present may have been true. */
  private Stream<Choice> olderExport() {
    return files.stream()
        .filter(file -> file.layout().role() == Role.ROSTER && !options.isSnapshots())
        .flatMap(file -> Uncheck.get(() -> ExportDay.latestPossible(file)).stream())
        .min(Comparator.naturalOrder())
        .map(
            day ->
                Choice.of(
                    Setting.EXPORTED.to(day),
                    "both are right: the export is of that day or an earlier one"))
        .stream();
  }

  private Choice besideCurrentEnd(Choice other) {
    List<Option> both = Stream.concat(current(Field.END), other.options().stream()).toList();
    return Choice.of(both, "whichever is earlier");
  }

  private static Stream<Choice> differentPeopleFirst(Stream<Choice> asked) {
    Choice each =
        Choice.of(
            Setting.DUPLICATES.to(Duplicates.EACH),
            "different people, as their names suggest: every row counts");
    return Stream.concat(Stream.of(each), asked);
  }

  private Stream<Choice> noHeader() {
    boolean mayBeData = files.stream().anyMatch(SurveyedFile::headerMayBeData);
    String says = "these are no names: the first row is a person";
    return Stream.of(Choice.of(Setting.NO_HEADER.bare(), says))
        .filter(any -> mayBeData && !options.settings().has(Setting.NO_HEADER));
  }

  private Stream<Choice> withCurrent(Field field) {
    return Stream.concat(
        Stream.concat(current(field), otherRivals(field)).map(option -> Choice.of(option, "")),
        question.choices().stream());
  }

  /** Also offers rivals that raise no doubt today, because the answer is reused on other days. */
  private Stream<Option> otherRivals(Field field) {
    Function<Layout, Stream<Integer>> rivals =
        layout ->
            layout.withRivalsChecked().rivals().stream()
                .filter(rival -> rival.raises(question.cause()))
                .map(Rival::column);
    Predicate<SeenColumn> fits = column -> field == Field.STATUS || column.contents().holdsDates();
    return names(field.role(), rivals)
        .map(field.setting()::to)
        .filter(option -> SeenColumn.of(option, files).filter(fits).isPresent());
  }

  private Stream<Option> current(Field field) {
    return names(field.role(), layout -> layout.all(field).stream()).map(field.setting()::to);
  }

  /** The distinct names of some columns of each file of an input, as a user would type them. */
  private Stream<String> names(Role role, Function<Layout, Stream<Integer>> columns) {
    return layouts(role).flatMap(one -> columns.apply(one).map(one.header()::typed)).distinct();
  }

  private Stream<Choice> datesAsStarts() {
    return layouts(Role.ROSTER)
        .filter(layout -> layout.snapshotColumn() != Layout.MISSING)
        .map(Choices::dateAsStart);
  }

  private static Choice dateAsStart(Layout layout) {
    Field field = layout.column(Field.START) == Layout.MISSING ? Field.START : Field.VALID_FROM;
    Option option = field.setting().to(layout.header().typed(layout.snapshotColumn()));
    return Choice.of(option, "no, it is the day from which each row holds");
  }

  /** Any condition on a column ends its doubts, so one choice must list all of its words. */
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
    return names(Role.ROSTER, layout -> layout.tellingPeopleApart().stream()).map(this::longerId);
  }

  private Choice longerId(String name) {
    Stream<Option> parts = Stream.concat(Stream.of(Setting.ID_COLUMN.to(name)), current(Field.ID));
    return Choice.of(parts.toList(), "yes, and " + Text.quote(name) + " tells them apart");
  }

  private Stream<Choice> otherIds(Field id) {
    Function<Layout, Stream<Integer>> others =
        one -> one.header().matching(at -> at != one.id() && one.header().isUsual(id, at)).stream();
    return names(id.role(), others).map(name -> Choice.of(id.setting().to(name), ""));
  }

  /** Offers the column's other values too, since those on rows that have ended raise no doubt. */
  private Stream<Choice> columnValues() {
    Setting setting = question.cause().answeredBy().orElseThrow();
    return question.choices().stream()
        .map(choice -> choice.options().get(0))
        .filter(option -> option.setting() == setting)
        .limit(1)
        .flatMap(option -> SeenColumn.of(option, files).stream())
        .filter(column -> column.contents().hasFewValues())
        .flatMap(column -> valuesOf(column, setting).stream());
  }

  private List<Choice> valuesOf(SeenColumn column, Setting setting) {
    List<Choice> choices = new ArrayList<>();
    StatusColumn status = column.layout().status();
    for (String value : column.contents().values()) {
      Status sure = status == null ? null : status.read(value).orElse(null);
      Option option = setting.to(column.layout().header().condition(column.index(), "=", value));
      if (setting == Setting.RETIRED_WHEN
          || sure == null
          || question.choices().contains(Choice.of(option, ""))) {
        choices.add(Choice.of(option, ""));
      } else if (sure == Status.GONE
          && choices.stream().allMatch(other -> other.says().isEmpty())) {
        choices.add(Choice.of(option, "no: only clear words such as " + Text.quote(value) + " do"));
      }
    }
    return choices;
  }

  private Stream<Choice> commonWorkingTimes() {
    return options.settings().all(Setting.FTE).stream()
        .flatMap(name -> SeenColumn.of(Setting.FTE.to(name), files).stream())
        .flatMap(column -> fullTimesIn(column.contents()).stream());
  }

  private List<Choice> fullTimesIn(ColumnContents contents) {
    List<Choice> choices = new ArrayList<>();
    for (String value : contents.values().stream().limit(MOST_FULL_TIMES).toList()) {
      String says = Text.count(contents.rowsWith(value), "row has it", "rows have it");
      DecimalMark.readings(value, options.decimalMark()).stream()
          .min(Comparator.naturalOrder())
          .filter(number -> number.compareTo(BigDecimal.ONE) > 0 && Fte.canBeFullTime(number))
          .ifPresent(
              time -> choices.add(Choice.of(Setting.FULL_TIME.to(time.toPlainString()), says)));
    }
    return choices;
  }

  private Stream<Choice> subfolders(Role role) throws IOException {
    FoundInput input = FoundInput.of(role, options);
    List<String> given = options.settings().all(role.paths);
    List<Choice> choices = new ArrayList<>();
    for (String folder : new TreeSet<>(input.subfolders().values())) {
      Stream<String> paths = Stream.concat(given.stream(), Stream.of(folder));
      choices.add(Choice.of(paths.map(role.paths::to).toList(), folder + " counts"));
    }
    List<Option> without =
        input.tables().stream()
            .map(table -> table.table().file().name())
            .filter(name -> !input.subfolders().containsKey(name))
            .distinct()
            .map(role.paths::to)
            .toList();
    choices.add(Choice.of(without, "no such subfolder counts"));
    return choices.stream().filter(choice -> !choice.options().isEmpty());
  }

  private Stream<Layout> layouts(Role role) {
    return files.stream().map(SurveyedFile::layout).filter(layout -> layout.role() == role);
  }

  /** "No id column" is no choice beside a retired list, which names people by id. */
  private boolean canBeGiven(Choice choice) {
    return !(choice.options().contains(Setting.ID_COLUMN.to(Setting.NONE))
        && options.settings().has(Setting.RETIRED));
  }
}
