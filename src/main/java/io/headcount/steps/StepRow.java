package io.headcount.steps;

import io.headcount.model.Employee;
import io.headcount.rules.Status;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A single roster row on its way through the user's steps.
 *
 * @param dropped whether a step has dropped it; it travels on to end the person's earlier row
 * @param onlyId whether it stands for an id and may lack all else, as a deletion does. A step that
 *     drops it or fails on it only marks it as not wanted, so that later steps may rewrite the id.
 * @param payload the caller's own data, which passes through the steps unchanged
 */
public record StepRow(
    Row row, Map<String, String> columns, boolean dropped, boolean onlyId, byte[] payload) {

  private static final byte[] NO_PAYLOAD = {};

  public static final TypeInformation<StepRow> TYPE =
      Types.POJO(
          StepRow.class,
          Map.of(
              "row", Types.POJO(Row.class),
              "columns", Types.MAP(Types.STRING, Types.STRING),
              "dropped", Types.BOOLEAN,
              "onlyId", Types.BOOLEAN,
              "payload", Types.PRIMITIVE_ARRAY(Types.BYTE)));

  public static StepRow of(Row row, Map<String, String> columns) {
    return new StepRow(row, columns, false, false, NO_PAYLOAD);
  }

  /**
   * Checks and trims an employee as a file's row would be.
   *
   * @param origin gives what the employee does not state
   * @throws BadRow if the employee's id, department or dates are not valid
   */
  public static StepRow of(Employee employee, Row origin) {
    Status status =
        employee.status() == null || employee.status() == Status.UNSTATED
            ? origin.status()
            : employee.status();
    Stint stint =
        Stint.of(Days.ofStart(employee.start()), Days.of(employee.end(), Days.FOREVER), status)
            .checked();
    String id = Ids.check(Text.trim(Objects.toString(employee.id(), "")), "the id");
    String department = Groups.clean(Text.trim(Objects.toString(employee.dept(), "")));
    String group = Groups.inDepartment(origin.group(), department);
    return of(origin.with(id, group, stint), employee.columns());
  }

  StepRow inPlaceOf(StepRow origin) {
    return new StepRow(row, columns, dropped, origin.onlyId, origin.payload);
  }

  /** Returns the row that travels on when a step emits nothing for this one. */
  StepRow unwanted() {
    Row filtered = row.with(row.group(), false, row.details().statingFilter());
    return new StepRow(filtered, onlyId ? columns : Map.of(), !onlyId, onlyId, payload);
  }

  Employee employee() {
    String dept = Groups.values(row.group()).get(0);
    return new Employee(
        row.id(), dept, Days.toDate(row.start()), Days.toDate(row.end()), columns, row.status());
  }
}
