package io.headcount.output.report;

import io.headcount.diagnostics.Summary;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a report was made.
 *
 * @param knownOn the day of the export, or else {@code made}. Later days are scheduled.
 * @param version such as "headcount 4.0.0"
 * @param options every option that shaped the numbers, with its secrets already removed
 * @param title the user's own, or empty
 * @param department what the roster calls its groups; empty if it has none
 */
public record Provenance(
    LocalDate made,
    LocalDate knownOn,
    String version,
    String command,
    List<Given> options,
    String title,
    String department)
    implements Serializable {

  private static final Pattern URL_LOGIN = Pattern.compile("(?<=://)[^/\\s]*(?::\\S*)?@");
  private static final Pattern URL_QUERY = Pattern.compile("(://[^\\s?;']*[?;])[^\\s']+");

  /**
   * One option that was given.
   *
   * @param values none for a switch, or where they may not be shown
   * @param sentence what it did to the numbers
   */
  public record Given(String name, List<String> values, String sentence) implements Serializable {}

  List<Summary.Line> optionLines() {
    List<Summary.Line> lines = new ArrayList<>();
    for (Given option : options) {
      String given = option.name() + " " + String.join(", ", option.values());
      lines.add(shown(new Summary.Line(given.strip(), option.sentence())));
    }
    return lines;
  }

  /** Masks the logins and queries in URLs, because a report gets shared. */
  static Summary.Line shown(Summary.Line line) {
    return new Summary.Line(shown(line.label()), shown(line.text()));
  }

  static String shown(String text) {
    String withoutLogins = URL_LOGIN.matcher(text).replaceAll("******@");
    return Text.printable(URL_QUERY.matcher(withoutLogins).replaceAll("$1******"), "\n\t");
  }
}
