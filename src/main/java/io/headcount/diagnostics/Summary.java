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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the result came about. Its lines hold no employee id.
 *
 * @param day the day that was counted, see {@link Days}
 * @param notes what a report or a workbook may say; one for each file of --split-by, and none after
 *     a refusal
 * @param refusal if set, the result must not be shown
 * @param questions what the refusal asks, as data
 */
public record Summary(
    int day,
    List<Line> lines,
    List<Notes> notes,
    @Nullable String refusal,
    List<Question> questions) {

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
    int day = both.get(0).day;
    List<Notes> notes = both.stream().flatMap(one -> one.notes.stream()).toList();
    return new Summary(
        day,
        merged(both, names, Summary::lines, Line::about),
        refusal.isPresent()
            ? List.of()
            : List.of(
                new Notes(
                    day,
                    "",
                    0,
                    merged(notes, names, Notes::lines, Line::about),
                    merged(notes, names, Notes::caveats, Caveats.Caveat::about),
                    merged(notes, names, Notes::statuses, Statuses::about))),
        refusal.map(Refusal::getMessage).orElse(null),
        refusal.map(Refusal::questions).orElse(List.of()));
  }

  private static <S, T> List<T> merged(
      List<S> both, List<String> names, Function<S, List<T>> part, BiFunction<T, String, T> named) {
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

  public Summary with(Line more) {
    return new Summary(
        day, Stream.concat(lines.stream(), Stream.of(more)).toList(), notes, refusal, questions);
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
