package io.headcount.batch;

import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Packs and unpacks the parts that few rows have: history, doubts and details, in that order. */
final class OptionalRowParts {

  private static final Status[] STATUSES = Status.values();
  private static final ProblemKind[] KINDS = ProblemKind.values();

  private final ByteReader in;

  OptionalRowParts(byte[] bytes, int from) {
    this.in = new ByteReader(bytes);
    in.at = from;
  }

  static byte[] write(
      @Nullable SettledRow settled, List<Doubt> doubts, @Nullable RowDetails details) {
    ByteWriter out = new ByteWriter();
    if (settled != null) {
      out.day(settled.stint().next());
      out.day(settled.stint().since());
      out.number(settled.stint().gap());
      write(settled.before(), out);
      write(settled.after(), out);
      out.number(settled.mainJobs().size());
      settled.mainJobs().forEach(main -> write(main, out));
    }
    if (!doubts.isEmpty()) {
      out.number(doubts.size());
      for (Doubt doubt : doubts) {
        out.number(doubt.kind().ordinal());
        Stream.of(doubt.detail(), doubt.answer()).forEach(out::text);
        write(doubt.other(), out);
        out.day(doubt.reach().first());
        out.day(doubt.reach().last());
      }
    }
    if (details != null) {
      Event event = details.event();
      out.number((details.voluntary() ? 1 : 0) | (event == null ? 0 : event.followsHire() ? 6 : 2));
      if (event != null) {
        out.number(event.code());
      }
      out.day(details.snapshot());
      out.number(details.cells().size());
      details.cells().forEach(out::text);
      out.number(details.leaverCells().size());
      details.leaverCells().forEach(out::text);
      RowOrdering.Version version = details.ordering().version();
      out.number(version == null ? 0 : version.isDeleted() ? 2 : 1);
      if (version != null) {
        out.day(version.from());
        out.day(version.to());
      }
      out.number(details.ordering().sequence());
      out.text(details.ordering().job());
      out.number(details.ordering().workingTime());
      out.day(details.ordering().firstHired());
    }
    return out.drain();
  }

  /** Adds the history to what the rest of the row says. */
  SettledRow history(SettledRow alone) {
    Stint own = alone.stint();
    Stint stint =
        new Stint(own.start(), own.end(), own.status(), in.day(), in.day(), (int) in.number());
    return new SettledRow(
        stint, alone.wanted(), alone.kind(), neighbour(), neighbour(), list(this::stint));
  }

  List<Doubt> doubts() {
    return list(
        () ->
            new Doubt(
                KINDS[(int) in.number()],
                in.text(),
                in.text(),
                stint(),
                new Span(in.day(), in.day())));
  }

  RowDetails details() {
    long bits = in.number();
    Event event = (bits & 2) == 0 ? null : Event.of(in.number()).followingHire((bits & 4) != 0);
    return new RowDetails(
        Amounts.NONE,
        (bits & 1) != 0,
        in.day(),
        event,
        list(in::text),
        list(in::text),
        new RowOrdering(version(), in.number(), in.text(), 0, 0, in.number(), in.day()));
  }

  private RowOrdering.@Nullable Version version() {
    long kind = in.number();
    return kind == 0 ? null : new RowOrdering.Version(in.day(), in.day(), kind == 2);
  }

  private static void write(SettledRow.@Nullable Neighbour neighbour, ByteWriter out) {
    out.number(
        neighbour == null ? 0 : 1 | (neighbour.wanted() ? 2 : 0) | (long) neighbour.changed() << 2);
    if (neighbour != null) {
      write(neighbour.stint(), out);
      out.text(neighbour.group());
    }
  }

  private static void write(Stint stint, ByteWriter out) {
    out.day(stint.start());
    out.day(stint.end());
    out.number(stint.status().ordinal());
    out.day(stint.next());
    out.day(stint.since());
    out.number(stint.gap());
  }

  private SettledRow.@Nullable Neighbour neighbour() {
    long bits = in.number();
    return bits == 0
        ? null
        : new SettledRow.Neighbour(stint(), (bits & 2) != 0, (int) (bits >> 2), in.text());
  }

  private Stint stint() {
    return new Stint(
        in.day(), in.day(), STATUSES[(int) in.number()], in.day(), in.day(), (int) in.number());
  }

  private <T> List<T> list(Supplier<T> item) {
    long count = in.number();
    return count == 0 ? List.of() : Stream.generate(item).limit(count).toList();
  }
}
