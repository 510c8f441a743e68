package io.headcount.batch;

import io.headcount.batch.bytes.Bins;
import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Amounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * What one group of a roster says of the people in one shard of ids on a day, for a comparison.
 *
 * @param side 0 for the first roster, and 1 for the second
 */
public record PersonStates(int shard, int side, String group, byte[] rows)
    implements ByShard.Batch {
  public static final TypeInformation<PersonStates> TYPE = Types.POJO(PersonStates.class);

  private static final Fate[] FATES = Fate.values();

  /** Packs the rows of one group after another. */
  public static final class Packer {
    private final Bins bins;
    private final boolean withNames;
    private final ByteWriter row = new ByteWriter();
    private String group = "";

    /** Only {@code withNames} do rows keep their ids, positions and cells. */
    public Packer(int side, int shards, boolean withNames, Consumer<PersonStates> out) {
      this.withNames = withNames;
      this.bins =
          new Bins(
              shards,
              ShardPacker.batchBytes(shards),
              (rows, shard) -> out.accept(new PersonStates(shard, side, group, rows)));
    }

    /** Takes the row that speaks for a person, and their second jobs. */
    public void add(EmployeeRow employee, Fate fate, Amounts amounts) {
      group = employee.group();
      row.number(employee.keyTo - employee.keyFrom);
      row.copy(employee.in.bytes, employee.keyFrom, employee.keyTo - employee.keyFrom);
      row.number(fate.ordinal() << 1 | (withNames ? 1 : 0));
      row.numbers(amounts.values());
      if (withNames) {
        row.text(employee.id());
        row.position(employee.position());
        row.number(employee.details().cells().size());
        employee.details().cells().forEach(row::text);
      }
      row.drainTo(bins, employee.keyHash());
    }

    public void endGroup() {
      bins.flush();
    }
  }

  /** A row within a batch. It moves from row to row. */
  public static final class State {
    public final PersonStates batch;

    public Fate fate = Fate.COUNTED;

    public String id = "";
    public long position;
    public List<String> cells = List.of();

    private final ByteReader in;
    private int from;
    private int amountsFrom;
    private int keyFrom;
    private int keyTo;

    private State(PersonStates batch, int at) {
      this.batch = batch;
      this.in = new ByteReader(batch.rows());
      in.at = at;
    }

    public Amounts amounts() {
      return new Amounts(in.numbersAt(amountsFrom));
    }

    private boolean next() {
      if (!in.hasMore()) {
        return false;
      }
      from = in.at;
      keyFrom = in.skipText();
      keyTo = in.at;
      int flags = (int) in.number();
      fate = FATES[flags >> 1];
      amountsFrom = in.skipNumbers();
      if ((flags & 1) != 0) {
        id = in.text();
        position = in.position();
        cells = Stream.generate(in::text).limit(in.number()).toList();
      }
      return true;
    }
  }

  /** Brings the rows of each id together. */
  public static final class Matcher {
    private final RowsById rows = new RowsById();
    private final List<State> person = new ArrayList<>();

    /** Takes all batches of a shard. The list that it hands on is used again. */
    public void forEachPerson(List<PersonStates> shard, Consumer<List<State>> action) {
      for (int batch = 0; batch < shard.size(); batch++) {
        for (State row = new State(shard.get(batch), 0); row.next(); ) {
          rows.add(row.in.bytes, row.keyFrom, row.keyTo, (long) batch << 32 | row.from);
        }
      }
      rows.drain(
          latest -> {
            person.clear();
            for (int at = latest; at != RowsById.NONE; at = rows.before(at)) {
              State row =
                  new State(shard.get((int) (rows.addressOf(at) >>> 32)), (int) rows.addressOf(at));
              row.next();
              person.add(row);
            }
            action.accept(person);
          });
    }
  }
}
