package io.headcount.watch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.StreamSupport;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Holds the rows of files with dates in their names. When a snapshot has been read to its end, it
 * tells everybody in its share of the ids what all snapshots now say, also those who are missing.
 *
 * <p>While no option has said whether the files are snapshots, it holds the rows and also passes
 * them on, so that the state suits either answer.
 */
final class TakeSnapshots extends KeyedProcessFunction<String, Tuple2<String, Arrival>, Fact> {

  private static final long LOOK_AGAIN_MILLIS = 1000;

  private final WatchSettings settings;
  private final Set<String> reportedAsPart = new HashSet<>();
  private transient MapState<String, List<Tuple2<byte[], byte[]>>> people;

  /** By name and version. */
  private transient MapState<Tuple2<String, Long>, Integer> numbers;

  /** By name, the number and the day of the last version that was read to its end. */
  private transient MapState<String, Tuple2<Integer, Integer>> whole;

  TakeSnapshots(WatchSettings settings) {
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    RuntimeContext runtime = getRuntimeContext();
    people = runtime.getMapState(new MapStateDescriptor<>("people", Types.STRING, Listings.TYPE));
    numbers =
        runtime.getMapState(
            new MapStateDescriptor<>("numbers", Types.TUPLE(Types.STRING, Types.LONG), Types.INT));
    whole =
        runtime.getMapState(
            new MapStateDescriptor<>("whole", Types.STRING, Types.TUPLE(Types.INT, Types.INT)));
  }

  @Override
  public void processElement(Tuple2<String, Arrival> keyed, Context context, Collector<Fact> out)
      throws Exception {
    Entry entry = keyed.f1.entry();
    String file = entry.stamp().name();
    int number = numberOf(Tuple2.of(file, keyed.f1.version()));
    if (entry.kind() == Entry.Kind.END_OF_FILE) {
      whole.put(file, Tuple2.of(number, keyed.f1.day()));
      actOnChoice(context, out);
      return;
    }
    String person = settings.personOf(entry);
    Listings listings = new Listings(people.get(person));
    if (!settings.isSnapshots()) {
      out.collect(
          Fact.of(
              person,
              entry,
              isInAnother(listings, file) ? FeedClue.IN_TWO_DATED_FILES : FeedClue.IN_DATED_FILE));
    }
    if (entry.kind() == Entry.Kind.ROW) {
      listings.add(entry, number);
      people.put(person, listings.stored());
    }
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Fact> out)
      throws Exception {
    actOnChoice(context, out);
  }

  /** While the choice is open, a timer carries it over to the run that makes it. */
  private void actOnChoice(Context context, Collector<Fact> out) throws Exception {
    if (settings.isSnapshots()) {
      tellEverybody(context, out);
    } else if (!settings.hasChosen()) {
      TimerService timers = context.timerService();
      timers.registerProcessingTimeTimer(
          (timers.currentProcessingTime() / LOOK_AGAIN_MILLIS + 1) * LOOK_AGAIN_MILLIS);
    }
  }

  private int numberOf(Tuple2<String, Long> version) throws Exception {
    if (!numbers.contains(version)) {
      numbers.put(version, (int) StreamSupport.stream(numbers.keys().spliterator(), false).count());
    }
    return numbers.get(version);
  }

  private boolean isInAnother(Listings listings, String file) throws Exception {
    if (listings.files().findAny().isPresent()) {
      for (Map.Entry<Tuple2<String, Long>, Integer> other : numbers.entries()) {
        if (!other.getKey().f0.equals(file) && !listings.in(other.getValue()).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private void tellEverybody(Context context, Collector<Fact> out) throws Exception {
    List<List<Listings.DatedFile>> byDay =
        List.copyOf(
            StreamSupport.stream(whole.entries().spliterator(), false)
                .map(
                    file ->
                        new Listings.DatedFile(
                            file.getValue().f0, file.getKey(), file.getValue().f1))
                .sorted(Comparator.comparing(Listings.DatedFile::name))
                .collect(groupingBy(Listings.DatedFile::day, TreeMap::new, toList()))
                .values());
    int today = settings.rulesAt(context.timerService().currentProcessingTime()).today();
    for (Map.Entry<String, List<Tuple2<byte[], byte[]>>> person : people.entries()) {
      Listings listings = new Listings(person.getValue());
      reportOverlap(byDay.get(byDay.size() - 1), listings, context);
      out.collect(
          new Fact(
              person.getKey(),
              PersonFormat.write(listings.inSnapshots(byDay, today)),
              FeedClue.NONE));
    }
  }

  /** Files of one day are parts of one list, as for a count. Parts do not share ids. */
  private void reportOverlap(List<Listings.DatedFile> parts, Listings listings, Context context) {
    parts.stream()
        .filter(part -> !listings.in(part.number()).isEmpty())
        .skip(1)
        .filter(part -> reportedAsPart.add(part.name()))
        .forEach(
            part ->
                context.output(
                    WatchPipeline.PROBLEMS,
                    WatchProblem.FILE_OVERLAPS.inFile(
                        part.name(),
                        "it shares ids with another file of its day, and whoever is in either counts. To replace a snapshot, overwrite its file.")));
  }
}
