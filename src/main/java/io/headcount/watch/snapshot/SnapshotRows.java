package io.headcount.watch.snapshot;

import io.headcount.rules.row.Row;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.person.Person;
import io.headcount.watch.person.PersonFormat;
import io.headcount.watch.state.StateFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.jspecify.annotations.Nullable;

/** One person's rows in all dated files. Files that say the same of them share one copy. */
final class SnapshotRows {

  /** Savepoints hold this: the files' numbers as bits, and their rows in {@link PersonFormat}. */
  static final TypeInformation<Tuple2<byte[], byte[]>> ONE =
      Types.TUPLE(StateFormat.BYTES, StateFormat.BYTES);

  static final TypeInformation<List<Tuple2<byte[], byte[]>>> TYPE = Types.LIST(ONE);

  /** A version of a file, by the number that it was given. */
  record DatedFile(int number, String name, int day) {}

  /** Rows that each of these files has for the person. */
  private record Shared(BitSet files, List<Entry> rows) {
    Tuple2<byte[], byte[]> stored() throws IOException {
      return Tuple2.of(files.toByteArray(), PersonFormat.write(Person.of(rows, List.of())));
    }
  }

  private final List<Shared> all = new ArrayList<>();

  SnapshotRows(@Nullable List<Tuple2<byte[], byte[]>> stored) throws IOException {
    for (int at = 0; stored != null && at < stored.size(); at++) {
      List<Entry> rows = PersonFormat.read(stored.get(at).f1).entries();
      all.add(new Shared(BitSet.valueOf(stored.get(at).f0), rows));
    }
  }

  List<Tuple2<byte[], byte[]>> stored() throws IOException {
    List<Tuple2<byte[], byte[]>> stored = new ArrayList<>(all.size());
    for (Shared shared : all) {
      stored.add(shared.stored());
    }
    return stored;
  }

  /** One row of a file, to be stored after the others. */
  static Tuple2<byte[], byte[]> further(Entry row, int file) throws IOException {
    BitSet files = new BitSet();
    files.set(file);
    return new Shared(files, List.of(row)).stored();
  }

  void add(Entry row, int file) {
    List<Entry> rows = in(file);
    rows.add(row);
    BitSet files = new BitSet();
    files.set(file);
    all.forEach(shared -> shared.files().clear(file));
    all.stream()
        .filter(shared -> sayTheSame(shared.rows(), rows))
        .forEach(shared -> files.or(shared.files()));
    all.removeIf(shared -> shared.files().isEmpty() || shared.files().intersects(files));
    all.add(new Shared(files, rows));
  }

  List<Entry> in(int file) {
    List<Entry> rows = new ArrayList<>(1);
    for (Shared shared : all) {
      if (shared.files().get(file)) {
        rows.addAll(shared.rows());
      }
    }
    return rows;
  }

  /**
   * What the snapshots say of the person. A past one that says the same as both of its neighbours
   * decides nothing, and is left out.
   *
   * @param byDay the files of each snapshot, oldest first
   */
  Person inSnapshots(List<List<DatedFile>> byDay, int today) {
    List<List<Entry>> rows = byDay.stream().map(this::in).toList();
    List<Entry> entries = new ArrayList<>();
    List<Integer> days = new ArrayList<>();
    for (int at = 0; at < byDay.size(); at++) {
      if (at == 0
          || at + 1 == byDay.size()
          || byDay.get(at + 1).get(0).day() > today
          || !sayTheSame(rows.get(at), rows.get(at - 1))
          || !sayTheSame(rows.get(at), rows.get(at + 1))) {
        days.add(byDay.get(at).get(0).day());
        byDay.get(at).forEach(file -> in(file.number()).forEach(row -> entries.add(on(file, row))));
      }
    }
    return Person.of(entries, days);
  }

  private List<Entry> in(List<DatedFile> parts) {
    return parts.size() == 1
        ? in(parts.get(0).number())
        : parts.stream().flatMap(part -> in(part.number()).stream()).toList();
  }

  private static Entry on(DatedFile file, Entry entry) {
    Row row = entry.row();
    return Entry.of(
        row.with(row.group(), row.wanted(), row.details().onSnapshot(file.day())),
        new Stamp(0, file.name(), entry.stamp().line()));
  }

  private static boolean sayTheSame(List<Entry> rows, List<Entry> others) {
    return rows.size() == others.size()
        && IntStream.range(0, rows.size())
            .allMatch(at -> rows.get(at).row().equals(others.get(at).row()));
  }
}
