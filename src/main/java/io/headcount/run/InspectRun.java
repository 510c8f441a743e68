package io.headcount.run;

import static java.util.stream.Collectors.joining;

import io.headcount.analysis.count.Count;
import io.headcount.read.discovery.FoundInput;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.run.input.Reading;
import io.headcount.run.input.Roster;
import io.headcount.run.options.Viewer;
import io.headcount.run.trial.Inspection;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.engine.Engine;
import java.io.IOException;
import java.util.Optional;

/** Says how an input is read. It starts no Flink. */
final class InspectRun extends Run {

  InspectRun(Settings settings) {
    super(settings.without(Setting.FULL_TIME));
  }

  @Override
  Outcome execute(Engine engine, Viewer viewer) throws IOException {
    UsageError.require(
        Reading.paths(settings).findAny().isPresent()
            && Reading.paths(settings).noneMatch(FoundInput::isTable),
        "inspect takes a file, a folder or a glob, as in: inspect staff.csv");
    return new Outcome.Done(
        Inspection.of(trial()).stream()
            .map(line -> Text.printable(line) + "\n")
            .collect(joining()));
  }

  @Override
  Optional<Trial> trialFor(Question question) {
    return Optional.of(trial());
  }

  private Trial trial() {
    return new Trial(
        new Roster(settings, today, FoundInput::of),
        new Count(settings.date(Setting.AS_OF).orElse(today), Breakdown.NONE));
  }
}
