package io.headcount.diagnostics;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The currencies of the amounts that were read. Amounts in different ones are never added up. */
public final class Currencies {
  private static final int NAMED = 5;

  /**
   * One currency of a column of amounts.
   *
   * @param among the same for the rows whose amounts are added up, since --split-by or a split by
   *     currency keeps the others apart
   * @param namedIn the column that names it; empty if the amount's own sign does
   * @param isOfOtherTable whether the column that names it is in another table than the amounts
   */
  public record Seen(
      String among, String column, String namedIn, String currency, boolean isOfOtherTable) {}

  private final SortedMap<String, SortedMap<String, Seen>> byColumn = new TreeMap<>();

  /** The columns of amounts whose own table names their currency, so that no other table does. */
  private final Set<String> namedBeside = new HashSet<>();

  void add(Seen seen) {
    if (!seen.isOfOtherTable && !seen.namedIn.isEmpty()) {
      namedBeside.add(Text.fold(seen.column));
    }
    byColumn
        .computeIfAbsent(
            String.join("\n", seen.among, seen.column, seen.namedIn, "" + seen.isOfOtherTable),
            none -> new TreeMap<>())
        .put(seen.currency, seen);
  }

  Optional<Refusal> refusal() {
    return byColumn.values().stream()
        .filter(all -> all.size() > 1)
        .filter(all -> all.values().stream().noneMatch(this::isOverruled))
        .findFirst()
        .map(Currencies::refusal);
  }

  private boolean isOverruled(Seen seen) {
    return seen.isOfOtherTable && namedBeside.contains(Text.fold(seen.column));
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
