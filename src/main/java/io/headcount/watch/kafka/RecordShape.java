package io.headcount.watch.kafka;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.ArrivalReader;
import io.headcount.watch.feed.LateDoubts;
import io.headcount.watch.kafka.RecordShapes.OneRow;
import io.headcount.watch.kafka.RecordShapes.Sample;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Treats the records with the same JSON keys as one table, and keeps its current layout. */
final class RecordShape {
  private final List<String> keys;
  private final List<String> absent;
  private final Header header;
  private final ReadOptions options;
  private final WatchSettings settings;
  private final LateDoubts lateDoubts;
  private final Profile profile;
  private final Set<String> toldOfAbsent = new HashSet<>();

  /** The kept records with exactly these keys. {@link #verdicts} says how each was last read. */
  private final List<Sample> own = new ArrayList<>();

  private final List<LateDoubts.Verdict> verdicts = new ArrayList<>();

  /** A reader for the current layout, by partition. */
  private final Map<String, ArrivalReader> readers = new HashMap<>();

  private TableSource.SoFar table;
  private List<Integer> dates;
  private boolean mayBeStale;
  private boolean cellsReadOtherwise;

  RecordShape(
      List<String> keys,
      Collection<Sample> kept,
      Role role,
      WatchSettings settings,
      LateDoubts lateDoubts) {
    this.keys = keys;
    this.settings = settings;
    this.lateDoubts = lateDoubts;
    Header given = new Header(keys);
    this.options = settings.reading().withoutColumnsMissingFrom(given);
    this.absent = absentFrom(given, role, options);
    this.header = new Header(Stream.concat(keys.stream(), absent.stream()).toList());
    List<Sample> alike = kept.stream().filter(this::isAlike).toList();
    this.profile = Profile.soFar(header, role, alike.stream().map(this::cellsOf).toList());
    this.table = TableSource.SoFar.of("", profile, options);
    this.dates = datesOf(table);
    alike.stream().filter(sample -> sample.keys().equals(keys)).forEach(own::add);
    judgeTheRest();
  }

  /** Producers leave out a key whose value is null, so a column that was named may be absent. */
  private static List<String> absentFrom(Header keys, Role role, ReadOptions options) {
    Breakdown breakdown = role == Role.ROSTER ? options.breakdown() : Breakdown.NONE;
    return Stream.of(
            options.conditions(role).values().stream().flatMap(List::stream).map(Condition::column),
            breakdown.columns().stream().filter(name -> !breakdown.lookedUp().contains(name)),
            breakdown.measured().stream().map(Measure.Input::column))
        .flatMap(names -> names)
        .filter(name -> keys.named(name).isEmpty())
        .distinct()
        .toList();
  }

  private static List<Integer> datesOf(TableSource table) {
    return IntStream.range(0, table.layout().header().size())
        .filter(table.layout()::mayHoldDates)
        .boxed()
        .toList();
  }

  /** Adds a record with these keys to the profile. Returns true if it tells something new. */
  boolean see(Sample sample) {
    return see(absent.isEmpty() ? sample.cells() : cellsOf(sample));
  }

  private boolean see(Cells row) {
    Profile.News news = profile.see(row);
    mayBeStale |= news != Profile.News.NONE;
    cellsReadOtherwise |= news == Profile.News.CELLS;
    return news != Profile.News.NONE;
  }

  /** Learns from a kept record of any shape, unless the profile has seen it already. */
  void keep(Sample sample, boolean isSeen) {
    if (!isSeen && isAlike(sample)) {
      see(cellsOf(sample));
    }
    if (sample.keys().equals(keys)) {
      own.add(sample);
      mayBeStale = true;
    }
  }

  boolean readsOtherwise() {
    mayBeStale = mayBeStale && (cellsReadOtherwise || !revised().equals(table));
    return mayBeStale;
  }

  /** Updates the layout from the profile, and reports earlier records that now read otherwise. */
  void revise(Stamp now, Consumer<ProblemLine> problems) {
    if (readsOtherwise()) {
      table = revised();
      dates = datesOf(table);
      readers.clear();
      mayBeStale = false;
      cellsReadOtherwise = false;
      for (int at = 0; at < verdicts.size(); at++) {
        LateDoubts.Verdict then = verdicts.set(at, verdictOn(own.get(at)));
        if (own.get(at).precedes(now)) {
          lateDoubts.compare(then, verdicts.get(at), problems);
        }
      }
    }
    judgeTheRest();
  }

  /** Reads a record. Once a partition, it reports the keys that an option names and it lacks. */
  OneRow rowOf(Sample sample, Consumer<ProblemLine> problems) {
    if (!absent.isEmpty() && toldOfAbsent.add(sample.stamp().name())) {
      for (String key : absent) {
        String why = "this record, and others like it, have no " + Text.quote(key);
        problems.accept(WatchProblem.KEY_TAKEN_AS_EMPTY.at(sample.stamp(), why));
      }
    }
    return rowOf(sample);
  }

  private OneRow rowOf(Sample sample) {
    List<String> cells = new ArrayList<>(sample.cells().texts());
    absent.forEach(key -> cells.add(""));
    dates.forEach(at -> cells.set(at, EpochDates.asText(cells.get(at), sample.isCaptured())));
    return new OneRow(
        readers.computeIfAbsent(
            sample.stamp().name(),
            name -> new ArrivalReader(table.as(name, table.layout()), settings)),
        new TextCells(sample.stamp().line(), cells));
  }

  private TableSource.SoFar revised() {
    return TableSource.SoFar.of("", profile, options);
  }

  private void judgeTheRest() {
    own.subList(verdicts.size(), own.size()).forEach(sample -> verdicts.add(verdictOn(sample)));
  }

  private LateDoubts.Verdict verdictOn(Sample sample) {
    OneRow row = rowOf(sample);
    return lateDoubts.of(row.reader(), row.cells(), sample.stamp());
  }

  private boolean isAlike(Sample sample) {
    return sample.keys().equals(keys)
        || 2 * sample.keys().stream().filter(keys::contains).count()
            > Math.min(keys.size(), sample.keys().size());
  }

  private Cells cellsOf(Sample sample) {
    if (sample.keys().equals(header.names())) {
      return sample.cells();
    }
    Stream<Integer> columns = header.names().stream().map(sample.keys()::indexOf);
    List<String> cells = columns.map(at -> at < 0 ? "" : sample.cells().text(at)).toList();
    return new TextCells(sample.stamp().line(), cells);
  }
}
