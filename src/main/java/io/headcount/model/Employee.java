package io.headcount.model;

import io.headcount.rules.Status;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeSet;
import org.apache.flink.api.common.typeinfo.TypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInfoFactory;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/**
 * One roster row: a person in a department, from a start date to an end date.
 *
 * @param start null for "always"
 * @param end null for "for ever"
 * @param columns the row's cells by column name, for user functions to read
 * @param status a gone row with no end date counts on no day, unless a retire id dates it
 */
@TypeInfo(Employee.Typing.class)
public record Employee(
    String id,
    String dept,
    @Nullable LocalDate start,
    @Nullable LocalDate end,
    Map<String, String> columns,
    Status status)
    implements Serializable {

  /** Names each field's type, since Flink would fall back on Kryo for the dates. */
  public static final TypeInformation<Employee> TYPE =
      Types.POJO(
          Employee.class,
          Map.ofEntries(
              Map.entry("id", Types.STRING),
              Map.entry("dept", Types.STRING),
              Map.entry("start", Types.LOCAL_DATE),
              Map.entry("end", Types.LOCAL_DATE),
              Map.entry("columns", Types.MAP(Types.STRING, Types.STRING)),
              Map.entry("status", Types.ENUM(Status.class))));

  public Employee(String id, String dept) {
    this(id, dept, null, null);
  }

  public Employee(String id, String dept, @Nullable LocalDate start, @Nullable LocalDate end) {
    this(id, dept, start, end, Map.of());
  }

  public Employee(
      String id,
      String dept,
      @Nullable LocalDate start,
      @Nullable LocalDate end,
      Map<String, String> columns) {
    this(id, dept, start, end, columns, Status.UNSTATED);
  }

  public Employee withDept(String newDept) {
    return new Employee(id, newDept, start, end, columns, status);
  }

  public Employee withStatus(Status newStatus) {
    return new Employee(id, dept, start, end, columns, newStatus);
  }

  /**
   * Returns the trimmed cell of a column, whose name is compared ignoring case.
   *
   * @throws IllegalArgumentException if there is no such column, so that a typo cannot skew a count
   */
  public String column(String name) {
    for (Map.Entry<String, String> column : columns.entrySet()) {
      if (column.getKey().equalsIgnoreCase(name)) {
        return column.getValue();
      }
    }
    throw new IllegalArgumentException(
        "no column \"" + name + "\" among " + new TreeSet<>(columns.keySet()));
  }

  /** Leaves the other columns out: they may be personal. */
  @Override
  public String toString() {
    return "Employee(" + id + "," + dept + ")";
  }

  /** Lets Flink find {@link #TYPE} by itself. */
  public static final class Typing extends TypeInfoFactory<Employee> {
    @Override
    public TypeInformation<Employee> createTypeInfo(
        java.lang.reflect.Type type, Map<String, TypeInformation<?>> parameters) {
      return TYPE;
    }
  }
}
