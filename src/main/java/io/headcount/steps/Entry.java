package io.headcount.steps;

import io.headcount.model.Employee;
import io.headcount.rules.Days;
import io.headcount.rules.Row;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A single roster row on its way through the user's steps.
 *
 * @param dropped whether a step has dropped it; it travels on to end the person's earlier row
 */
public record Entry(Row row, Map<String, String> columns, boolean dropped) {

  public static final TypeInformation<Entry> TYPE =
      Types.POJO(
          Entry.class,
          Map.of(
              "row",
              Types.POJO(Row.class),
              "columns",
              Types.MAP(Types.STRING, Types.STRING),
              "dropped",
              Types.BOOLEAN));

  Employee employee() {
    return new Employee(
        row.id(), row.dept(), Days.toDate(row.start()), Days.toDate(row.end()), columns);
  }
}
