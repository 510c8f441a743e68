package io.headcount.pack;

import io.headcount.rules.Departments;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/** Settled rows that spell their department the same way. */
public record DepartmentBlock(String spelling, byte[] rows) {

  public static final TypeInformation<DepartmentBlock> TYPE = Types.POJO(DepartmentBlock.class);

  public String department() {
    return Departments.key(spelling);
  }

  public RowCursor cursor() {
    return new RowCursor(rows);
  }

  public long firstPosition() {
    RowCursor first = cursor();
    first.next();
    return first.position();
  }
}
