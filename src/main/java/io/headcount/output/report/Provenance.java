package io.headcount.output.report;

import io.headcount.diagnostics.Summary;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a report was made.
 *
 * @param version such as "headcount 3.0.0"
 * @param options every one that shaped the numbers, already free of secrets
 */
public record Provenance(LocalDate made, String version, String command, List<Option> options)
    implements Serializable {

  private static final Pattern URL_LOGIN = Pattern.compile("(?<=://)[^/\\s]*(?::\\S*)?@");
  private static final Pattern URL_QUERY = Pattern.compile("(://[^\\s?;']*[?;])[^\\s']+");

  /**
   * One option that was given.
   *
   * @param values none for a switch, or where they may not be shown
   * @param sentence what it did to the numbers
   */
  public record Option(String name, List<String> values, String sentence) implements Serializable {}

  /** Each option as it was given, with its sentence. */
  List<Summary.Line> optionLines(Summary summary) {
    return options.stream()
        .map(
            option ->
                shown(
                    new Summary.Line(
                        (option.name() + " " + String.join(", ", values(option, summary))).strip(),
                        option.sentence())))
        .toList();
  }

  /**
   * A line as a page that gets passed around may show it: an address can hold a login or a token.
   */
  static Summary.Line shown(Summary.Line line) {
    return new Summary.Line(shown(line.label()), shown(line.text()));
  }

  static String shown(String text) {
    String withoutLogins = URL_LOGIN.matcher(text).replaceAll("******@");
    return Text.printable(URL_QUERY.matcher(withoutLogins).replaceAll("$1******"), "\n\t");
  }

  /**
   * Conditions come from the summary, which has seen the columns and so leaves out ids and names.
   */
  private static List<String> values(Option option, Summary summary) {
    return Stream.of(Setting.ONLY, Setting.LEFT_WHEN, Setting.RETIRED_WHEN, Setting.VOLUNTARY)
        .filter(setting -> setting.toString().equals(option.name()))
        .findFirst()
        .map(
            setting ->
                summary.lines().stream()
                    .filter(
                        line ->
                            line.label().replaceFirst(" \\(\\w+\\)$", "").equals(setting.label()))
                    .map(Summary.Line::text)
                    .toList())
        .orElse(option.values());
  }
}
