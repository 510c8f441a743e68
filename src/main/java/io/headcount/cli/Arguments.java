package io.headcount.cli;

import io.headcount.read.discovery.InputFiles;
import io.headcount.rules.Refusal;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.options.OptionFiles;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** The command line as Java got it, made ready for parsing. */
final class Arguments {

  private Arguments() {}

  /**
   * Puts each {@code @FILE}'s words in its place.
   *
   * @throws Refusal if Java could not decode an argument
   */
  static List<String> expanded(String... args) throws IOException {
    Stream.of(args)
        .forEach(word -> InputFiles.checkDecoded("The argument " + Text.quote(word), word));
    return withCommand(OptionFiles.expanded(List.of(args)));
  }

  /** Options with no command belong to the example, unless they are plainly meant for a count. */
  private static List<String> withCommand(List<String> words) {
    if (!words.isEmpty()
        && (!words.get(0).startsWith("-")
            || words.get(0).matches("-[hV]|--help(?:-all)?|--version"))) {
      return words;
    }
    if (words.stream().anyMatch(word -> word.startsWith("--employees"))) {
      throw new UsageError("Name a command first, as in: count FILE");
    }
    return Stream.concat(Stream.of("example"), words.stream()).toList();
  }
}
