package io.headcount.watch.count;

import io.headcount.question.GroupCount;
import io.headcount.rules.text.Text;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A group's whole count, as of now.
 *
 * @param withdrawn true for a name that has given way to a commoner spelling; its count is 0
 */
public record CountUpdate(GroupCount count, boolean withdrawn) {

  public static final TypeInformation<CountUpdate> TYPE = Types.POJO(CountUpdate.class);

  public String asRecord() {
    return Text.printable(count.asRecord());
  }
}
