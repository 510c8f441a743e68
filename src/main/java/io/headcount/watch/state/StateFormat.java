package io.headcount.watch.state;

import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInformation;

/** What all of the job's own stored formats have in common. */
public final class StateFormat {

  public static final TypeInformation<byte[]> BYTES =
      PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO;

  private StateFormat() {}

  /** Fails the job on state from a later release. */
  public static void check(int stored, int newestKnown) {
    if (stored > newestKnown) {
      throw Failures.withoutRestart(
          new Refusal(
              "The saved state is in format %s, from a later release of headcount. Resume it with that release."
                  .formatted(stored)));
    }
  }

  /** Reads a count, and then as many items. */
  public static <T> List<T> readAll(DataInput in, IOFunction<DataInput, T> reader)
      throws IOException {
    int count = in.readInt();
    List<T> all = new ArrayList<>(count);
    while (all.size() < count) {
      all.add(reader.apply(in));
    }
    return all;
  }
}
