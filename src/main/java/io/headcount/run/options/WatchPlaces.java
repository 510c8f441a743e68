package io.headcount.run.options;

import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.runtime.files.FilePaths;
import io.headcount.watch.feed.Feed;
import io.headcount.watch.folder.FolderFeed;
import io.headcount.watch.kafka.ClientSettings;
import io.headcount.watch.kafka.Topic;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options that say where {@code watch} reads and writes. */
public final class WatchPlaces {

  /** The inputs, and the topics to write to, if any. */
  public record Opened(Map<Role, Feed> feeds, @Nullable Topic counts, @Nullable Topic problems) {}

  public final String employees;
  public final @Nullable String problems;
  public final @Nullable String state;
  private final @Nullable String retired;
  private final @Nullable String output;
  private final @Nullable String kafkaProperties;
  private final boolean topicsAreWhole;
  private ClientSettings kafka = ClientSettings.NONE;

  public WatchPlaces(Settings settings) {
    if (settings.all(Setting.EMPLOYEES).size() != 1) {
      throw new UsageError("Name one folder or topic, as in: watch roster");
    }
    this.employees = settings.text(Setting.EMPLOYEES).orElseThrow();
    this.retired = settings.text(Setting.RETIRED).orElse(null);
    this.output = settings.text(Setting.OUTPUT).orElse(null);
    this.problems = settings.text(Setting.PROBLEMS).orElse(null);
    this.state = settings.text(Setting.STATE).orElse(null);
    this.kafkaProperties = settings.text(Setting.KAFKA_PROPERTIES).orElse(null);
    this.topicsAreWhole = settings.has(Setting.TOPICS_ARE_WHOLE);
  }

  public String redact(String message) {
    return kafka.redact(message);
  }

  /** With {@code askBrokers}, a topic that cannot be used is refused at once. */
  public Opened open(boolean askBrokers, @Nullable String departments)
      throws IOException, InterruptedException {
    kafka = kafkaProperties == null ? ClientSettings.NONE : ClientSettings.read(kafkaProperties);
    Topic counts = output == null ? null : topic("--output", output, askBrokers, false);
    Topic problemTopic =
        problems != null && Topic.isMeantBy(problems)
            ? topic("--problems", problems, askBrokers, false)
            : null;
    Map<Role, Feed> feeds = new EnumMap<>(Role.class);
    feeds.put(Role.ROSTER, feed("--employees", employees, askBrokers));
    if (retired != null) {
      feeds.put(Role.RETIRED, feed("--retired", retired, askBrokers));
    }
    checkApart(departments);
    return new Opened(feeds, counts, problemTopic);
  }

  private Feed feed(String option, String source, boolean askBrokers)
      throws IOException, InterruptedException {
    return Topic.isMeantBy(source)
        ? topic(option, source, askBrokers, true)
        : FolderFeed.at(source);
  }

  private Topic topic(String option, String address, boolean askBrokers, boolean mustExist)
      throws InterruptedException {
    String usage = " must read kafka://HOST:PORT/TOPIC. A login belongs in --kafka-properties.";
    Topic topic =
        Topic.parse(address, kafka, topicsAreWhole)
            .orElseThrow(() -> new UsageError(option + usage));

    if (askBrokers) {
      topic.check(mustExist);
    }
    return topic;
  }

  /** Nothing that the job writes may come back to it as input. */
  private void checkApart(@Nullable String departments) throws IOException {
    List<String> all = given(employees, retired, output, problems);
    List<String> folders =
        given(employees, retired).stream().filter(source -> !Topic.isMeantBy(source)).toList();
    boolean nested =
        folders.size() == 2
            && (OutputFiles.covers(folders.get(0), folders.get(1))
                || OutputFiles.covers(folders.get(1), folders.get(0)));
    UsageError.require(
        !nested && Set.copyOf(all).size() == all.size(),
        "--employees, --retired, --output and --problems must be separate places.");
    for (String folder : folders) {
      if (state != null && OutputFiles.covers(folder, state)) {
        throw new UsageError("--state must lie outside the watched folders.");
      }
    }
    if (problems != null && !Topic.isMeantBy(problems)) {
      UsageError.require(
          FilePaths.local(FilePaths.resolve(problems)).isPresent(),
          "watch adds to --problems as it goes, so that must be a local file or a topic.");
      Stream<String> inputs =
          Stream.concat(folders.stream(), given(kafkaProperties, departments).stream());
      OutputFiles.check(Setting.PROBLEMS.to(problems), inputs.toList(), true);
    }
  }

  private static List<String> given(@Nullable String... values) {
    return Stream.of(values).filter(Objects::nonNull).toList();
  }
}
