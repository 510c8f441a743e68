package io.headcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.Pages;
import io.headcount.testing.Run;
import io.headcount.testing.UserCode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples in the README and the docs. */
class DocsIT {

  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
  private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (headcount .*)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\\n");
  private static final String PROGRAM =
      "%s public class Snippet { public static void main(String[] args) throws Exception { %s env.execute(); } }";

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/analyst.md",
        "docs/engineer.md",
        "docs/groups.md",
        "docs/sharing.md",
        "docs/planning.md",
        "docs/history.md",
        "docs/running.md",
        "docs/rules.md",
        "docs/questions.md",
        "docs/trend.md",
        "docs/flink.md"
      })
  void commandsPrintWhatThePageShows(String page) throws IOException {
    int commands = 0;
    // A page shows a file either to give it, or because a command wrote it.
    Set<String> given = new HashSet<>();
    for (MatchResult block : blocks(page)) {
      if (block.group(2).startsWith("package ")) {
        UserCode.jar(
            UserCode.compile(
                root,
                block.group(2).replaceAll("(?s).*public class (\\w+).*", "$1"),
                block.group(2)));
      }
      for (String step :
          block.group(1).equals("console")
              ? block.group(2).split("(?m)^\\$ ", -1)
              : new String[0]) {
        String command = step.lines().findFirst().orElse("");
        String shown = step.substring(Math.min(step.length(), command.length() + 1));
        if (command.startsWith("cat ")) {
          String name = command.substring("cat ".length());
          if (Files.exists(root.resolve(name)) && !given.contains(name)) {
            assertThat(
                    Files.readString(root.resolve(name))
                        .replace(root + File.separator, "")
                        .replace("\uFEFF", ""))
                .isEqualToNormalizingNewlines(shown);
          } else {
            given.add(name);
            new Folder(root).bytes(name, shown.getBytes(UTF_8));
          }
        } else if (command.startsWith("headcount ")) {
          List<?> words = WORD.matcher(command).results().skip(1).map(this::argument).toList();
          // The page shows the plan of a job on a cluster.
          Run run = command.endsWith("--explain") ? Run.onCluster(words) : Run.of(words);
          String err = run.err().replace(root + File.separator, "");
          String out = run.out().replace(root + File.separator, "");
          // A page shows the summary only where it begins with the result and goes on.
          String expected =
              run.status() != 0 ? err : shown.contains("\nRows read: ") ? out + err : out;
          assertThat(shown).as(command + "\n" + err).isEqualTo(expected);
          commands++;
        }
      }
    }
    assertThat(commands).isPositive();
  }

  /** Each snippet follows the page's first, and prints the block after it. */
  @ParameterizedTest
  @Tag("external")
  @CsvSource({"docs/flink.md, 5", "docs/engineer.md, 1"})
  void javaSnippetsPrintWhatThePageShows(String page, int atLeast) throws Exception {
    List<MatchResult> blocks =
        blocks(page).stream().dropWhile(block -> !block.group(1).equals("java")).toList();
    List<Integer> snippets =
        IntStream.range(1, blocks.size())
            .filter(at -> blocks.get(at).group(1).equals("text"))
            .mapToObj(at -> at - 1)
            .toList();
    assertThat(snippets).hasSizeGreaterThanOrEqualTo(atLeast);
    for (int at : snippets) {
      String code = blocks.get(0).group(2) + blocks.get(at).group(2);
      String imports = IMPORT.matcher(code).results().map(MatchResult::group).collect(joining());
      Path classes =
          UserCode.compile(
              root, "Snippet", PROGRAM.formatted(imports, IMPORT.matcher(code).replaceAll("")));
      Run run =
          Run.java(
              root,
              "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
              "-cp",
              classes
                  + File.pathSeparator
                  + Path.of("target/headcount-standalone.jar").toAbsolutePath(),
              "Snippet");
      assertThat(run.result()).isEqualTo(blocks.get(at + 1).group(2));
    }
  }

  /**
   * cmd passes single quotes on. PowerShell reads a bare comma as a list and a bare @ as a
   * variable, and drops the quotes of a word with no space before a script sees it.
   */
  @Test
  void everyCommandWorksInBashCmdAndPowerShell() throws IOException {
    Pattern portable = Pattern.compile("[\\w./:=-]+|\"[^\"$`&|<>*]*\"|\"(?=[^\"]* )[^\"$`]*\"");
    for (Path page : Pages.in(Path.of(""))) {
      for (MatchResult command : COMMAND.matcher(Files.readString(page)).results().toList()) {
        assertThat(WORD.matcher(command.group(1)).results().map(MatchResult::group))
            .as(page + ": " + command.group(1))
            .allMatch(portable.asMatchPredicate());
      }
    }
  }

  @Test
  void noLinkIsBroken() throws IOException {
    assertThat(Pages.brokenLinks(Path.of(""))).isEmpty();
  }

  @Test
  void theReadmeQuotesTheSourceAsItIs() throws IOException {
    List<String> sources = new ArrayList<>();
    for (String name : List.of("HeadcountJob", "CountEmployeesLeft")) {
      sources.add(
          unindented(Files.readString(Path.of("src/main/java/io/headcount/" + name + ".java"))));
    }
    assertThat(blocks("README.md"))
        .filteredOn(block -> block.group(1).equals("java"))
        .hasSize(2)
        .zipSatisfy(
            sources, (quoted, source) -> assertThat(source).contains(unindented(quoted.group(2))));
  }

  private static String unindented(String code) {
    return code.replaceAll("(?m)^ +", "");
  }

  private static List<MatchResult> blocks(String page) throws IOException {
    return BLOCK.matcher(Files.readString(Path.of(page))).results().toList();
  }

  /** A bare file name lies in the scratch folder. */
  private String argument(MatchResult word) {
    String text = word.group(1) != null ? word.group(1) : word.group(2);
    return text.matches("[\\w-]+\\.(?:csv|txt|sql|jar|html|xlsx)")
        ? root.resolve(text).toString()
        : text;
  }
}
