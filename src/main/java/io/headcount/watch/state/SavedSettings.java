package io.headcount.watch.state;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.Failures;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.FunctionInitializationContext;

/** Keeps the settings with an operator's state, and refuses to resume under others. */
public final class SavedSettings {

  public static final Option REPLACE = Setting.DUPLICATES.to(Duplicates.REPLACE.toString());
  public static final Option LATEST = Setting.DUPLICATES.to(Duplicates.LATEST.toString());
  public static final Option SNAPSHOTS = Setting.SNAPSHOTS.to(ReadOptions.BY_NAMES);

  private static final ListStateDescriptor<Tuple2<String, String>> STORED =
      new ListStateDescriptor<>("settings", Types.TUPLE(Types.STRING, Types.STRING));

  /** The prefix of the stored keys that are notes on the state, and not options. */
  private static final String NOTE = "#";

  private static final String FIRST_FORMAT = NOTE + "first format";
  private static final String RULED_OUT = NOTE + "ruled out ";
  private static final String NEW_LIST = NOTE + "new retired list";
  private static final String MATCHED = NOTE + "retire id matched";

  private final ListState<Tuple2<String, String>> state;
  private final Map<String, String> options;
  private final Map<String, String> notes = new TreeMap<>();
  private final boolean hasChosen;

  /** Union state gives every subtask all copies, at any parallelism. */
  public SavedSettings(Map<String, String> current, FunctionInitializationContext context)
      throws Exception {
    state = context.getOperatorStateStore().getUnionListState(STORED);
    options = new TreeMap<>(current);
    Map<String, String> stored = new TreeMap<>();
    for (Tuple2<String, String> setting : state.get()) {
      (setting.f0.startsWith(NOTE) ? notes : stored).put(setting.f0, setting.f1);
    }
    if (notes.putIfAbsent(FIRST_FORMAT, context.isRestored() ? "1" : "2") == null) {
      // Format 1 took TYPE!=X, and the like, for TYPE=X, and knew only one reading of a feed.
      stored.replaceAll(
          (option, value) ->
              option.matches("--only|--left-when") ? value.replaceAll("[!<>]=", "=") : value);
      stored.put(LATEST.setting().toString(), LATEST.value());
    }
    if (beganInFormatOne()) {
      options.putIfAbsent(LATEST.setting().toString(), LATEST.value());
    }
    if (!stored.containsKey(Setting.RETIRED.toString())) {
      notes.put(NEW_LIST, "");
    }
    hasChosen = chooses(options);
    if (context.isRestored()) {
      compareWith(stored);
    }
  }

  /** Whether it is settled if rows add up, replace each other or come as snapshots. */
  public boolean hasChosen() {
    return hasChosen;
  }

  public boolean beganInFormatOne() {
    return "1".equals(notes.get(FIRST_FORMAT));
  }

  /**
   * Bars a later resume with this option, under which some stored row would have been read
   * otherwise.
   */
  public void ruleOut(Option choice) {
    notes.put(choice.equals(REPLACE) ? RULED_OUT + "replace" : RULED_OUT + "names", "");
  }

  /** Whether no retire id has met a row yet. False if the state predates the noting of matches. */
  public boolean awaitsAMatch() {
    return notes.containsKey(NEW_LIST) && !notes.containsKey(MATCHED);
  }

  public void noteMatch() {
    notes.put(MATCHED, "");
  }

  public void save() throws Exception {
    state.update(
        Stream.concat(options.entrySet().stream(), notes.entrySet().stream())
            .map(setting -> Tuple2.of(setting.getKey(), setting.getValue()))
            .toList());
  }

  private static boolean chooses(Map<String, String> settings) {
    return settings.containsKey(Setting.DUPLICATES.toString())
        || settings.containsKey(Setting.SNAPSHOTS.toString());
  }

  /**
   * A retired list may be added, as may a first choice of reading that is not ruled out. Concurrent
   * jobs would move people whom the state has counted already.
   */
  private boolean mayBeAdded(String option, Map<String, String> stored) {
    return !stored.containsKey(option)
        && (option.equals(Setting.RETIRED.toString())
            || (chooses(Map.of(option, ""))
                && !Duplicates.JOBS.toString().equals(options.get(option))
                && !chooses(stored)
                && !notes.containsKey(RULED_OUT + options.get(option))));
  }

  private void compareWith(Map<String, String> stored) {
    Set<String> names = new TreeSet<>(stored.keySet());
    names.addAll(options.keySet());
    StringBuilder changes = new StringBuilder();
    for (String option : names) {
      if (!Objects.equals(stored.get(option), options.get(option)) && !mayBeAdded(option, stored)) {
        String was = stored.getOrDefault(option, "not given");
        String now = options.getOrDefault(option, "not given");
        changes.append("  " + option + " was " + was + ", and is now " + now + "\n");
      }
    }
    if (!changes.isEmpty()) {
      throw Failures.withoutRestart(
          new Refusal(
              "The saved state was made with other options, so resuming it would miscount.\n%sGive the same options as before, or start afresh with another %s folder and no savepoint."
                  .formatted(changes, Setting.STATE)));
    }
  }
}
