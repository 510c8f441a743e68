package io.headcount.rules.text;

import java.io.File;
import java.util.regex.Pattern;

/** How a word of a command is written so that a shell passes it on as it is. */
public enum Shell {
  /** Bash, zsh and their like. It prefers double quotes, which are what the docs show. */
  POSIX {
    @Override
    String enclosed(String word) {
      return word.matches("[^$`\"\\\\!]*")
          ? '"' + word + '"'
          : "'" + word.replace("'", "'\\''") + "'";
    }
  },

  /** Both cmd and PowerShell, since a program cannot tell which of them has started it. */
  WINDOWS {
    @Override
    String enclosed(String word) {
      // PowerShell hands a word to a script with its quotes only if it has a space.
      String spaced = word.matches("\\S*[&|<>^]\\S*") ? word + " " : word;
      // Java takes backslashes before a quote for escapes.
      String quoted =
          '"' + spaced.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
      // Only single quotes stop PowerShell from running these. cmd then passes the word on with
      // the single quotes, and runs nothing either.
      return ACTIVE_IN_POWERSHELL.matcher(word).find()
          ? "'" + quoted.replaceAll("['\u2018-\u201B]", "$0$0") + "'"
          : quoted;
    }

    @Override
    public String received(String word) {
      return word.stripTrailing();
    }

    @Override
    boolean needsQuotes(String word) {
      // PowerShell takes a comma for a list.
      return super.needsQuotes(word) || word.contains(",");
    }
  };

  /** The shell of this machine. */
  public static final Shell HERE = File.separatorChar == '\\' ? WINDOWS : POSIX;

  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.,:/=+-]+");
  private static final Pattern ACTIVE_IN_POWERSHELL =
      Pattern.compile("\\$[^\\s)]|[`\"\u201C-\u201E]");

  public String quoted(String word) {
    return needsQuotes(word) ? enclosed(word) : word;
  }

  /** A word that has come through this shell, without what {@link #quoted} may have added to it. */
  public String received(String word) {
    return word;
  }

  boolean needsQuotes(String word) {
    return !PLAIN.matcher(word).matches();
  }

  abstract String enclosed(String word);
}
