package io.headcount.count;

import io.headcount.model.Employee;
import io.headcount.model.RetireId;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.RetirePacker;
import io.headcount.rules.Days;
import io.headcount.rules.Ids;
import io.headcount.rules.Refusal;
import io.headcount.rules.RetireRow;
import io.headcount.rules.Row;
import io.headcount.rules.Status;
import io.headcount.rules.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way into the job for single records: each becomes a block of one. */
public final class Records {

  private Records() {}

  /**
   * Checks and trims an employee as a file's row would be.
   *
   * @param origin gives the fields that an {@link Employee} does not have
   * @throws Refusal if it is a bad row
   */
  public static Row toRow(Employee employee, Row origin) {
    int start = Days.of(employee.start(), Days.ALWAYS);
    int end = Days.of(employee.end(), Days.FOREVER);
    if (end < start) {
      throw new Refusal(
          employee + " ends on " + employee.end() + " but starts on " + employee.start() + ".");
    }
    return origin.with(
        checkedId(employee.id()), Text.trim(Objects.toString(employee.dept(), "")), start, end);
  }

  /** The same for an employee that comes from no file. */
  public static Row toRow(Employee employee, long position) {
    return toRow(
        employee,
        new Row("", "", Days.ALWAYS, Days.FOREVER, Status.UNSTATED, true, false, false, position));
  }

  public static RetireBlock toBlock(RetireId retired, long position, boolean exactIds) {
    return RetirePacker.alone(
        new RetireRow(checkedId(retired.id()), Days.of(retired.date(), Days.ALWAYS), position),
        exactIds);
  }

  private static String checkedId(@Nullable String given) {
    String id = Text.trim(Objects.toString(given, ""));
    if (Ids.isMissing(id) || Ids.isRounded(id)) {
      throw new Refusal(
          "A record has the id "
              + Text.quote(id)
              + ", which is missing or was rounded by a spreadsheet.");
    }
    return id;
  }
}
