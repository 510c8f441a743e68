package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.ProblemKind;
import io.headcount.run.trial.Export;
import io.headcount.testing.Await;
import io.headcount.testing.Watching;
import io.headcount.testing.WithBroker;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** Real jobs settle on count's answer, or report what count asks about. */
class WatchAgreementIT extends WithBroker {

  private static void send(String topic, int partition, String json) throws Exception {
    producer.send(new ProducerRecord<>(topic, partition, null, json)).get();
  }

  /** The first export that count answers, and the first about whose rows it asks. */
  @Test
  void generatedExportsAgreeThroughAFolderAndThroughATopic() throws Exception {
    int seed = 0;
    for (boolean isAsked : List.of(false, true)) {
      Export export;
      List<String> rows;
      List<Object> options;
      Path file;
      DryRun count;
      do {
        export = Export.of(new Random(seed++));
        rows = export.rowsAround(LocalDate.now(ZoneId.systemDefault()));
        options =
            export.answers().stream()
                .limit(2)
                .<Object>map(option -> List.of(option.setting(), option.value()))
                .toList();
        file = folder.file("roster/a.csv", export.text(rows).replace('~', '\n'));
        count = DryRun.of("--employees", file, options);
      } while (count.questions().isEmpty() == isAsked);
      String topic = broker.topic("export-" + seed, 2);
      for (int at = 0; at < rows.size(); at++) {
        send("export-" + seed, at % 2, Export.json(export.header(), rows.get(at)));
      }
      for (Object feed : List.of(file.getParent(), topic)) {
        try (Watching watch = new Watching("--employees", feed, options, "-p", 2)) {
          if (isAsked) {
            String label = count.questions().get(0).cause().label();
            Await.until(() -> assertThat(watch.err()).contains(label));
          } else {
            watch.awaitCounts(count.outcome().orElseThrow().counts());
          }
        }
      }
    }
  }

  @Test
  void whatAnEarlierRunReadInAnotherPartitionIsPutInDoubt() throws Exception {
    List<Object> job = List.of("--employees", broker.topic("flags", 2), "-p", 2);
    String record = "{\"id\":%s,\"dept\":\"A\",\"start_date\":\"25/03/2019\",\"hr_flag\":\"%s\"}";
    send("flags", 0, record.formatted(1, "Z9"));
    String savepoint;
    try (Watching watch = new Watching(job)) {
      watch.awaitCounts(Map.of("A", 1L));
      savepoint = watch.stop(root);
      assertThat(watch.err()).isEmpty();
    }
    send("flags", 1, record.formatted(2, "Active"));

    try (Watching watch = new Watching(job, "-D", "execution.state-recovery.path=" + savepoint)) {
      Await.until(
          () ->
              assertThat(watch.err())
                  .contains(ProblemKind.POSSIBLE_STATUS.label() + ": flags-0:0"));
    }
  }
}
