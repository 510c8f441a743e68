package io.headcount.sql;

import io.headcount.diagnostics.Diagnostics;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Positions;
import io.headcount.rules.text.Text;
import io.headcount.runtime.Operators;
import io.headcount.source.RowConversion;
import io.headcount.source.TableInputs;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.table.api.Table;
import org.apache.flink.types.Row;

/**
 * A declared table as a roster or a retired list, under the same rules as a file.
 *
 * @param input the table's input number, see {@link Positions}
 * @param byNames the table's layout as judged from its column names alone
 */
public record TableInput(
    String name, int input, Table table, TableSource byNames, SqlSession session)
    implements TableInputs.Part {

  private static final int ROWS_PER_BATCH = 1 << 18;

  /** Finds the columns of {@code table:NAME}. */
  public static TableInput of(
      SqlSession session, String path, int input, Role role, ReadOptions options) {
    String subject = path + " must be declared in " + Setting.TABLES;
    String name = path.substring(FoundInput.TABLE.length());
    Table table = SqlSession.planning(subject, () -> session.tables.from(name));
    List<String> columns = table.getResolvedSchema().getColumnNames();
    TableSource byNames = TableSource.Streamed.of(path, columns, List.of(), role, options);
    return new TableInput(path, input, table, byNames, session);
  }

  /** Rows go in numbered batches, because only the end of a key tells an operator to flush. */
  @Override
  public <T> DataStream<T> read(RowConversion<T> conversion, Diagnostics diagnostics) {
    DataStream<Row> rows = SqlSession.planning(name, () -> session.tables.toDataStream(table));
    SingleOutputStreamOperator<Tuple2<Long, String[]>> numbered =
        rows.map(new NumberRows(), Types.TUPLE(Types.LONG, Types.OBJECT_ARRAY(Types.STRING)));
    Operators.named(numbered, "number-table-rows", "Number rows of " + name).setParallelism(1);
    return diagnostics.from(
        numbered
            .keyBy(row -> row.f0 / ROWS_PER_BATCH, Types.LONG)
            .process(new ReadTableRows<>(byNames, input, conversion, diagnostics.settings()))
            .returns(conversion.type()),
        "check-table",
        "Check " + name);
  }

  private static final class NumberRows implements MapFunction<Row, Tuple2<Long, String[]>> {
    private long rows;

    @Override
    public Tuple2<Long, String[]> map(Row row) {
      Stream<String> cells =
          Stream.of(SqlValues.of(row)).map(cell -> Text.trim(Objects.toString(cell, "")));
      return Tuple2.of(++rows, cells.toArray(String[]::new));
    }
  }
}
