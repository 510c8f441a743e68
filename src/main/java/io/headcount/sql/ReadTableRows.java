package io.headcount.sql;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Role;
import io.headcount.rules.row.Positions;
import io.headcount.runtime.BatchOrder;
import io.headcount.source.RowConversion;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Reads one batch of a SQL table's numbered rows by the same rules as a file. The first rows decide
 * the layout, and later rows may revise it.
 */
final class ReadTableRows<T> extends KeyedProcessFunction<Long, Tuple2<Long, String[]>, T> {

  private final TableSource byNames;
  private final int input;
  private final RowConversion<T> conversion;
  private final AuditSettings settings;

  private transient TaskReport report;
  private transient List<Cells> waiting;
  private transient List<T> read;
  private transient TableSource.@Nullable Streamed table;
  private transient RowConversion.@Nullable Converter run;

  ReadTableRows(
      TableSource byNames, int input, RowConversion<T> conversion, AuditSettings settings) {
    this.byNames = byNames;
    this.input = input;
    this.conversion = conversion;
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    report = settings.newReport();
    waiting = new ArrayList<>();
    read = new ArrayList<>();
  }

  @Override
  public void processElement(Tuple2<Long, String[]> row, Context context, Collector<T> out) {
    waiting.add(new TextCells(row.f0, List.of(row.f1)));
    if (waiting.size() == Profile.TOP_ROWS) {
      readWaiting(context.getCurrentKey());
      send(out);
    }
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<T> out) {
    readWaiting(context.getCurrentKey()).finish().run();
    send(out);
    run = null;
    report.flush(tally -> context.output(Diagnostics.TAG, tally));
  }

  private void send(Collector<T> out) {
    read.forEach(out::collect);
    read.clear();
  }

  private RowConversion.Converter readWaiting(long batch) {
    if (run == null) {
      List<String> names = byNames.layout().header().names();
      Role role = byNames.layout().role();
      startRun(
          TableSource.Streamed.of(byNames.name(), names, waiting, role, byNames.options()), batch);
    } else {
      waiting.forEach(
          row ->
              requireNonNull(table).revisedBy(row).ifPresent(revised -> startRun(revised, batch)));
    }
    for (Cells row : waiting) {
      requireNonNull(run).rows().accept(row, Positions.of(input, row.line()));
    }
    waiting.clear();
    return requireNonNull(run);
  }

  private void startRun(TableSource.Streamed reading, long batch) {
    if (run != null) {
      run.finish().run();
    }
    if (batch == 0) {
      report.sawTable(reading.origin(input));
    }
    table = reading;
    run = conversion.begin().over(reading, report, read::add);
  }
}
