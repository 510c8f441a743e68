package io.headcount.sql;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.SqlParserException;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** Flink SQL for one job. Only a job that creates a session pays for loading the planner. */
public final class SqlSession {

  private static final Pattern DECLARATION = Pattern.compile("(?is)(?:CREATE|USE)\\s.*");
  private static final Pattern CREATES_BY_QUERY =
      Pattern.compile(
          "(?is)CREATE\\s+(?:OR\\s+REPLACE\\s+)?(?:TEMPORARY\\s+)?TABLE\\s.*\\bAS\\s*\\(?\\s*(?:SELECT|WITH|VALUES)\\b.*");
  private static final Pattern PLACE = Pattern.compile("at line (\\d+), column \\d+");

  private static final Pattern START_OF_LIST =
      Pattern.compile("\\s*(?:Table options are|Was expecting|Supported options|Available factor)");

  final StreamTableEnvironment tables;

  /**
   * Declares the file's tables.
   *
   * @param userCode finds the connectors given with --jar
   */
  public SqlSession(StreamExecutionEnvironment env, ClassLoader userCode, TablesFile file) {
    tables =
        StreamTableEnvironment.create(
            env, EnvironmentSettings.newInstance().inBatchMode().withClassLoader(userCode).build());
    tables.loadModule("jdbc-tables", new JdbcTables());
    for (TablesFile.Statement statement : file.statements()) {
      String where = file.name() + " line " + statement.line();
      if (!DECLARATION.matcher(statement.sql()).matches()
          || CREATES_BY_QUERY.matcher(statement.sql()).matches()) {
        throw new Refusal(
            "%s: a %s file only declares things, with CREATE and USE. Give a query or an INSERT with %s."
                .formatted(where, Setting.TABLES, Setting.SQL));
      }
      try {
        List<String> catalogs = List.of(tables.listCatalogs());
        tables.executeSql(statement.sql());
        Stream.of(tables.listCatalogs())
            .filter(name -> !catalogs.contains(name))
            .forEach(name -> JdbcTables.intercept(tables, name));
      } catch (SqlParserException e) {
        // The parser quotes what it stumbled on, which may be any part of a password.
        Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
        int line = statement.line() + (place.find() ? Integer.parseInt(place.group(1)) - 1 : 0);
        throw new Refusal(
            "%s line %s: this is not valid Flink SQL. Check its quotes and commas, and put `backticks` around a name that is a keyword."
                .formatted(file.name(), line));
      } catch (RuntimeException e) {
        throw explain(where, e);
      }
    }
  }

  /** Calls the planner, and turns its errors into a refusal about {@code subject}. */
  static <T> T planning(String subject, Supplier<T> plan) {
    try {
      return plan.get();
    } catch (RuntimeException e) {
      throw e instanceof Refusal ? e : explain(subject, e);
    }
  }

  /** Joins the causes' messages, without the options or the grammar that Flink lists in them. */
  private static Refusal explain(String subject, RuntimeException failure) {
    List<String> reasons = new ArrayList<>();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = Objects.toString(cause.getMessage(), cause.toString());
      String reason = START_OF_LIST.split(message, 2)[0].replaceAll("\\s+", " ");
      if (reasons.stream().noneMatch(earlier -> earlier.contains(reason))) {
        reasons.add(reason);
      }
    }
    String text = String.join(" ", reasons);
    String hint = " Give the connector's JARs with " + Setting.JAR + ".";
    return new Refusal(
        subject + ": " + text + (text.contains("Could not find any") ? hint : ""), failure);
  }
}
