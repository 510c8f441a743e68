package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the result came about. Its lines hold no employee id.
 *
 * @param day the day that was counted, see {@link Days}
 * @param caveats see {@link Caveats}
 * @param statuses how statuses were read, for each roster that has any
 * @param refusal if set, the result must not be shown
 * @param questions what the refusal asks, as data
 */
public record Summary(
    int day,
    List<Line> lines,
    List<Caveats.Caveat> caveats,
    List<Statuses> statuses,
    @Nullable String refusal,
    List<Question> questions) {

  public Summary(int day, List<Line> lines, @Nullable String refusal, List<Question> questions) {
    this(day, lines, List.of(), List.of(), refusal, questions);
  }

  /**
   * One fact, such as the day that was counted.
   *
   * @param caveat the fact as a sentence for {@link Caveats}, or empty if it is no caveat
   */
  public record Line(String label, String text, String caveat) implements Serializable {
    public Line(String label, String text) {
      this(label, text, "");
    }

    private Line about(String roster) {
      return new Line(label + " (" + roster + ")", text);
    }
  }

  /** Merges the summaries of two compared rosters. What both of them say appears only once. */
  public static Summary ofBoth(List<Summary> both, List<String> names, Optional<Refusal> refusal) {
    return new Summary(
        both.get(0).day,
        merged(both, names, Summary::lines, Line::about),
        merged(both, names, Summary::caveats, Caveats.Caveat::about),
        merged(both, names, Summary::statuses, Statuses::about),
        refusal.map(Refusal::getMessage).orElse(null),
        refusal.map(Refusal::questions).orElse(List.of()));
  }

  private static <T> List<T> merged(
      List<Summary> both,
      List<String> names,
      Function<Summary, List<T>> part,
      BiFunction<T, String, T> named) {
    List<T> shared =
        part.apply(both.get(0)).stream().filter(part.apply(both.get(1))::contains).toList();
    List<T> all = new ArrayList<>(shared);
    for (int side = 0; side < 2; side++) {
      for (T own : part.apply(both.get(side))) {
        if (!shared.contains(own)) {
          all.add(named.apply(own, names.get(side)));
        }
      }
    }
    return all;
  }

  /** What the lines with this label say. */
  public List<String> texts(String label) {
    return lines.stream().filter(line -> line.label().equals(label)).map(Line::text).toList();
  }

  public String asText() {
    return lines.stream()
        .map(line -> Text.printable(line.label() + ": " + line.text()) + "\n")
        .collect(joining());
  }
}
