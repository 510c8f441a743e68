package io.headcount.watch;

import io.headcount.result.ProblemLine;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.types.Either;

/**
 * One roster row or one retire id, on its way to the person that it is about.
 *
 * @param key the id as {@link Ids#key} compares it
 * @param person what this fact alone says, in {@link PersonFormat}
 */
public record Fact(String key, byte[] person) {

  static final TypeInformation<Fact> TYPE = Types.POJO(Fact.class);

  /** What a source puts out. */
  public static final TypeInformation<Either<Fact, ProblemLine>> OR_PROBLEM =
      Types.EITHER(TYPE, Types.POJO(ProblemLine.class));
}
