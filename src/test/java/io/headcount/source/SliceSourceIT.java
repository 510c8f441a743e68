package io.headcount.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.analysis.count.Count;
import io.headcount.model.EmployeeLeft;
import io.headcount.pipeline.Pipeline;
import io.headcount.question.GroupCount;
import io.headcount.read.FileReading;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.testing.Folder;
import io.headcount.testing.TestFlink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SliceSourceIT {

  private static final CompletableFuture<Void> SCANNING = new CompletableFuture<>();
  private static final CompletableFuture<Void> STORAGE_ANSWERS = new CompletableFuture<>();

  private record OnSlowStorage(TableFile table) implements TableFile {
    @Override
    public InputFile file() {
      return table.file();
    }

    @Override
    public TableReader open() throws IOException {
      return table.open();
    }

    @Override
    public void slice(long bytes, Consumer<Slice> out) throws IOException {
      SCANNING.complete(null);
      STORAGE_ANSWERS.join();
      table.slice(bytes, out);
    }
  }

  @Test
  @Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theJobMasterAnswersWhileAFileIsScanned(@TempDir Path root) throws Exception {
    String path = new Folder(root).file("e.csv", "id,dept", "1,A", "2,A").toString();
    ReadOptions options = FileReading.DEFAULTS.with(Settings.NONE.with(Setting.EMPLOYEES.to(path)));
    SurveyedFile file =
        FileInput.survey(FoundInput.of(Role.ROSTER, options), options, 0).files().get(0);
    SurveyedFile slow =
        new SurveyedFile(
            file.found().in(new OnSlowStorage(file.table())),
            file.layout(),
            file.orderIsKnown(),
            file.order(),
            file.doubts(),
            file.snapshot());
    StreamExecutionEnvironment env = TestFlink.batchEnvironment(2);
    TableInputs inputs =
        new TableInputs(
            env,
            new FileInput(Map.of(0, slow), List.of()),
            new FileInput(Map.of(), List.of()),
            List.of(),
            List.of(),
            file.options());

    try (CloseableIterator<EmployeeLeft> counts =
        new Pipeline(inputs, Settings.NONE, List.of(), options.today(), List.of(), true, true)
            .answer(new Count(options.today(), Breakdown.NONE), null)
            .answer()
            .results()
            .map(GroupCount::asEmployeeLeft)
            .collectAsync()) {
      JobClient job = env.executeAsync();
      SCANNING.get();
      assertThat(job.getJobStatus().get()).isEqualTo(JobStatus.RUNNING);
      STORAGE_ANSWERS.complete(null);
      assertThat(counts).toIterable().containsExactly(new EmployeeLeft("A", 2));
    } finally {
      STORAGE_ANSWERS.complete(null);
    }
  }
}
