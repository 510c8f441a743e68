package io.headcount.batch;

import io.headcount.batch.bytes.KeyTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A map from each spelling of a group to a value, which looks up bytes and makes no string. */
final class GroupTable<V> {

  private final KeyTable spellings = new KeyTable(Integer.BYTES);
  private final List<V> values = new ArrayList<>();
  private final Function<String, V> firstValue;

  GroupTable(Function<String, V> firstValue) {
    this.firstValue = firstValue;
  }

  int size() {
    return values.size();
  }

  V of(EmployeeRow row) {
    int entry = spellings.add(row.in.bytes, row.groupFrom, row.groupTo, row.groupHash());
    if (spellings.size() > values.size()) {
      spellings.setInt(entry, 0, values.size());
      values.add(firstValue.apply(spellings.key(entry)));
    }
    return values.get(spellings.getInt(entry, 0));
  }

  /** Hands over every value and forgets them. */
  void drain(Consumer<V> action) {
    values.forEach(action);
    values.clear();
    spellings.clear();
  }
}
