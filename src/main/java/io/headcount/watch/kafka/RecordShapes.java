package io.headcount.watch.kafka;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Condition;
import io.headcount.watch.ArrivalReader;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the JSON objects that have the same keys as the rows of one table. */
final class RecordShapes {
  private static final int MOST_SHAPES = 1000;

  /** A row, and the reader for its columns. */
  record OneRow(ArrivalReader reader, Cells cells) {}

  private record Shape(String partition, List<String> keys) {}

  private record Known(TableSource.Streamed table, List<Integer> dates, ArrivalReader reader) {}

  private final Role role;
  private final WatchSettings settings;
  private final Map<Shape, Known> shapes = new HashMap<>();

  RecordShapes(Role role, WatchSettings settings) {
    this.role = role;
    this.settings = settings;
  }

  /** {@code firstWithout} is told once of each key that an option names and such records lack. */
  OneRow of(
      Map<String, String> values, boolean isCaptured, Stamp stamp, Consumer<String> firstWithout) {
    if (shapes.size() == MOST_SHAPES) {
      shapes.clear();
    }
    Shape shape = new Shape(stamp.name(), List.copyOf(values.keySet()));
    Known known = shapes.computeIfAbsent(shape, first -> known(tableOf(first, firstWithout)));
    List<String> cells = new ArrayList<>();
    known
        .table()
        .layout()
        .header()
        .names()
        .forEach(column -> cells.add(values.getOrDefault(column, "")));
    Cells row = new TextCells(stamp.line(), cells);
    Optional<Known> revised = known.table().revisedBy(row).map(this::known);
    revised.ifPresent(better -> shapes.put(shape, better));
    known = revised.orElse(known);
    known.dates().forEach(at -> cells.set(at, EpochDates.asText(cells.get(at), isCaptured)));
    return new OneRow(known.reader(), row);
  }

  /** Producers leave out a key whose value is null, so a column that was named may be absent. */
  private TableSource.Streamed tableOf(Shape shape, Consumer<String> firstWithout) {
    Header keys = new Header(shape.keys());
    ReadOptions options = settings.reading().withoutColumnsMissingFrom(keys);
    Breakdown breakdown = role == Role.ROSTER ? options.breakdown() : Breakdown.NONE;
    List<String> absent =
        Stream.of(
                options.conditions(role).values().stream()
                    .flatMap(List::stream)
                    .map(Condition::column),
                breakdown.columns().stream().filter(name -> !breakdown.lookedUp().contains(name)),
                Stream.ofNullable(breakdown.fte()),
                Stream.ofNullable(breakdown.fullTimeColumn()))
            .flatMap(names -> names)
            .filter(name -> keys.named(name).isEmpty())
            .distinct()
            .toList();
    absent.forEach(firstWithout);
    return TableSource.Streamed.of(
        shape.partition(),
        Stream.concat(shape.keys().stream(), absent.stream()).toList(),
        List.of(),
        role,
        options);
  }

  private Known known(TableSource.Streamed table) {
    return new Known(
        table,
        IntStream.range(0, table.layout().header().size())
            .filter(table.layout()::mayHoldDates)
            .boxed()
            .toList(),
        new ArrivalReader(table, settings));
  }
}
