package io.headcount.table;

import io.headcount.rules.DateOrder;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about how to read the inputs.
 *
 * @param columns the columns that were named, or {@link #NO_COLUMN} for one to ignore
 * @param today anchors two-digit years
 */
public record ReadOptions(
    Map<Field, String> columns,
    List<Condition> leftWhen,
    List<Condition> only,
    @Nullable DateOrder dateOrder,
    String encoding,
    @Nullable String sheet,
    @Nullable String retiredSheet,
    LocalDate today)
    implements Serializable {

  public static final String NO_COLUMN = "none";

  public static ReadOptions defaults(LocalDate today) {
    return new ReadOptions(Map.of(), List.of(), List.of(), null, "UTF-8", null, null, today);
  }

  /** The columns that were named for this input, other than its id and department. */
  public Stream<String> optionalColumns(Role role) {
    Stream<Field> fields =
        role == Role.ROSTER
            ? Stream.of(Field.START, Field.END, Field.STATUS)
            : Stream.of(Field.RETIRED_DATE);
    Stream<String> named =
        fields
            .filter(field -> !ignores(field))
            .flatMap(field -> Stream.ofNullable(columns.get(field)));
    return role == Role.ROSTER
        ? Stream.concat(
            named, Stream.concat(leftWhen.stream(), only.stream()).map(Condition::column))
        : named;
  }

  boolean ignores(Field field) {
    return field != Field.ID
        && field != Field.DEPT
        && field != Field.RETIRED_ID
        && NO_COLUMN.equalsIgnoreCase(columns.get(field));
  }
}
