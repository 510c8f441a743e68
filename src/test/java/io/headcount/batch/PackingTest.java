package io.headcount.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Status;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Positions;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.junit.jupiter.api.Test;

class PackingTest {

  @Test
  void everyPartOfARowSurvivesPacking() {
    List<Row> rows =
        List.of(
            new Row(
                "E1",
                "",
                Stint.of(Days.ALWAYS, Days.FOREVER, Status.UNSTATED),
                true,
                false,
                false,
                false,
                RowDetails.NONE,
                List.of(),
                2),
            new Row(
                "007",
                "인사팀".repeat(100),
                Stint.of(-20_000, 30_000, Status.GONE),
                false,
                true,
                true,
                true,
                new RowDetails(
                    new Amounts(new long[] {Amounts.UNSTATED, 0, -250}),
                    true,
                    19_000,
                    new Event(true, true, true, Event.bit(1), Event.bit(40)),
                    List.of("김", ""),
                    List.of("", "x"),
                    new RowOrdering(new RowOrdering.Version(-3, 4, true), 1L << 40, "E1-2", -7, 9)),
                List.of(
                    new Doubt(
                        ProblemKind.POSSIBLE_END,
                        "일자",
                        "a\nb",
                        new Stint(-5, 7, Status.PRESENT, 9, -6))),
                Positions.of(Positions.FIRST_UNORDERED_INPUT + 3, 1L << 39)));
    List<RosterShard> blocks = new ArrayList<>();
    ShardPacker packer = new ShardPacker(1, false, blocks::add);
    rows.forEach(packer);
    packer.flush();

    List<Row> unpacked = new ArrayList<>();
    for (EmployeeRow cursor = new EmployeeRow(blocks.get(0).rows()); cursor.next(); ) {
      unpacked.add(cursor.row());
    }
    assertThat(unpacked).isEqualTo(rows);
  }

  @Test
  void theRetiredListKeepsEveryDateAndTheFirstLineThroughSerialization() throws IOException {
    RetiredList list = new RetiredList();
    list.addAll(
        RetirePacker.alone(new RetireRow("7.0", 20, false, false, 9), false), Duplicates.REFUSE);
    list.addAll(
        RetirePacker.alone(new RetireRow("007", 10, true, false, 4), false), Duplicates.REFUSE);
    assertThat(list.takeRepeats()).containsExactly(9);

    TypeSerializer<RetiredList> serializer = RetiredList.TYPE.createSerializer(null);
    DataOutputSerializer bytes = new DataOutputSerializer(64);
    serializer.serialize(serializer.copy(list), bytes);
    Employees seven =
        new Employees(
            "A", 1, ShardPacker.alone(Row.of("7", "A", Stint.NONE, true, 1), 1, false).rows());
    Retirement retirement =
        serializer
            .deserialize(new DataInputDeserializer(bytes.getCopyOfBuffer()))
            .among(seven)
            .retirementOf(seven.iterator().next());
    assertThat(retirement.days()).containsExactly(10, 20);
    assertThat(retirement.position()).isEqualTo(4);
  }

  @Test
  void theRowsOfManyGroupsAllComeOutUnderTheirOwn() {
    GroupPacker packer = new GroupPacker(ShardPacker.BATCH_BYTES);
    List<Employees> batches = new ArrayList<>();
    for (int id = 0; id < 30_000; id++) {
      Row row = Row.of("E" + id, "D" + id % 10_000, Stint.of(0, 9, Status.UNSTATED), true, id);
      packer.add(row, row.id(), SettledRow.alone(row), batches::add);
    }
    packer.flush(batches::add);
    List<Long> positions = new ArrayList<>();
    assertThat(batches)
        .allSatisfy(
            batch -> {
              List<String> groups = new ArrayList<>();
              batch.forEach(row -> groups.add("D" + row.position() % 10_000));
              assertThat(groups).hasSize(batch.wanted()).containsOnly(batch.group());
              batch.forEach(row -> positions.add(row.position()));
            });
    assertThat(positions).hasSize(30_000).doesNotHaveDuplicates();
  }

  @Test
  void eachRowOfABatchGetsItsOwnRetirement() {
    RetiredList list = new RetiredList();
    RetirePacker lines = new RetirePacker(false, ids -> list.addAll(ids, Duplicates.REFUSE));
    List<RosterShard> shards = new ArrayList<>();
    ShardPacker roster = new ShardPacker(1, false, shards::add);
    for (int id = 1; id <= 30_000; id++) {
      roster.accept(Row.of("" + id, "", Stint.of(0, 9, Status.UNSTATED), true, id));
      if (id % 3 == 0) {
        lines.accept(new RetireRow("00" + id, id, false, false, id));
      }
    }
    lines.flush();
    roster.flush();

    List<Long> found = new ArrayList<>();
    for (RosterShard shard : shards) {
      Employees batch = new Employees("", 0, shard.rows());
      Retirees retired = list.among(batch);
      for (EmployeeRow row : batch) {
        if (retired.retirementOf(row).isListed()) {
          assertThat(retired.retirementOf(row).days()).containsExactly((int) row.position());
          found.add(row.position());
        }
      }
    }
    assertThat(found).hasSize(10_000);
  }

  @Test
  void aLargeBatchOfRetireIdsIsCutIntoSmallOnesWithTheSameLines() {
    List<RetireIds> batches = new ArrayList<>();
    RetirePacker packer = new RetirePacker(false, batches::add);
    for (int line = 1; line <= 50_000; line++) {
      packer.accept(new RetireRow("E" + line, 0, false, false, line));
    }
    packer.flush();
    assertThat(batches).hasSize(1);

    List<RetireIds> pieces = new ArrayList<>();
    batches.get(0).cut(pieces::add);
    List<String> ids = new ArrayList<>();
    for (RetireIds piece : pieces) {
      assertThat(piece.ids().length).isLessThan(2 * ShardPacker.BATCH_BYTES);
      assertThat(piece.firstPosition()).isEqualTo(ids.size() + 1);
      for (RetireLine line = new RetireLine(piece.ids()); line.next(); ) {
        ids.add(line.id());
      }
    }
    assertThat(ids)
        .isEqualTo(IntStream.rangeClosed(1, 50_000).mapToObj(line -> "E" + line).toList());
  }

  @Test
  void aLargeBatchOfRetireIdsKeepsEachIdsFirstOrLastLine() {
    List<RetireIds> batches = new ArrayList<>();
    RetirePacker packer = new RetirePacker(false, batches::add);
    for (int line = 1; line <= 40_000; line++) {
      packer.accept(new RetireRow("E" + line % 20_000, line, false, false, line));
    }
    packer.flush();

    RetiredList adding = new RetiredList();
    RetiredList replacing = new RetiredList();
    batches.forEach(ids -> adding.addAll(ids, Duplicates.LATEST));
    batches.forEach(ids -> replacing.addAll(ids, Duplicates.REPLACE));
    assertThat(LongStream.of(adding.takeRepeats()).sorted().toArray())
        .isEqualTo(LongStream.rangeClosed(20_001, 40_000).toArray());
    assertThat(LongStream.of(replacing.takeRepeats()).sorted().toArray())
        .isEqualTo(LongStream.rangeClosed(1, 20_000).toArray());
  }
}
