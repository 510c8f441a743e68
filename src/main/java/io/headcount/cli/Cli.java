package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import io.headcount.run.Command;
import io.headcount.run.Version;
import io.headcount.runtime.engine.Engine;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.flink.FlinkVersion;
import org.apache.flink.client.program.ProgramParametrizationException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The command line. */
@CommandLine.Command(
    name = "headcount",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    versionProvider = Cli.Release.class,
    header = {
      "Says how many people are left in each department.",
      "",
      "Examples:",
      "  headcount count staff.xlsx",
      "  headcount trend staff.xlsx --output report.html",
      "  headcount compare hr.xlsx --against payroll.csv",
      ""
    },
    description = "COMMAND --help lists its options. With no command, it runs the example.",
    footer = "%n@FILE, in place of any options, reads them from that file.",
    modelTransformer = Cli.Verbs.class)
public final class Cli {
  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private Cli() {}

  /** Runs the process's command line, and ends as its way of running asks. */
  public static void main(String... args) {
    ProcessSettings.silenceLogs();
    // Another core can read the word lists while this one reads the command line.
    new Thread(() -> Words.ofName("employee id"), "headcount-read-words").start();
    if (Engine.ownsProcess()) {
      ProcessSettings.takeOverTemporaryFolder();
    }
    int status;
    try (Engine engine = Engine.ofProcess()) {
      status = run(Terminal.ofProcess(), engine, args);
    }
    if (Engine.ownsProcess()) {
      System.exit(status);
    } else if (status != DONE) {
      // The one failure that `flink run` reports without a stack trace.
      throw new ProgramParametrizationException("headcount gave no result.");
    }
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Terminal terminal, Engine engine, String... args) {
    CommandLine parser =
        new CommandLine(new Cli(), new Verbs(args))
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(terminal.out(), true, UTF_8));
    Invocation invocation = null;
    try {
      Engine.checkVersion(FlinkVersion.current().toString());
      CommandLine.ParseResult parsed =
          parser.parseArgs(Arguments.expanded(args).toArray(String[]::new));
      if (CommandLine.printHelpIfRequested(parsed)) {
        return DONE;
      }
      UsageError.require(parsed.hasSubcommand(), "Name a command.");
      Command command =
          Command.valueOf(parsed.subcommand().commandSpec().name().toUpperCase(Locale.ROOT));
      invocation =
          new Invocation(command, Syntax.settingsIn(parsed.subcommand()), terminal, engine);
      invocation.run();
      return DONE;
    } catch (ParameterException e) {
      return wrongUsage(terminal, ErrorText.ofUsage(e));
    } catch (UsageError e) {
      return wrongUsage(terminal, String.valueOf(e.getMessage()));
    } catch (Exception | OutOfMemoryError e) {
      terminal
          .err()
          .println(
              Text.printable(
                  invocation == null
                      ? ErrorText.ofFailure(e, Settings.NONE, engine)
                      : invocation.explain(e),
                  "\n\t"));
      return FAILED;
    }
  }

  private static int wrongUsage(Terminal terminal, String message) {
    terminal
        .err()
        .println(
            Text.printable(
                "headcount: "
                    + message
                    + "\n--help lists the commands, and COMMAND --help its options.",
                "\n"));
    return WRONG_USAGE;
  }

  static final class Release implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Version.text()};
    }
  }

  /**
   * Describing a verb's options takes time, so a command line that names its verb gets only that.
   */
  static final class Verbs implements CommandLine.IModelTransformer, CommandLine.IFactory {
    private final List<Command> verbs;

    Verbs() {
      this(new String[0]);
    }

    Verbs(String[] args) {
      List<Command> named =
          Stream.of(Command.values())
              .filter(verb -> args.length > 0 && args[0].equals(verb.toString()))
              .toList();
      verbs = named.isEmpty() ? List.of(Command.values()) : named;
    }

    @Override
    public <K> K create(Class<K> type) throws Exception {
      return type == Verbs.class ? type.cast(this) : CommandLine.defaultFactory().create(type);
    }

    @Override
    public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec command) {
      // Each verb inherits this transformer too.
      if (command.parent() == null) {
        verbs.forEach(verb -> command.addSubcommand(verb.toString(), Syntax.of(verb)));
      }
      return command;
    }
  }
}
