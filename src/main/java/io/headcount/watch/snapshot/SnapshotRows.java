package io.headcount.watch.snapshot;

import io.headcount.rules.row.Row;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.person.Person;
import io.headcount.watch.person.PersonFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.jspecify.annotations.Nullable;

/** One person's rows in all dated files. Files that say the same of them share one copy. */
final class SnapshotRows {

  /** How savepoints hold them: the files' numbers as bits, and the rows in {@link PersonFormat}. */
  static final TypeInformation<Tuple2<byte[], byte[]>> ONE =
      Types.TUPLE(
          PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO,
          PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO);

  static final TypeInformation<List<Tuple2<byte[], byte[]>>> TYPE = Types.LIST(ONE);

  /** A version of a file, by the number that it was given. */
  record DatedFile(int number, String name, int day) {}

  private record Listing(BitSet files, List<Entry> rows) {}

  private final List<Listing> all = new ArrayList<>();

  SnapshotRows(@Nullable List<Tuple2<byte[], byte[]>> stored) throws IOException {
    for (int at = 0; stored != null && at < stored.size(); at++) {
      all.add(
          new Listing(
              BitSet.valueOf(stored.get(at).f0), PersonFormat.read(stored.get(at).f1).entries()));
    }
  }

  List<Tuple2<byte[], byte[]>> stored() throws IOException {
    List<Tuple2<byte[], byte[]>> stored = new ArrayList<>(all.size());
    for (Listing listing : all) {
      stored.add(
          Tuple2.of(
              listing.files().toByteArray(),
              PersonFormat.write(Person.of(listing.rows(), List.of()))));
    }
    return stored;
  }

  /** One row of a file, to be stored after the others. */
  static Tuple2<byte[], byte[]> further(Entry row, int file) throws IOException {
    BitSet files = new BitSet();
    files.set(file);
    return Tuple2.of(files.toByteArray(), PersonFormat.write(Person.of(List.of(row), List.of())));
  }

  void add(Entry row, int file) {
    List<Entry> rows = in(file);
    rows.add(row);
    BitSet files = new BitSet();
    files.set(file);
    all.forEach(listing -> listing.files().clear(file));
    all.stream()
        .filter(listing -> sayTheSame(listing.rows(), rows))
        .forEach(listing -> files.or(listing.files()));
    all.removeIf(listing -> listing.files().isEmpty() || listing.files().intersects(files));
    all.add(new Listing(files, rows));
  }

  List<Entry> in(int file) {
    List<Entry> rows = new ArrayList<>(1);
    for (Listing listing : all) {
      if (listing.files().get(file)) {
        rows.addAll(listing.rows());
      }
    }
    return rows;
  }

  /**
   * What the snapshots say. A past one that says the same as both of its neighbours decides
   * nothing, and is left out.
   *
   * @param byDay the files of each snapshot, in time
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
