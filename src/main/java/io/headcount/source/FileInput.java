package io.headcount.source;

import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Tally;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Positions;
import io.headcount.runtime.FlinkInternals;
import io.headcount.runtime.Operators;
import io.headcount.runtime.SplitOffReports;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Either;

/**
 * The files of a roster or a retired list, as one source.
 *
 * @param files by input number, see {@link Positions}
 * @param leftOut the subfolders that were passed over
 */
public record FileInput(Map<Integer, SurveyedFile> files, List<String> leftOut) {

  private static final ConfigOption<MemorySize> SLICE_SIZE =
      ConfigOptions.key("headcount.slice-size")
          .memoryType()
          .noDefaultValue()
          .withDescription("How much of a large CSV or Parquet file a task reads at a time.");

  private static final long SMALLEST_SLICE = 4 << 20;
  private static final long LARGEST_SLICE = 128 << 20;

  /** Enough to even out slow subtasks. Each further slice must learn the file's dates anew. */
  private static final int SLICES_PER_SUBTASK = 3;

  /** Surveys each file, and numbers them from {@code firstInput}. */
  public static FileInput survey(FoundInput input, ReadOptions options, int firstInput)
      throws IOException {
    Map<Integer, SurveyedFile> files = new TreeMap<>();
    input.surveyed(options).forEach(file -> files.put(firstInput + files.size(), file));
    return new FileInput(files, input.leftOut());
  }

  /** Returns the files of this input and of another, by input number. */
  public SortedMap<Integer, SurveyedFile> with(FileInput other) {
    SortedMap<Integer, SurveyedFile> all = new TreeMap<>(files);
    all.putAll(other.files);
    return all;
  }

  /** About how many bytes of text the files hold. */
  public long textBytes() {
    return files.values().stream().map(SurveyedFile::table).mapToLong(TableFile::textBytes).sum();
  }

  /** Refuses a table that is also part of the roster, since it would retire everybody in it. */
  public void checkDistinctFrom(FileInput roster) {
    Set<String> rosterTables =
        roster.files.values().stream().map(FileInput::identity).collect(Collectors.toSet());
    for (SurveyedFile file : files.values()) {
      if (rosterTables.contains(identity(file))) {
        String remedy =
            file.table().part().isPresent()
                ? "Name their sheets with %s and %s."
                : "Keep the two in separate folders. If the roster itself says who left, leave %4$s out.";
        String message = "%s would be both roster and retired list. " + remedy;
        throw new Refusal(
            wording ->
                message.formatted(
                    file.name(),
                    wording.of(Setting.SHEET),
                    wording.of(Setting.RETIRED_SHEET),
                    wording.of(Setting.RETIRED)));
      }
    }
  }

  private static String identity(SurveyedFile file) {
    return file.table().file().uri()
        + file.table().part().map(sheet -> "#" + sheet.name()).orElse("");
  }

  /** Adds the source to a job. What it finds wrong with rows goes to {@code diagnostics}. */
  public <T> DataStream<T> read(
      StreamExecutionEnvironment env,
      String name,
      RowConversion<T> conversion,
      Diagnostics diagnostics) {
    long evenShare = textBytes() / ((long) SLICES_PER_SUBTASK * Math.max(1, env.getParallelism()));
    long sliceBytes =
        FlinkInternals.configuration(env)
            .getOptional(SLICE_SIZE)
            .map(MemorySize::getBytes)
            .orElse(Math.max(SMALLEST_SLICE, Math.min(LARGEST_SLICE, evenShare + 1)));
    SliceSource<T> source =
        new SliceSource<>(
            files, Math.max(1, sliceBytes), conversion, diagnostics.settings().listsEveryProblem());

    DataStreamSource<Either<T, Tally>> read =
        env.fromSource(source, WatermarkStrategy.noWatermarks(), name);
    DataStream<Either<T, Tally>> mixed = Operators.named(read, "read-files", "Read " + name);
    SplitOffReports<T, Tally> split =
        new SplitOffReports<>(
            Diagnostics.TAG, tally -> tally.figures().getOrDefault(Figure.ROWS_READ, 0L));
    return diagnostics.from(
        mixed.process(split).returns(conversion.type()), "check-files", "Check " + name);
  }
}
