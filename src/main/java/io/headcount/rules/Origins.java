package io.headcount.rules;

import java.io.Serializable;
import java.util.Map;

/**
 * Names the inputs that {@link Positions} refer to.
 *
 * @param names by input number; an input without a name is a stream
 */
public record Origins(Map<Integer, String> names) implements Serializable {

  public static final Origins STREAMS = new Origins(Map.of());

  public String name(long position) {
    return names.getOrDefault(Positions.input(position), "the stream");
  }

  /** Such as "staff.csv line 3". */
  public String describe(long position) {
    return name(position)
        + (Positions.isOrdered(position) ? " line " : " row ")
        + Positions.line(position);
  }
}
