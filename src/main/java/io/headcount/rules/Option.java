package io.headcount.rules;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.text.Shell;
import java.io.Serializable;
import java.util.List;

/** A setting with a value, which is empty for a switch. */
public record Option(Setting setting, String value) implements Serializable {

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
        : words().stream().map(Shell.HERE::quoted).collect(joining(" "));
  }
}
