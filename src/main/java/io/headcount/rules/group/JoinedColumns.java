package io.headcount.rules.group;

import io.headcount.rules.Option;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which columns come from tables that are joined to the roster by id. Each table, and the roster,
 * is read for its own columns alone.
 *
 * @param tables numbered from 1, since the roster is 0
 * @param shown the columns of the list of people
 */
public record JoinedColumns(List<Table> tables, List<String> shown) implements Serializable {
  public static final JoinedColumns NONE = new JoinedColumns(List.of(), List.of());
  public static final int ROSTER = 0;

  /**
   * One joined table.
   *
   * @param columns those in use, as the user has named them
   * @param keepsMissingPeople whether the filter on its columns passes somebody whom it lacks
   */
  public record Table(String name, List<String> columns, boolean keepsMissingPeople)
      implements Serializable {}

  public int tableOf(String column) {
    return IntStream.rangeClosed(1, tables.size())
        .filter(table -> table(table).columns().contains(column))
        .findFirst()
        .orElse(ROSTER);
  }

  public Table table(int number) {
    return tables.get(number - 1);
  }

  /** The settings without the options that name another table's columns. */
  public Settings partIn(int table, Settings all) {
    return all.keeping(
        option -> columnIn(option).map(column -> tableOf(column) == table).orElse(true));
  }

  /** The column that an option names, if a joined table may give it. */
  public static Optional<String> columnIn(Option option) {
    return switch (option.setting()) {
      case ONLY, SHARE -> Optional.of(Condition.parse(option.value()).column());
      case PEOPLE_COLUMN -> Optional.of(option.value());
      default -> Optional.empty();
    };
  }
}
