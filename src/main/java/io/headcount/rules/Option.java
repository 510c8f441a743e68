package io.headcount.rules;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;

/** A setting with a value, which is empty for a switch. */
public record Option(Setting setting, String value) implements Serializable {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.,:/=+-]+");

  /** As arguments. A value that looks like an option, or like an @FILE, is joined to its name. */
  public List<String> words() {
    if (setting.form().kind() == Form.Kind.SWITCH) {
      return List.of(setting.toString());
    }
    return value.matches("(?s)[-@].*")
        ? List.of(setting + "=" + value)
        : List.of(setting.toString(), value);
  }

  /** As it is typed into a shell. With no value, only its name. */
  @Override
  public String toString() {
    return value.isEmpty()
        ? setting.toString()
        : words().stream().map(Option::quoted).collect(joining(" "));
  }

  /** Double quotes serve on Windows too, but a POSIX shell acts on some characters between them. */
  public static String quoted(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    return word.matches("[^$`\"\\\\!]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
