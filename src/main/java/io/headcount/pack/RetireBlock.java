package io.headcount.pack;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/** Lines of the retired list, in ascending order of position. */
public record RetireBlock(long firstPosition, byte[] ids) {

  public static final TypeInformation<RetireBlock> TYPE = Types.POJO(RetireBlock.class);

  public RetireCursor cursor() {
    return new RetireCursor(ids);
  }
}
