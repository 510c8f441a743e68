package io.headcount.sql;

import io.headcount.analysis.Column;
import io.headcount.question.Answer;
import io.headcount.question.ResultRow;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.UsageError;
import io.headcount.runtime.Operators;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** A query or an INSERT over a job's result, within the same job. */
public record ResultQuery(String sql) {

  /** What the user gets in place of the job's own result. An INSERT gives no rows. */
  public record Result(List<Column> columns, Answer<QueryRow> answer) {}

  /**
   * Takes one statement, with or without comments and a closing semicolon.
   *
   * @throws UsageError if there is none, or more
   */
  public static ResultQuery parse(String text) {
    List<TablesFile.Statement> statements =
        new TablesFile(Setting.SQL.toString(), text).statements();
    UsageError.require(statements.size() == 1, Setting.SQL + " takes one SQL statement.");
    return new ResultQuery(statements.get(0).sql());
  }

  public boolean isInsert() {
    return sql.regionMatches(true, 0, "INSERT", 0, "INSERT".length());
  }

  /**
   * Runs the statement over the result, named {@code view}. Problems and summary pass unchanged.
   */
  public <R extends ResultRow> Result over(
      SqlSession session, String view, List<Column> columns, Answer<R> counted) {
    TypeInformation<Row> type =
        Types.ROW_NAMED(
            columns.stream().map(Column::name).toArray(String[]::new),
            columns.stream().map(ResultQuery::type).toArray(TypeInformation<?>[]::new));
    SingleOutputStreamOperator<Row> rows =
        counted.results().map(row -> toRow(row.cells(), columns), type);
    Operators.named(rows, "result-view", "Take result rows").setParallelism(1);
    return SqlSession.planning(
        Setting.SQL.toString(),
        () -> {
          session.tables.createTemporaryView(view, rows, schema(columns));
          if (isInsert()) {
            session.tables.createStatementSet().addInsertSql(sql).attachAsDataStream();
            DataStream<Row> none = rows.filter(row -> false).setParallelism(1);
            return new Result(List.of(), counted.withResults(asQueryRows(none)));
          }
          Table answer = session.tables.sqlQuery(sql);
          DataStream<QueryRow> answered = asQueryRows(session.tables.toDataStream(answer));
          return new Result(columnsOf(answer), counted.withResults(answered));
        });
  }

  private static Schema schema(List<Column> columns) {
    Schema.Builder schema = Schema.newBuilder();
    for (Column column : columns) {
      boolean isExact = column.kind() == Column.Kind.HUNDREDTHS;
      schema.column(
          column.name(),
          isExact ? DataTypes.DECIMAL(18, 2) : DataTypes.of(type(column)).nullable());
    }
    return schema.build();
  }

  private static List<Column> columnsOf(Table table) {
    List<Column> columns = new ArrayList<>();
    for (org.apache.flink.table.catalog.Column column : table.getResolvedSchema().getColumns()) {
      boolean numeric = column.getDataType().getLogicalType().is(LogicalTypeFamily.NUMERIC);
      columns.add(new Column(column.getName(), numeric ? Column.Kind.DECIMAL : Column.Kind.TEXT));
    }
    return columns;
  }

  /** Uses a single subtask, to keep the order of an ORDER BY. */
  private static DataStream<QueryRow> asQueryRows(DataStream<Row> rows) {
    SingleOutputStreamOperator<QueryRow> texts =
        rows.map(row -> new QueryRow(SqlValues.of(row)), Types.POJO(QueryRow.class));
    return Operators.named(texts, "query-rows", "Take query rows").setParallelism(1);
  }

  private static TypeInformation<?> type(Column column) {
    return switch (column.kind()) {
      case TEXT, DATE, AS_READ -> Types.STRING;
      case WHOLE_NUMBER -> Types.LONG;
      case DECIMAL, RATE -> Types.DOUBLE;
      case HUNDREDTHS -> Types.BIG_DEC;
    };
  }

  private static Row toRow(List<@Nullable String> cells, List<Column> columns) {
    Row row = new Row(cells.size());
    for (int field = 0; field < cells.size(); field++) {
      String cell = cells.get(field);
      if (cell != null) {
        row.setField(
            field,
            switch (columns.get(field).kind()) {
              case TEXT, DATE, AS_READ -> cell;
              case WHOLE_NUMBER -> Long.valueOf(cell);
              case DECIMAL, RATE -> Double.valueOf(cell);
              case HUNDREDTHS -> new BigDecimal(cell);
            });
      }
    }
    return row;
  }
}
