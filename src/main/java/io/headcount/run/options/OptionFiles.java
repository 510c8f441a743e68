package io.headcount.run.options;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.TextFile;
import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the files of options that a command line names, as {@code @FILE} or as {@code --options
 * FILE}.
 */
public final class OptionFiles {
  private static final String OPTIONS = "--options";

  /** An argument, and whether a file has given it. */
  private record Word(String text, boolean isFromFile) {}

  /**
   * An option that takes one value, or none.
   *
   * @param roster in a comparison, the last option before it that says which roster is meant
   */
  private record Single(Setting setting, @Nullable Setting roster) {}

  private final List<Word> words = new ArrayList<>();
  private final Set<String> beingRead = new HashSet<>();

  private OptionFiles() {}

  /**
   * Puts each file's words in its place, except the single options that the command line has too.
   */
  public static List<String> expanded(List<String> arguments) throws IOException {
    OptionFiles all = new OptionFiles();
    all.add(arguments, false);
    Map<Integer, Single> singles = all.singles();
    Set<Single> typed = new HashSet<>();
    singles.forEach(
        (at, single) -> {
          if (!all.words.get(at).isFromFile()) {
            typed.add(single);
          }
        });
    List<String> kept = new ArrayList<>();
    for (int at = 0; at < all.words.size(); at++) {
      Word word = all.words.get(at);
      Single single = singles.get(at);
      if (single == null || !word.isFromFile() || !typed.contains(single)) {
        kept.add(word.text());
      } else if (single.setting().form().kind() != Form.Kind.SWITCH && !word.text().contains("=")) {
        at++;
      }
    }
    return kept;
  }

  /** Words are set apart by white space. Quotes keep spaces, and # begins a comment. */
  public static List<String> wordsOf(Reader text) throws IOException {
    StreamTokenizer tokens = new StreamTokenizer(text);
    tokens.resetSyntax();
    tokens.wordChars(' ' + 1, 0xFF);
    tokens.whitespaceChars(0, ' ');
    tokens.quoteChar('"');
    tokens.quoteChar('\'');
    tokens.commentChar('#');
    List<String> words = new ArrayList<>();
    while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
      words.add(tokens.sval);
    }
    return words;
  }

  /** An option as a line of such a file. */
  public static String lineOf(Option option) {
    return option.words().stream().map(OptionFiles::quoted).collect(joining(" "));
  }

  /** A word as {@link #wordsOf} reads it back. */
  public static String quoted(String word) {
    return word.matches("[\\w.=-]+")
        ? word
        : '"'
            + word.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
            + '"';
  }

  private void add(List<String> arguments, boolean isFromFile) throws IOException {
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals(OPTIONS) || word.startsWith(OPTIONS + "=")) {
        UsageError.require(!word.equals(OPTIONS) || rest.hasNext(), OPTIONS + " needs a file.");
        read(word.equals(OPTIONS) ? rest.next() : word.substring(OPTIONS.length() + 1));
      } else if (word.matches("@[^@].*") && new File(word.substring(1)).exists()) {
        read(word.substring(1));
      } else {
        words.add(new Word(word.startsWith("@@") ? word.substring(1) : word, isFromFile));
      }
    }
  }

  private void read(String name) throws IOException {
    File file = new File(name);
    UsageError.require(
        file.canRead() && !file.isDirectory(),
        "The option file " + Text.quote(name) + " cannot be read.");
    UsageError.require(
        beingRead.add(file.getCanonicalPath()),
        "The option file " + Text.quote(name) + " names itself.");
    try (Reader text = TextFile.reader(new FileInputStream(file))) {
      add(wordsOf(text), true);
    } catch (CharacterCodingException e) {
      throw new Refusal(Text.quote(name) + " is not UTF-8 text. Save it as UTF-8.", e);
    }
    beingRead.remove(file.getCanonicalPath());
  }

  /** The options that cannot be given twice, by their place among the words. */
  private Map<Integer, Single> singles() {

    Map<Integer, Single> singles = new HashMap<>();
    Setting roster = null;
    for (int at = 0; at < words.size(); at++) {
      String name = words.get(at).text().replaceFirst("(?s)=.*", "");
      Setting setting = name.equals("-p") ? Setting.PARALLELISM : Setting.named(name).orElse(null);
      if (setting != null && setting.topic() == Setting.Topic.COMPARE) {
        roster = setting == Setting.AGAINST ? Setting.FOR_SECOND : setting;
      } else if (setting != null && !setting.form().repeats()) {
        singles.put(at, new Single(setting, CompareOptions.mayBeOwn(setting) ? roster : null));
      }
    }
    return singles;
  }
}
