package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Row;
import io.headcount.rules.settings.Settings;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Mark;
import io.headcount.watch.TestSettings;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.capture.UnchangedValues;
import io.headcount.watch.feed.Arrival;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.types.Either;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {

  private static List<Either<Arrival, ProblemLine>> read(String... values) {
    return read(TestSettings.of(null), values);
  }

  private static List<Either<Arrival, ProblemLine>> read(WatchSettings settings, String... values) {
    RecordReader reader = new RecordReader(Role.ROSTER, settings);
    reader.open(null);
    List<Either<Arrival, ProblemLine>> out = new ArrayList<>();
    for (String value : values) {
      reader.deserialize(
          new ConsumerRecord<>("t", 0, 1, new byte[] {1}, value.replace('\'', '"').getBytes(UTF_8)),
          new ListCollector<>(out));
    }
    out.removeIf(item -> item.isLeft() && item.left().mark() != null);
    return out;
  }

  private static Row row(String value) {
    return read(value).get(0).left().entry().row();
  }

  private static String problem(String value) {
    return read(value).get(0).right().what();
  }

  private static WatchSettings with(Option option) {
    return WatchSettings.of(
        new ReadOptions(Settings.NONE.with(option), LocalDate.of(2024, 6, 1), Breakdown.NONE, true),
        List.of(),
        ZoneOffset.UTC,
        false);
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

  @ParameterizedTest
  @CsvSource({"\"E000\",1264948", "\"1234\",-2658824", "1234,1234", "\"AQ==\",1"})
  void aDecimalIsBase64IfItIsInQuotes(String written, String id) {
    String schema =
        "{'fields':[{'field':'id','name':'org.apache.kafka.connect.data.Decimal','parameters':{'scale':'0'}}]}";
    assertThat(row("{'schema':" + schema + ",'payload':{'id':" + written + ",'dept':'A'}}").id())
        .isEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"AQ==", "aQ==", "AQA=", "AYag"})
  void anIdInBase64IsRefusedUnlessIdsAreExact(String id) {
    String record = "{'op':'c','after':{'id':'" + id + "','dept':'A'}}";
    assertThat(problem(record)).contains("decimal.handling.mode=string");
    assertThat(read(with(Setting.EXACT_IDS.bare()), record).get(0).left().entry().row().id())
        .isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({"Timestamp,1209600000", "MicroTimestamp,1209600000000", "Timestamp,1209612345"})
  void aSchemaTellsTheUnitOfATimeInEarly1970(String type, long time) {
    String schema = "{'fields':[{'field':'start_date','name':'io.debezium.time." + type + "'}]}";
    assertThat(
            row("{'schema':" + schema + ",'payload':{'id':1,'dept':'A','start_date':" + time + "}}")
                .start())
        .isEqualTo(14);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDefaultThatMayStandForNullIsReportedOnceAndItsRowsCount(boolean isEnvelope) {
    String fields = "[{'field':'dept','optional':true,'default':'Sales'}]";
    String row = "{'id':1,'dept':'Sales'}";
    String record =
        isEnvelope
            ? withSchema(
                "[{'field':'after','fields':" + fields + "}]", "{'op':'c','after':" + row + "}")
            : withSchema(fields, row);

    assertThat(said(record, record))
        .containsExactly("default that may stand for NULL", "ROW", "ROW");
    assertThat(problem(record)).contains("\"dept\"", "replace.null.with.default=false");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'field':'notes','optional':true,'default':'none'",
        "'field':'dept','optional':false,'default':'Sales'",
        "'field':'dept','optional':true,'default':''",
        "'field':'dept','optional':true,'default':null",
        "'field':'dept','optional':true"
      })
  void aDefaultThatCanChangeNoCountIsNoProblem(String field) {
    assertThat(said(withSchema("[{" + field + "}]", "{'id':1,'dept':'Sales','notes':'none'}")))
        .containsExactly("ROW");
  }

  private static String withSchema(String fields, String payload) {
    return "{'schema':{'fields':" + fields + "},'payload':" + payload + "}";
  }

  @Test
  void withNoSchemaAMidnightOfEarly1970IsAProblem() {
    assertThat(problem("{'op':'c','after':{'id':1,'dept':'A','start_date':1209600000}}"))
        .contains("1209600000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1177200000", "{'$numberLong': '1177200000'}"})
  void aDateOfMongoDbIsAnInstantInMilliseconds(String lateOnTheFourteenth) {
    String document =
        "{'id': 1, 'dept': 'A', 'start_date': {'$date': " + lateOnTheFourteenth + "}}";
    String record = "{'op':'c','after':'" + document.replace("'", "\\'") + "'}";
    assertThat(
            read(with(Setting.TIME_ZONE.to("Asia/Seoul")), record)
                .get(0)
                .left()
                .entry()
                .row()
                .start())
        .isEqualTo(14);
  }

  @Test
  void aRecordThatCannotBeReadNamesTheSettingToChange() {
    assertThat(problem("\0\0\0\0\7{'id':1}")).contains("Schema Registry", "JsonConverter");
    assertThat(problem("{'op':'u','before':null,'after':null,'updateDescription':{}}"))
        .contains("capture.mode=change_streams_update_full");
  }

  @Test
  void anUnchangedValueIsNeverReadAsItself() {
    String after = "'after':{'id':1,'dept':'%s','status':'%s','notes':'?'}}";
    String update =
        ("{'op':'u','before':{'dept':'A'}," + after).replace("?", UnchangedValues.VALUE);
    assertThat(row(update.formatted(UnchangedValues.VALUE, "Active")).group()).isEqualTo("A");
    assertThat(problem(update.formatted("A", UnchangedValues.VALUE)))
        .contains("\"status\"", "REPLICA IDENTITY");
  }

  @Test
  void fromSqlServerItIsAnUnchangedNull() {
    String update =
        "{'op':'u','source':{'connector':'sqlserver'},'after':{'id':1,'dept':'?','status':'Terminated'}}";

    Row leaver = row(update.replace("?", UnchangedValues.VALUE));

    assertThat(leaver.group()).isEmpty();
    assertThat(leaver.status()).isEqualTo(Status.GONE);
  }

  @ParameterizedTest
  @CsvSource({"dept,department", "department,dept", "dept,org_unit", "dept_code,dept_name"})
  void norIsOneInAColumnThatWasChosenByItsValues(String code, String name) {
    String update = "{'op':'u','after':{'id':%d,'" + code + "':%d,'" + name + "':'%s'}}";
    List<Either<Arrival, ProblemLine>> read =
        read(
            update.formatted(1, 10, "Sales"),
            update.formatted(2, 10, "Sales"),
            update.formatted(3, 20, "Legal"),
            update.formatted(4, 30, UnchangedValues.VALUE));
    assertThat(read.get(read.size() - 1).left().clue()).isEqualTo(FeedClue.UNCHANGED_GROUP);
  }

  @ParameterizedTest
  @CsvSource({
    "c,first,SNAPSHOT_BEGINS",
    "c,true,IN_SNAPSHOT",
    "c,last,SNAPSHOT_ENDS",
    "c,false,CHANGE",
    "c,'',CHANGE",
    "r,'',IN_SNAPSHOT",
    "u,last,CHANGE"
  })
  void aSnapshotMayComeAsInserts(String op, String snapshot, Mark.Kind kind) {
    assertThat(CaptureSource.ofEnvelope(Map.of("op", op, "source.snapshot", snapshot)).kind())
        .isEqualTo(kind);
  }
}
