package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.row.Positions;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The inputs that {@link Positions} refer to.
 *
 * @param inputs by number; one that is not here is a stream
 */
public record Origins(SortedMap<Integer, Origin> inputs) implements Serializable {

  public static final Origins STREAMS = new Origins(Collections.emptySortedMap());
  private static final Origin STREAM =
      new Origin(0, Origin.Kind.ROSTER, "the stream", "row", "", true, "", "", "");

  /** Adds inputs, or replaces what was known of them. */
  public Origins with(Collection<Origin> more) {
    SortedMap<Integer, Origin> all = new TreeMap<>(inputs);
    more.forEach(origin -> all.put(origin.input(), origin));
    return new Origins(all);
  }

  /** One fact of all inputs, each text once. */
  String all(Function<Origin, String> fact, String between) {
    return inputs.values().stream()
        .map(fact)
        .filter(text -> !text.isEmpty())
        .distinct()
        .collect(joining(between));
  }

  public Origin of(long position) {
    return inputs.getOrDefault(Positions.input(position), STREAM);
  }

  /** Such as "staff.csv line 3". Line 0 is a header that stands on no line, as in JSON. */
  public String describe(long position) {
    long line = Positions.line(position);
    return of(position).name() + (line == 0 ? "" : " " + of(position).unit() + " " + line);
  }
}
