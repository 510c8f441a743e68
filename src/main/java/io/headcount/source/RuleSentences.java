package io.headcount.source;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Summary;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * States each rule by which files are counted in a plain sentence, with the user's own column
 * names.
 */
final class RuleSentences {
  private static final Pattern THE_COLUMN = Pattern.compile("(?i)(?:this|these) columns?");

  private final List<Summary.Line> lines = new ArrayList<>();
  private final List<Layout> layouts;

  private RuleSentences(List<Layout> layouts) {
    this.layouts = layouts;
  }

  /** The line of the filters has them as its caveat, in words that can follow "only where". */
  static List<Summary.Line> of(List<Layout> layouts, ReadOptions options) {
    RuleSentences all = new RuleSentences(layouts);
    Stream.of(Field.values())
        .filter(field -> field.mayBeNone() || field == Field.RETIRED_ID)
        .forEach(all::addColumn);
    Breakdown breakdown = options.breakdown();
    breakdown.read().stream().filter(Split::isCut).forEach(all::addBands);
    boolean pools = breakdown.sharing().pools();
    // Everybody in the result has the value of a filter that names one, so it is no small group's.
    String filters = all.inWords(options.conditions(Setting.ONLY), one -> pools && mayNameFew(one));
    boolean hidesValues = pools || breakdown.sharing().isSplit();
    if (!filters.isEmpty()) {
      all.lines.add(
          new Summary.Line(Setting.ONLY.label(), "A row counts only if " + filters + ".", filters));
    }
    all.addRule(Setting.LEFT_WHEN, "A person has left if %s.", options, hidesValues);
    all.addRule(Setting.VOLUNTARY, "A leaver has left by choice if %s.", options, hidesValues);
    all.addRule(
        Setting.RETIRED_WHEN,
        "A row of the retired list retires somebody only if %s.",
        options,
        hidesValues);
    all.addRule(Setting.SHARE, "A share is of the people for whom %s.", options, pools);
    return all.lines;
  }

  /** A summary gets shared, so it names no ids and no people. */
  static boolean identifiesPeople(String column, List<Layout> layouts) {
    return Words.PERSON.lists(column)
        || layouts.stream().anyMatch(layout -> layout.header().named(column).contains(layout.id()));
  }

  static String masked(Condition condition) {
    String verb =
        switch (condition.operator()) {
          case IS -> " is among ";
          case IS_NOT -> " is not among ";
          default -> " is compared with ";
        };
    return condition.column()
        + verb
        + Text.count(condition.values().size(), "value", "values")
        + " not shown here";
  }

  private static boolean mayNameFew(Condition filter) {
    return filter.operator() == Condition.Operator.IS_NOT || filter.values().size() > 1;
  }

  /** The sentence is that of the option which names such a column. */
  private void addColumn(Field field) {
    String names = names(layout -> layout.options().isJoined() ? List.of() : layout.all(field));
    if (!names.isEmpty()) {
      String sentence =
          THE_COLUMN
              .matcher(field.setting().effect(""))
              .replaceFirst(Matcher.quoteReplacement("column " + names));
      add(Text.capitalized(field.label()), Text.capitalized(sentence));
    }
  }

  private void addBands(Split split) {
    String own =
        names(
            layout -> {
              int at = layout.options().breakdown().splits().indexOf(split);
              return at < 0 || at >= layout.all(Field.PER).size()
                  ? List.of()
                  : List.of(layout.all(Field.PER).get(at));
            });
    boolean isOfDates =
        split.subject() == Split.Subject.AGE
            && layouts.stream().anyMatch(layout -> !layout.header().births().isEmpty());
    if (split.subject() == Split.Subject.TENURE) {
      String hired =
          names(
              layout ->
                  layout.role() != Role.ROSTER
                      ? List.of()
                      : layout.hireDates().isEmpty()
                          ? layout.all(Field.START)
                          : layout.hireDates());
      add(
          "Years of service",
          "They run from the start of the person's unbroken employment, by column %s.%s"
              .formatted(hired, isMove("An anniversary", split)));
    } else if (isOfDates) {
      add(
          "Age",
          "It runs from the date of birth in column %s.%s"
              .formatted(own, isMove("A birthday", split)));
    } else if (split.cohort() != null) {
      add(split.label(), "It is the %s of the date in column %s.".formatted(split.cohort(), own));
    } else {
      add(
          split.label(),
          "The bands are of the number in column %s, or of the completed years since its date.%s"
              .formatted(own, isMove("A change", split)));
    }
  }

  private static String isMove(String cause, Split split) {
    return split.edges().isEmpty()
        ? ""
        : " " + cause + " that takes somebody into another band counts as a move.";
  }

  /**
   * A value that the user has typed may be that of very few people, or of those in another file.
   */
  private void addRule(Setting setting, String sentence, ReadOptions options, boolean hidesValues) {
    List<Condition> all = options.settings().conditions(setting);
    if (setting == Setting.RETIRED_WHEN && !all.isEmpty()) {
      add(setting.label(), sentence.formatted(inWords(all, any -> hidesValues)));
    } else {
      all.forEach(
          one ->
              add(setting.label(), sentence.formatted(inWords(List.of(one), any -> hidesValues))));
    }
  }

  private String inWords(List<Condition> all, Predicate<Condition> hides) {
    Predicate<Condition> isHidden = hides.or(one -> identifiesPeople(one.column(), layouts));
    String shown = Condition.inWords(all.stream().filter(isHidden.negate()).toList());
    return Stream.concat(Stream.of(shown), all.stream().filter(isHidden).map(RuleSentences::masked))
        .filter(words -> !words.isEmpty())
        .collect(joining(", and "));
  }

  private String names(Function<Layout, List<Integer>> columns) {
    return layouts.stream()
        .flatMap(
            layout ->
                columns.apply(layout).stream()
                    .filter(at -> at != Layout.MISSING)
                    .map(layout.header()::name))
        .distinct()
        .map(Text::quote)
        .collect(joining(" or "));
  }

  private void add(String label, String sentence) {
    lines.add(new Summary.Line(label, sentence));
  }
}
