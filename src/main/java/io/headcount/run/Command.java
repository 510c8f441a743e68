package io.headcount.run;

import io.headcount.rules.Setting;
import io.headcount.rules.Setting.Topic;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** What a run can be asked to do, and the topics of the settings that each takes. */
@SuppressWarnings("ImmutableEnumChecker") // Its sets and functions are immutable.
public enum Command {
  COUNT(
      CountRun::new,
      wholeRoster(Topic.DAY, Topic.COUNT, Topic.PLAN, Topic.MEASURES, Topic.SHARING)),
  TREND(TrendRun::new, wholeRoster(Topic.TREND, Topic.PLAN, Topic.MEASURES, Topic.SHARING)),
  COMPARE(CompareRun::new, wholeRoster(Topic.COMPARE, Topic.DAY)),
  INSPECT(InspectRun::new, Set.of(Topic.INPUT, Topic.DAY, Topic.READING)),
  WATCH(WatchRun::new, Set.of(Topic.WATCH, Topic.GROUPS, Topic.READING, Topic.CODE, Topic.FLINK)),
  EXAMPLE(ExampleRun::new, Set.of(Topic.EXAMPLE, Topic.OUTPUT, Topic.FLINK));

  private final Function<Settings, Run> run;
  private final Set<Topic> topics;

  Command(Function<Settings, Run> run, Set<Topic> topics) {
    this.run = run;
    this.topics = topics;
  }

  /**
   * A run that has not begun yet.
   *
   * @throws UsageError if the settings lack what the command needs
   */
  public Run with(Settings settings) {
    UsageError.require(
        !takes(Topic.BATCH) || settings.has(Setting.EMPLOYEES),
        "Name the roster, as in: " + this + " staff.csv");
    return run.apply(settings);
  }

  public boolean takes(Topic topic) {
    return topics.contains(topic);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The topics of every command that counts a whole roster, and some more. */
  private static Set<Topic> wholeRoster(Topic... own) {
    Set<Topic> all = EnumSet.of(Topic.INPUT, own);
    all.addAll(Set.of(Topic.GROUPS, Topic.BATCH, Topic.CHECKS, Topic.OUTPUT, Topic.READING));
    all.addAll(Set.of(Topic.CODE, Topic.SQL, Topic.FLINK));
    return all;
  }
}
