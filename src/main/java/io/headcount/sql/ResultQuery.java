package io.headcount.sql;

import io.headcount.count.Results;
import io.headcount.flow.FlowTypes;
import io.headcount.flow.Operators;
import io.headcount.result.Column;
import io.headcount.result.Outcome;
import io.headcount.result.QueryRow;
import io.headcount.result.ResultRow;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** A query or an INSERT over a job's result, within the same job. */
public record ResultQuery(String sql) {

  /** What the user gets in place of the result. For an INSERT that is no rows. */
  public record Answer(List<Column> columns, DataStream<Outcome> outcomes) {}

  /**
   * Takes one statement, with or without comments and a closing semicolon.
   *
   * @throws IllegalArgumentException if there is none, or more
   */
  public static ResultQuery parse(String text) {
    List<TablesFile.Statement> statements = new TablesFile("--sql", text).statements();
    if (statements.size() != 1) {
      throw new IllegalArgumentException("not one statement");
    }
    return new ResultQuery(statements.get(0).sql());
  }

  public boolean isInsert() {
    return sql.regionMatches(true, 0, "INSERT", 0, "INSERT".length());
  }

  /** Makes the result rows the view {@code view}. The problems and the summary pass by. */
  public Answer over(
      SqlSession session, String view, List<Column> columns, DataStream<Outcome> outcomes) {
    TypeInformation<Row> type =
        Types.ROW_NAMED(
            columns.stream().map(Column::name).toArray(String[]::new),
            columns.stream().map(ResultQuery::type).toArray(TypeInformation<?>[]::new));
    MapFunction<ResultRow, Row> typed = row -> toRow(row.cells(), columns);
    DataStream<Outcome> notes =
        Operators.named(outcomes.filter(outcome -> !(outcome instanceof ResultRow)), "Keep summary")
            .setParallelism(1);
    return SqlSession.planning(
        "--sql",
        () -> {
          session.tables.createTemporaryView(
              view,
              isInsert()
                  ? Results.rowsOrFailure(outcomes, type, typed)
                  : Results.rows(outcomes, type, typed));
          if (isInsert()) {
            session.tables.createStatementSet().addInsertSql(sql).attachAsDataStream();
            return new Answer(List.of(), notes);
          }
          Table answer = session.tables.sqlQuery(sql);
          // One subtask, which keeps the order of an ORDER BY.
          DataStream<Outcome> rows =
              Operators.named(
                      session
                          .tables
                          .toDataStream(answer)
                          .map(row -> new QueryRow(SqlValues.of(row)), FlowTypes.OUTCOME),
                      "Take query rows")
                  .setParallelism(1);
          return new Answer(
              answer.getResolvedSchema().getColumns().stream()
                  .map(
                      column ->
                          new Column(
                              column.getName(),
                              column.getDataType().getLogicalType().is(LogicalTypeFamily.NUMERIC)
                                  ? Column.Kind.DECIMAL
                                  : Column.Kind.TEXT))
                  .toList(),
              rows.union(notes));
        });
  }

  private static TypeInformation<?> type(Column column) {
    return switch (column.kind()) {
      case TEXT -> Types.STRING;
      case WHOLE_NUMBER -> Types.LONG;
      case DECIMAL -> Types.DOUBLE;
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
              case TEXT -> cell;
              case WHOLE_NUMBER -> Long.valueOf(cell);
              case DECIMAL -> Double.valueOf(cell);
            });
      }
    }
    return row;
  }
}
