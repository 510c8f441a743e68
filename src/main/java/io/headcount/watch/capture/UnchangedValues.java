package io.headcount.watch.capture;

import io.headcount.rules.row.Groups;
import java.util.List;
import java.util.stream.IntStream;

/** PostgreSQL leaves a long value out of an update that does not change it. */
public final class UnchangedValues {

  /** What Debezium writes in place of a value that was left out. */
  public static final String VALUE = "__debezium_unavailable_value";

  private UnchangedValues() {}

  public static String fault(String what) {
    return what
        + " is left out as unchanged, and its earlier value is not known. Set the table's REPLICA IDENTITY to FULL";
  }

  static String filledIn(String group, String earlierGroup) {
    List<String> values = Groups.values(group);
    List<String> earlier = Groups.values(earlierGroup);
    return Groups.of(
        IntStream.range(0, values.size())
            .mapToObj(at -> (values.get(at).equals(VALUE) ? earlier : values).get(at))
            .toList());
  }
}
