package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Question;
import io.headcount.rules.Text;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the result came about. Its lines hold no employee id.
 *
 * @param day that was counted, see {@link Days}
 * @param refusal if set, the result must not be shown
 * @param questions what the refusal asks, as data
 */
public record Summary(
    int day, List<Line> lines, @Nullable String refusal, List<Question> questions) {

  /** One fact, such as the day that was counted. */
  public record Line(String label, String text) implements Serializable {}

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
