package io.headcount.rules;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;

/** A setting with a value, which is empty for a switch. */
public record Option(Setting setting, String value) implements Serializable {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.,:/=+-]+");

  /** Its command-line arguments. A value that starts with - or @ is joined to the name by =. */
  public List<String> words() {
    if (setting.form().kind() == Form.Kind.SWITCH) {
      return List.of(setting.toString());
    }
    return value.matches("(?s)[-@].*")
        ? List.of(setting + "=" + value)
        : List.of(setting.toString(), value);
  }

  /** The option as it is typed into a shell, or only its name if it has no value. */
  @Override
  public String toString() {
    return value.isEmpty()
        ? setting.toString()
        : words().stream().map(Option::quoted).collect(joining(" "));
  }

  /** Prefers double quotes, which work on Windows too, where they are safe in a POSIX shell. */
  public static String quoted(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    return word.matches("[^$`\"\\\\!]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
