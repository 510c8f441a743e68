package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.read.roles.Profile;
import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded properties of deciding what a file means, on the trial. */
@Tag("sampled")
class ReadingPropertyTest {
  private static final int EXPORTS = 64 * Integer.getInteger("jqwik.tries.default", 32);

  private Path root;
  private Exports exports;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    root = folder;
    exports = new Exports(new Folder(folder));
  }

  @Test
  void neitherTheOrderOfRowsNorTheirSplitOverFilesChangesTheOutcome() {
    Set<String> outcomes = new HashSet<>();
    for (int seed = 0; seed < EXPORTS; seed++) {
      Random random = new Random(seed);
      Export export = Export.of(random);
      List<Option> some = export.answers().stream().filter(any -> random.nextBoolean()).toList();
      List<String> rows = new ArrayList<>(export.rows());
      String asExported = outcome(export::text, List.of(rows), some);
      Collections.shuffle(rows, random);
      int cut = random.nextInt(rows.size());
      assertThat(
              outcome(
                  export::text,
                  List.of(rows.subList(0, cut), rows.subList(cut, rows.size())),
                  some))
          .as("seed %d: %s", seed, export)
          .isEqualTo(asExported);
      outcomes.add(asExported.replaceAll("[^A-Z_ ]|\\bU", "").strip());
    }
    assertThat(outcomes).hasSizeGreaterThan(10);
  }

  @Test
  void norDoesItMatterWhetherTheTellingRowIsAmongTheFirst() {
    for (String telling : Export.TELLING) {
      List<String> parts = List.of(telling.split("~", -1));
      Function<List<String>, String> text =
          rows -> "id,dept," + parts.get(0) + "~" + String.join("~", rows);
      List<String> usual =
          IntStream.range(0, Profile.TOP_ROWS + 50)
              .mapToObj(id -> id + ",A," + parts.get(1))
              .toList();
      for (String id : List.of("7", "X7")) {
        List<String> odd = List.of(id + ",A," + parts.get(2));
        assertThat(
                Stream.of(
                        List.of(Stream.concat(odd.stream(), usual.stream()).toList()),
                        List.of(Stream.concat(usual.stream(), odd.stream()).toList()),
                        List.of(odd, usual),
                        List.of(usual, odd))
                    // The order of day and month is each file's own.
                    .filter(files -> files.size() == 1 || !telling.contains("/"))
                    .map(files -> outcome(text, files, List.of()))
                    .distinct())
            .as(telling)
            .hasSize(1);
      }
    }
  }

  @Test
  void pastingEveryProposalEndsAtTheRightCountOrAtABlank() {
    int atOnce = 0;
    int pasted = 0;
    for (int seed = 0; seed < EXPORTS; seed++) {
      Export export = Export.of(new Random(seed));
      DryRun first = exports.tried(export.text(export.rows()), "--as-of " + Export.DAY);
      DryRun last = first;
      for (Optional<DryRun> next = first.pasted(); next.isPresent(); next = last.pasted()) {
        assertThat(next.get().settings()).isNotEqualTo(last.settings());
        last = next.get();
      }
      if (last.questions().isEmpty()) {
        assertThat(last.said())
            .as("seed %d: %s after %s", seed, export, last.settings())
            .isEqualTo(export.counts());
        atOnce += first.questions().isEmpty() ? 1 : 0;
        pasted += first.questions().isEmpty() ? 0 : 1;
      }
    }
    assertThat(atOnce).isGreaterThan(EXPORTS / 2);
    assertThat(pasted).isGreaterThan(EXPORTS / 100);
  }

  @Test
  void whoeverKnowsTheFileFindsTheRightChoiceInEachQuestion() throws IOException {
    for (int seed = 0; seed < EXPORTS / 2; seed++) {
      Export export = Export.of(new Random(seed));
      DryRun run = exports.tried(export.text(export.rows()), "--as-of " + Export.DAY);
      while (!run.questions().isEmpty()) {
        Question question = run.next();
        // A column that is empty, or the same on every row, is as good as none.
        List<Option> right =
            Stream.<Predicate<List<Option>>>of(
                    export.answers()::containsAll,
                    options -> options.get(0).value().equals(Setting.NONE))
                .flatMap(
                    isRight ->
                        question.choices().stream().map(Question.Choice::options).filter(isRight))
                .findFirst()
                .orElse(List.of());
        assertThat(right).as("seed %d: %s%n%s", seed, export, question).isNotEmpty();
        assertThat(run.settings().given())
            .as("seed %d: %s%n%s", seed, export, question)
            .doesNotContainAnyElementsOf(right);
        run = run.with(right);
      }
      assertThat(run.said()).as("seed %d: %s", seed, export).isEqualTo(export.counts());
    }
  }

  /**
   * Namesakes, equal pay and a pay date are in most exports, and none of them is a reason to ask.
   */
  @Test
  void anExportWithNoRealAmbiguityGetsNoQuestion() {
    for (int seed = 0; seed < EXPORTS; seed++) {
      Random random = new Random(seed);
      int people = 8 + random.nextInt(60);
      Map<String, IntFunction<Object>> columns = new TreeMap<>();
      columns.put("Employee ID", at -> "E" + at);
      columns.put("Row Key", at -> 500 + at);
      columns.put("First Name", at -> List.of("Ann", "Bo", "Cy").get(at % 3));
      columns.put("Last Name", at -> "Mc" + (char) ('A' + at % 23) + (char) ('a' + at / 23));
      columns.put("Email", at -> "user" + at + "@example.test");
      columns.put("Salary", at -> 40_000 + at % 7 * 1250);
      columns.put("Pay Date", at -> Export.DAY.minusDays(3));
      columns.put("Birth Date", at -> LocalDate.of(1970, 1, 1).plusDays(97L * at));
      columns.put("Hire Date", at -> Export.DAY.minusMonths(1L + at));
      columns.put("Graded", at -> Export.DAY.minusDays(9L + at));
      columns.put("Job Level", at -> "L" + (2 + at % 4));
      columns.put("Office", at -> List.of("Oslo", "Åre", "Brno").get(at % 3));
      columns.put("Manager ID", at -> "E" + at / 5);
      columns.put("Status", at -> at % 5 == 4 ? "Terminated" : "Active");
      columns.keySet().removeIf(name -> random.nextBoolean());
      columns.put(
          List.of("Department", "Division", "Business Unit", "Agency Name", "Team")
              .get(random.nextInt(5)),
          at -> "Sales");
      List<String> header = new ArrayList<>(columns.keySet());
      Collections.shuffle(header, random);
      String text =
          String.join(",", header)
              + IntStream.range(0, people)
                  .mapToObj(
                      at ->
                          header.stream()
                              .map(name -> columns.get(name).apply(at).toString())
                              .collect(joining(",", "~", "")))
                  .collect(joining());

      assertThat(exports.tried(text, "--as-of " + Export.DAY).said())
          .as("seed %d: %s", seed, header)
          .isEqualTo("Sales=" + (people - (header.contains("Status") ? people / 5 : 0)));
    }
  }

  /** The counts, or each question with the answers that it offers. */
  private String outcome(
      Function<List<String>, String> text, List<List<String>> files, List<Option> given) {
    String folder = "in-" + files.size();
    for (int at = 0; at < files.size(); at++) {
      exports.file(folder + "/part-" + (char) ('a' + at) + ".csv", text.apply(files.get(at)));
    }
    DryRun run =
        DryRun.of(
            Settings.NONE
                .with(
                    List.of(
                        Setting.EMPLOYEES.to(root.resolve(folder)), Setting.AS_OF.to(Export.DAY)))
                .with(given));
    return run.said()
        + run.questions().stream()
            .flatMap(question -> question.choices().stream())
            .map(choice -> choice.options().toString())
            .sorted()
            .toList();
  }
}
