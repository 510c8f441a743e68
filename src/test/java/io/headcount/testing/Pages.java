package io.headcount.testing;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the docs, in a checkout or in the distribution. */
public final class Pages {
  private static final Pattern LINK =
      Pattern.compile("(?:]\\(|src=\")(?!https?:)([^)\"#]*)(?:#([^)]*))?");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  private Pages() {}

  public static List<Path> in(Path home) throws IOException {
    try (Stream<Path> docs = Files.list(home.resolve("docs"))) {
      return Stream.concat(Stream.of(home.resolve("README.md")), docs)
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  /** Each link to a file or a heading that is not there. */
  public static List<String> brokenLinks(Path home) throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : in(home)) {
      for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || (link.group(2) != null && !anchorsOf(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    return broken;
  }

  private static Set<String> anchorsOf(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .collect(toSet());
  }
}
