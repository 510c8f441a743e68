package io.headcount.model;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInfoFactory;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/**
 * The id of a person who left.
 *
 * @param date ends the rows that started on or before it; null for "gone on every day"
 * @param voluntary whether the person chose to go
 */
@TypeInfo(RetireId.Typing.class)
public record RetireId(String id, @Nullable LocalDate date, boolean voluntary)
    implements Serializable {

  /** Names each field's type, since Flink would fall back on Kryo for the date. */
  public static final TypeInformation<RetireId> TYPE =
      Types.POJO(
          RetireId.class,
          Map.of("id", Types.STRING, "date", Types.LOCAL_DATE, "voluntary", Types.BOOLEAN));

  public RetireId(String id) {
    this(id, null);
  }

  public RetireId(String id, @Nullable LocalDate date) {
    this(id, date, false);
  }

  @Override
  public String toString() {
    return "RetireId(" + id + (date == null ? "" : "," + date) + ")";
  }

  /** Lets Flink find {@link #TYPE} by itself. */
  public static final class Typing extends TypeInfoFactory<RetireId> {
    @Override
    public TypeInformation<RetireId> createTypeInfo(
        java.lang.reflect.Type type, Map<String, TypeInformation<?>> parameters) {
      return TYPE;
    }
  }
}
