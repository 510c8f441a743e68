package io.headcount.cli;

import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Wording;
import io.headcount.rules.text.Shell;
import io.headcount.rules.text.Text;
import io.headcount.run.options.OptionFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts questions to the person at a terminal. It writes nothing but the file that they ask for. */
final class Dialogue {
  private static final String USUAL_FILE = "headcount-options.txt";

  private final BufferedReader keys;
  private final PrintStream screen;

  Dialogue(InputStream keyboard, PrintStream screen) {
    this.keys = new BufferedReader(new InputStreamReader(keyboard, Terminal.ENCODING));
    this.screen = screen;
  }

  /**
   * Asks until there is an answer.
   *
   * @throws Refusal at the end of input
   */
  List<Option> ask(Question question, UnaryOperator<String> redact) throws IOException {
    screen.println(Text.printable("\n" + redact.apply(question.text(Wording.OPTIONS)), "\n"));
    boolean takesSeveral = question.choices().stream().filter(Question.Choice::addsUp).count() > 1;
    String several = takesSeveral ? ", or several with spaces between" : "";
    String all = question.shown().size() < question.choices().size() ? "a for all choices, " : "";
    while (true) {
      String line = prompt("Type a number" + several + " (" + all + "q to stop): ").orElse("q");
      if (line.equalsIgnoreCase("a")) {
        screen.println(Text.printable(redact.apply(question.fullText(Wording.OPTIONS)), "\n"));
      }
      if (line.equalsIgnoreCase("q")) {
        throw new Refusal("Nothing was counted, since a question is still open.");
      }
      List<Question.Choice> chosen = chosen(line, question.choices());
      if (chosen.size() == 1
          || (chosen.size() > 1 && chosen.stream().allMatch(Question.Choice::addsUp))) {
        return chosen.stream().flatMap(choice -> choice.options().stream()).toList();
      }
    }
  }

  /** Shows the command that would have asked nothing, and offers to keep the answers. */
  void finish(String command, List<Option> answers) throws IOException {
    screen.println("\nThis command gives the same with no questions:\n");
    screen.println(Text.printable(command + "\n", "\n"));
    while (true) {
      String name =
          prompt(
                  "Save the answers in "
                      + USUAL_FILE
                      + "? Type y, or another name. For no, press Enter: ")
              .orElse("");
      if (name.matches("(?i)|no?|q")
          || save(name.matches("(?i)y(?:es)?") ? USUAL_FILE : name, answers)) {
        return;
      }
    }
  }

  private boolean save(String name, List<Option> answers) {
    try {
      Files.write(
          Path.of(name),
          answers.stream().map(OptionFiles::lineOf).toList(),
          StandardOpenOption.CREATE_NEW);
      screen.println(
          Text.printable(
              "Next time, add --options " + Shell.HERE.quoted(name) + " to the command."));
      return true;
    } catch (IOException | InvalidPathException e) {
      screen.println(Text.printable(name + " is there already, or cannot be written."));
      return false;
    }
  }

  private Optional<String> prompt(String text) throws IOException {
    screen.print(text);
    screen.flush();
    String line = keys.readLine();
    if (line == null) {
      screen.println();
    }
    return Optional.ofNullable(line).map(String::strip);
  }

  /** The choices whose numbers a line lists. There are none if it has any other word. */
  private static List<Question.Choice> chosen(String line, List<Question.Choice> choices) {
    List<Integer> numbers =
        Stream.of(line.split("[\\s,]+", -1))
            .map(word -> word.matches("\\d{1,4}") ? Integer.parseInt(word) : 0)
            .distinct()
            .toList();
    return numbers.stream().allMatch(number -> number >= 1 && number <= choices.size())
        ? numbers.stream().map(number -> choices.get(number - 1)).toList()
        : List.of();
  }
}
