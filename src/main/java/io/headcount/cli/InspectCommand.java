package io.headcount.cli;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Question;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.run.trial.Inspection;
import io.headcount.run.trial.Trial;
import io.headcount.runtime.Terminal;
import io.headcount.sql.TableInput;
import java.io.IOException;
import java.util.Optional;

/** Shows how an input is read. It starts no Flink. */
record InspectCommand(Settings settings) implements Command {
  @Override
  public void run(Terminal terminal) throws IOException {
    if (Reading.paths(settings).findAny().isEmpty()
        || Reading.paths(settings).anyMatch(TableInput::isOne)) {
      throw new UsageError("inspect takes a file, a folder or a glob, as in: inspect staff.csv");
    }
    Inspection.of(options()).forEach(line -> terminal.out().println(Text.printable(line)));
  }

  @Override
  public Optional<Trial> trial(Question question) {
    ReadOptions options = options();
    return Optional.of(
        new Trial(options, options.today(), Span.of(options.today(), options.today())));
  }

  private ReadOptions options() {
    return Reading.options(
        settings.keeping(option -> option.setting() != Setting.FULL_TIME), false);
  }
}
