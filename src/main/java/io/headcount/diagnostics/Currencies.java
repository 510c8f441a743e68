package io.headcount.diagnostics;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The currencies of the amounts that were read. Amounts in different ones are never added up. */
public final class Currencies {
  private static final int NAMED = 5;

  /**
   * One currency of a column of amounts.
   *
   * @param file the key of a value of --split-by, or empty
   * @param namedIn the column that names it; empty if the amount's own sign does
   */
  public record Seen(String file, String column, String namedIn, String currency) {}

  private final SortedMap<String, SortedMap<String, Seen>> byColumn = new TreeMap<>();

  void add(Seen seen) {
    byColumn
        .computeIfAbsent(
            String.join("\n", seen.file, seen.column, seen.namedIn), none -> new TreeMap<>())
        .put(seen.currency, seen);
  }

  Optional<Refusal> refusal() {
    return byColumn.values().stream()
        .filter(all -> all.size() > 1)
        .findFirst()
        .map(Currencies::refusal);
  }

  private static Refusal refusal(SortedMap<String, Seen> all) {
    Seen first = all.values().iterator().next();
    String fault =
        "The amounts in %s are in several currencies: %s"
            .formatted(
                Text.quote(first.column),
                Text.few(all.keySet().stream().map(Text::quote).toList(), NAMED, ", "));
    return new Refusal(
        wording ->
            first.namedIn.isEmpty()
                ? fault + ". Convert them to one, or filter the rows."
                : "%s, by column %s. Keep them apart with %s. If they are converted already, say so in the heading, as in \"Salary EUR\"."
                    .formatted(
                        fault,
                        Text.quote(first.namedIn),
                        wording.of(Setting.PER.to(first.namedIn))));
  }
}
