package io.headcount.batch;

import io.headcount.batch.bytes.Bins;
import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Amounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * A batch for a comparison: the states on one day of the people of one group and one shard.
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

    /** Rows keep their ids, positions and cells only if {@code withNames} is set. */
    public Packer(int side, int shards, boolean withNames, Consumer<PersonStates> out) {
      this.withNames = withNames;
      ObjIntConsumer<byte[]> send =
          (rows, shard) -> out.accept(new PersonStates(shard, side, group, rows));
      this.bins = new Bins(shards, ShardPacker.batchBytes(shards), send);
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

  /** A cursor over the rows of a batch. */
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

    /** Takes all batches of a shard. The list that {@code action} gets is reused afterwards. */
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
