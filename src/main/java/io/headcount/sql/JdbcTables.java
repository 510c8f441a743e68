package io.headcount.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.headcount.rules.Refusal;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.catalog.Catalog;
import org.apache.flink.table.catalog.ResolvedCatalogTable;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.factories.Factory;
import org.apache.flink.table.factories.FactoryUtil;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.apache.flink.table.types.logical.LogicalTypeRoot;

/** Intercepts the tables of Flink's JDBC connector, to refuse or mend its unsafe defaults. */
final class JdbcTables
    implements org.apache.flink.table.module.Module,
        DynamicTableSourceFactory,
        DynamicTableSinkFactory {

  private static final Pattern PASSWORD_IN_URL =
      Pattern.compile("(?i)\\b(?:password|pwd)\\s*=|://[^/:@]*:[^/@]+@|" + TablesFile.ORACLE_LOGIN);
  private static final int ROWS_PER_FETCH = 10_000;

  /** Flink asks a module for every declared table, even one behind a view or in --sql. */
  @Override
  public Optional<DynamicTableSourceFactory> getTableSourceFactory() {
    return Optional.of(this);
  }

  @Override
  public Optional<DynamicTableSinkFactory> getTableSinkFactory() {
    return Optional.of(this);
  }

  /** Hides a JDBC catalog's own factory, which Flink would otherwise prefer to this module. */
  @SuppressWarnings("deprecation") // Its successor cannot take a catalog that is already made.
  static void intercept(TableEnvironment tables, String name) {
    Catalog catalog = tables.getCatalog(name).orElseThrow();
    if (catalog.getFactory().map(Factory::factoryIdentifier).filter("jdbc"::equals).isEmpty()) {
      return;
    }
    tables.executeSql("DROP CATALOG `" + name.replace("`", "``") + "`");
    InvocationHandler withoutFactory =
        (proxy, method, arguments) -> {
          try {
            return method.getName().equals("getFactory")
                ? Optional.empty()
                : method.invoke(catalog, arguments);
          } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
          }
        };
    Class<?>[] types = {Catalog.class};
    Object wrapped = Proxy.newProxyInstance(Catalog.class.getClassLoader(), types, withoutFactory);
    tables.registerCatalog(name, (Catalog) wrapped);
  }

  @Override
  public DynamicTableSink createDynamicTableSink(Context table) {
    checkUrl(table);
    if (isJdbc(table.getCatalogTable()) && table.getPrimaryKeyIndexes().length == 0) {
      throw new Refusal(
          "The table %s needs a PRIMARY KEY, in its declaration and in the database. Without one, a task that restarts would add its rows twice."
              .formatted(table.getObjectIdentifier().getObjectName()));
    }
    return FactoryUtil.createDynamicTableSink(
        null,
        table.getObjectIdentifier(),
        table.getCatalogTable(),
        table.getEnrichmentOptions(),
        table.getConfiguration(),
        table.getClassLoader(),
        table.isTemporary());
  }

  private static boolean isJdbc(ResolvedCatalogTable table) {
    return "jdbc".equals(table.getOptions().get("connector"));
  }

  private static void checkUrl(Context table) {
    String url = table.getCatalogTable().getOptions().getOrDefault("url", "");
    if (isJdbc(table.getCatalogTable()) && PASSWORD_IN_URL.matcher(url).find()) {
      throw new Refusal(
          "The table %s has a password in its URL, which a driver may write to a log. Give it in the 'username' and 'password' options."
              .formatted(table.getObjectIdentifier().getObjectName()));
    }
  }

  @Override
  public DynamicTableSource createDynamicTableSource(Context table) {
    checkUrl(table);
    return FactoryUtil.createDynamicTableSource(
        null,
        table.getObjectIdentifier(),
        adjusted(table.getCatalogTable()),
        table.getEnrichmentOptions(),
        table.getConfiguration(),
        table.getClassLoader(),
        table.isTemporary());
  }

  /** Makes a PostgreSQL table readable in bounded memory, even if it holds infinite dates. */
  private static ResolvedCatalogTable adjusted(ResolvedCatalogTable table) {
    Map<String, String> options = new HashMap<>(table.getOptions());
    if (!isJdbc(table) || !options.getOrDefault("url", "").startsWith("jdbc:postgresql:")) {
      return table;
    }
    // The driver fetches all rows at once unless both of these options are set.
    options.putIfAbsent("scan.fetch-size", Integer.toString(ROWS_PER_FETCH));
    options.putIfAbsent("scan.auto-commit", "false");
    String columns =
        table.getResolvedSchema().getColumns().stream()
            .filter(column -> column.isPhysical())
            .map(column -> finite(column.getName(), column.getDataType().getLogicalType()))
            .collect(joining(", "));
    options.computeIfPresent(
        "table-name", (key, name) -> "(SELECT " + columns + " FROM " + name + ") AS finite");
    return table.copy(options);
  }

  /** Flink cannot hold infinite dates. Their stand-ins sort alike, and mean "no date". */
  private static String finite(String column, LogicalType type) {
    return type.is(LogicalTypeRoot.DATE) || type.is(LogicalTypeFamily.TIMESTAMP)
        ? "CASE %1$s WHEN 'infinity' THEN '9999-12-31' WHEN '-infinity' THEN '0001-01-02' ELSE %1$s END AS %1$s"
            .formatted(column)
        : column;
  }

  @Override
  public String factoryIdentifier() {
    return "jdbc-tables";
  }

  @Override
  public Set<ConfigOption<?>> requiredOptions() {
    return Set.of();
  }

  @Override
  public Set<ConfigOption<?>> optionalOptions() {
    return Set.of();
  }
}
