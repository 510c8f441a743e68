package io.headcount.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;

/** DuckDB as a process of its own that prints "dept,count". */
public final class DuckDbPeer {

  private DuckDbPeer() {}

  /** Takes the same arguments as {@link FlinkPeer}. */
  public static void main(String[] args) throws Exception {
    String tables =
        "WITH employees AS (FROM read_csv('"
            + args[2]
            + "', header = true)), retired AS (FROM read_csv('"
            + args[3]
            + "', header = true)) ";
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        ResultSet rows = duck.createStatement().executeQuery(tables + args[1])) {
      while (rows.next()) {
        System.out.println(rows.getString(1) + "," + rows.getLong(2));
      }
    }
  }
}
