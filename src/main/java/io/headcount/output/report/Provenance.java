package io.headcount.output.report;

import io.headcount.diagnostics.Summary;
import io.headcount.rules.Setting;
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
 * @param version such as "headcount 3.0.0"
 * @param options every option that shaped the numbers, with its secrets already removed
 */
public record Provenance(
    LocalDate made, LocalDate knownOn, String version, String command, List<Given> options)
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

  List<Summary.Line> optionLines(Summary summary) {
    List<Summary.Line> lines = new ArrayList<>();
    for (Given option : options) {
      String given = option.name() + " " + String.join(", ", values(option, summary));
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

  /** Takes a condition from the summary, which knows the columns and leaves out ids and names. */
  private static List<String> values(Given option, Summary summary) {
    for (Setting setting :
        List.of(Setting.ONLY, Setting.LEFT_WHEN, Setting.RETIRED_WHEN, Setting.VOLUNTARY)) {
      if (setting.toString().equals(option.name())) {
        return summary.lines().stream()
            .filter(line -> line.label().replaceFirst(" \\(\\w+\\)$", "").equals(setting.label()))
            .map(Summary.Line::text)
            .toList();
      }
    }
    return option.values();
  }
}
