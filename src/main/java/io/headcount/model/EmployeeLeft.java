package io.headcount.model;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/** How many people are left in a department. */
public record EmployeeLeft(String dept, long count) {

  public static final TypeInformation<EmployeeLeft> TYPE = Types.POJO(EmployeeLeft.class);

  @Override
  public String toString() {
    return "EmployeeLeft(" + dept + "," + count + ")";
  }
}
