package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Row;
import io.headcount.watch.Arrival;
import io.headcount.watch.TestSettings;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.types.Either;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {

  private static List<Either<Arrival, ProblemLine>> read(String... values) {
    RecordReader reader = new RecordReader(Role.ROSTER, TestSettings.of(null));
    reader.open(null);
    List<Either<Arrival, ProblemLine>> out = new ArrayList<>();
    for (String value : values) {
      reader.deserialize(
          new ConsumerRecord<>("t", 0, 1, new byte[] {1}, value.replace('\'', '"').getBytes(UTF_8)),
          new ListCollector<>(out));
    }
    return out;
  }

  private static List<String> said(String... values) {
    return read(values).stream()
        .map(item -> item.isLeft() ? item.left().entry().kind().toString() : item.right().kind())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hire", "Pay Change", "Transfer", "Termination"})
  void everyKindOfEventIsReadAsOneWithItsDate(String action) {
    Row row =
        read("{'id':1,'dept':null,'action':'" + action + "','event_date':18000}")
            .get(0)
            .left()
            .entry()
            .row();
    assertThat(row.details().isEvent()).isTrue();
    assertThat(row.start()).isEqualTo(18000);
  }

  @Test
  void aFlattenedRecordMaySayByItsOperationThatItIsDeleted() {
    assertThat(said("{'id':1,'dept':'A','__op':'d'}")).containsExactly("NOTHING");
    assertThat(said("{'id':1,'dept':'A','__op':'u'}")).containsExactly("ROW");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'Op':'D'", "'type':'delete'", "'metadata':{'operation':'delete'}"})
  void aDeletionInAnotherFormIsAProblemAndNoRow(String mark) {
    assertThat(said("{'id':1,'dept':'A'," + mark + "}")).containsExactly("record not read");
  }

  @Test
  void anUnknownEventInALogIsInDoubt() {
    String record = "{'id':1,'dept':'A','action':'%s','event_date':18000}";
    Row row =
        read(record.replace("%s", "Hire"), record.replace("%s", "Z9")).get(1).left().entry().row();

    assertThat(row.doubts()).extracting("kind").containsExactly(ProblemKind.UNCLEAR_STATUS);
  }

  @Test
  void aPostWhoseIdIsClearedLosesItsHolder() {
    assertThat(said("{'op':'u','after':{'id':null,'dept':'A'}}"))
        .containsExactly("no id", "NOTHING");
  }
}
