package io.headcount.batch;

import io.headcount.rules.row.Groups;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A batch of settled rows that spell their group the same way. Flink's cost is mostly per record,
 * so rows travel together.
 *
 * @param group see {@link Groups}
 * @param wanted how many of the rows were not filtered out
 */
public record Employees(String group, int wanted, byte[] rows) implements Iterable<EmployeeRow> {

  public static final TypeInformation<Employees> TYPE = Types.POJO(Employees.class);

  /** The key to count by, which is the same for every spelling of the group. */
  public String groupKey() {
    return Groups.key(group);
  }

  /** The iterator reuses one {@link EmployeeRow}, so a caller must not keep it. */
  @Override
  public Iterator<EmployeeRow> iterator() {
    EmployeeRow row = new EmployeeRow(rows, group);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return row.in.hasMore();
      }

      @Override
      public EmployeeRow next() {
        if (!row.next()) {
          throw new NoSuchElementException();
        }
        return row;
      }
    };
  }
}
