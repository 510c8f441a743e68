package io.headcount.model;

import java.io.Serializable;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInfoFactory;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * One row of a table that is joined to the roster by id.
 *
 * @param columns its cells by column name
 */
@TypeInfo(PersonRow.Typing.class)
public record PersonRow(String id, Map<String, String> columns) implements Serializable {
  /** Names each field's type, since Flink would fall back on Kryo for the map. */
  public static final TypeInformation<PersonRow> TYPE =
      Types.POJO(
          PersonRow.class,
          Map.of("id", Types.STRING, "columns", Types.MAP(Types.STRING, Types.STRING)));

  /** Leaves the columns out: they may be personal. */
  @Override
  public String toString() {
    return "PersonRow(" + id + ")";
  }

  /** Lets Flink find {@link #TYPE} by itself. */
  public static final class Typing extends TypeInfoFactory<PersonRow> {
    @Override
    public TypeInformation<PersonRow> createTypeInfo(
        java.lang.reflect.Type type, Map<String, TypeInformation<?>> parameters) {
      return TYPE;
    }
  }
}
