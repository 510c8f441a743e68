package io.headcount.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.diagnostics.Summary;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds the signatures of the public API in a file, so that a change to them shows in review. */
class PublicApiTest {

  private static final Path SIGNATURES = Path.of("src/test/resources/public-api.txt");
  private static final Pattern OWN_TYPE = Pattern.compile("io\\.headcount\\.[\\w.$]+(?![\\w.$(])");

  /** A type of any other package is internal, unless it is among the few that are named here. */
  private static final String IS_PUBLIC =
      "io\\.headcount\\.(?:(?:model|question|rules)\\.[A-Z].*|api\\.Headcount|steps\\.Step|diagnostics\\.(?:ProblemLine|Summary.*|Notes|Statuses.*|Caveats\\$.*))";

  /** By type, its declaration and its public members, for every type that a user can reach. */
  private final SortedMap<String, List<String>> api = new TreeMap<>();

  @BeforeEach
  void followEverySignature() throws ClassNotFoundException {
    add(Headcount.class);
    add(Refusal.class);
    add(Periods.class);
  }

  @Test
  void noInternalTypeShowsInIt() {
    assertThat(api.keySet())
        .contains(Summary.class.getName())
        .allMatch(type -> type.matches(IS_PUBLIC));
  }

  @Test
  void itsSignaturesAreThoseOnFile() throws IOException {
    List<String> lines = api.values().stream().flatMap(List::stream).toList();
    Path now =
        Files.write(Files.createDirectories(Path.of("target")).resolve("public-api.txt"), lines);

    assertThat(now)
        .as(
            "If the change is meant, copy %s to %s. If it can break a program, give its upgrade step in the changelog.",
            now, SIGNATURES)
        .hasSameTextualContentAs(SIGNATURES);
  }

  private void add(Class<?> type) throws ClassNotFoundException {
    List<String> lines = new ArrayList<>();
    if (api.putIfAbsent(type.getName(), lines) != null) {
      return;
    }
    List<String> whole =
        new ArrayList<>(
            List.of(
                type.toGenericString()
                    + (type.getInterfaces().length == 0
                        ? ""
                        : " : " + Arrays.toString(type.getGenericInterfaces()))));
    Stream.<Member[]>of(
            type.getDeclaredConstructors(), type.getDeclaredFields(), type.getDeclaredMethods())
        .flatMap(Stream::of)
        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .filter(
            member ->
                !member.isSynthetic()
                    && !member.getName().matches("equals|hashCode|toString|valueOf|values"))
        .map(
            member ->
                "  "
                    + (member instanceof Executable call
                            ? call.toGenericString()
                            : ((Field) member).toGenericString())
                        .replace(type.getName() + ".", ""))
        .sorted()
        .forEach(whole::add);
    for (String line : whole) {
      lines.add(
          line.replaceAll(lines.isEmpty() ? "^public " : "public |\\b[a-z]\\w*\\.(?!\\.)", ""));
      for (MatchResult named : OWN_TYPE.matcher(line.replace("...", "")).results().toList()) {
        add(Class.forName(named.group()));
      }
    }
  }
}
