package io.headcount.source;

import io.headcount.batch.RetireIds;
import io.headcount.batch.RetirePacker;
import io.headcount.batch.RosterShard;
import io.headcount.batch.ShardPacker;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.rows.RosterReader;
import io.headcount.read.rows.TableSource;
import io.headcount.rules.Span;
import io.headcount.steps.StepRow;
import java.io.Serializable;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;

/**
 * Turns a table's rows into a source's records. It is sent to the tasks, each of which begins its
 * own {@link Converter} over a part of the table.
 */
public record RowConversion<T>(TypeInformation<T> type, Begin<T> begin) implements Serializable {

  public interface Begin<T> extends Serializable {
    Converter over(TableSource table, TaskReport report, Consumer<T> out);
  }

  /** {@code rows} takes each row with its position, and {@code finish} emits what is buffered. */
  public record Converter(ObjLongConsumer<Cells> rows, Runnable finish) {}

  public static RowConversion<RosterShard> ofRoster(Span span, int shards, boolean exactIds) {
    return new RowConversion<>(
        RosterShard.TYPE,
        (table, report, out) -> {
          RosterReader reader = new RosterReader(table, span, report);
          ShardPacker packer = new ShardPacker(shards, exactIds, out);
          return new Converter(
              (cells, position) -> reader.read(cells, position, packer), packer::flush);
        });
  }

  public static RowConversion<RetireIds> ofRetired(Span span, boolean exactIds) {
    return new RowConversion<>(
        RetireIds.TYPE,
        (table, report, out) -> {
          RetireReader reader = new RetireReader(table, span, report);
          RetirePacker packer = new RetirePacker(exactIds, out);
          return new Converter(
              (cells, position) -> reader.read(cells, position, packer), packer::flush);
        });
  }

  /** Emits single rows with all of their columns. That is slow, so only users' steps get it. */
  static RowConversion<StepRow> forSteps(Span span) {
    return new RowConversion<>(
        StepRow.TYPE,
        (table, report, out) -> {
          RosterReader reader = new RosterReader(table, span, report);
          ObjLongConsumer<Cells> rows =
              (cells, position) -> {
                Map<String, String> columns = table.layout().header().byName(cells);
                reader.read(cells, position, row -> out.accept(StepRow.of(row, columns)));
              };
          return new Converter(rows, () -> {});
        });
  }
}
