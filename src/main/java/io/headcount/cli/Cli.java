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
import java.util.ArrayList;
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
      "Counts the people in each department, from an export of your HR system.",
      "",
      "Examples:",
      "  headcount ui",
      "  headcount count staff.xlsx",
      "  headcount trend staff.xlsx --output report.html",
      "  headcount compare hr.xlsx --against payroll.csv",
      ""
    },
    description = "COMMAND --help shows its common options, and COMMAND --help-all every one.",
    footer = "%nWith no command, headcount runs the example.",
    modelTransformer = Cli.Commands.class)
public final class Cli {
  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private Cli() {}

  /** Runs the command line, and then ends the process, unless that belongs to Flink or Maven. */
  public static void main(String... args) {
    ProcessSettings.silenceLogs();
    ProcessSettings.sendRepliesAtOnce();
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
      // This is the one failure that `flink run` reports without a stack trace.
      throw new ProgramParametrizationException("headcount gave no result.");
    }
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Terminal terminal, Engine engine, String... args) {
    CommandLine parser =
        new CommandLine(new Cli(), new Commands(args))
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
      if (parsed.subcommand().hasMatchedOption(Help.ALL)) {
        parsed.subcommand().commandSpec().commandLine().usage(parser.getOut());
        return DONE;
      }
      if (parsed.subcommand().commandSpec().userObject() instanceof Ui ui) {
        ui.serve(terminal, engine);
        return DONE;
      }
      Command command =
          Command.valueOf(parsed.subcommand().commandSpec().name().toUpperCase(Locale.ROOT));
      invocation =
          new Invocation(command, Syntax.settingsIn(parsed.subcommand()), terminal, engine);
      invocation.run();
      if (args.length == 0 && terminal.errIsScreen()) {
        terminal
            .err()
            .println(
                "That was the example. For your own file, try headcount ui or headcount --help.");
      }
      return DONE;
    } catch (ParameterException e) {
      return wrongUsage(terminal, ErrorText.ofUsage(e));
    } catch (UsageError e) {
      return wrongUsage(terminal, String.valueOf(e.getMessage()));
    } catch (Exception | OutOfMemoryError e) {
      String message =
          invocation == null
              ? ErrorText.ofFailure(e, Settings.NONE, engine)
              : invocation.explain(e);
      terminal.err().println(Text.printable(message, "\n\t"));
      return FAILED;
    }
  }

  private static int wrongUsage(Terminal terminal, String message) {
    String hint = "\n--help lists the commands, and COMMAND --help its options.";
    terminal.err().println(Text.printable("headcount: " + message + hint, "\n"));
    return WRONG_USAGE;
  }

  static final class Release implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Version.text()};
    }
  }

  /** Describing options takes time, so a command line that names its command gets only that one. */
  static final class Commands implements CommandLine.IModelTransformer, CommandLine.IFactory {
    private final List<String> described =
        new ArrayList<>(
            Stream.concat(Stream.of(Ui.NAME), Stream.of(Command.values()).map(Command::toString))
                .toList());

    /** picocli needs this one to write the shell completion. */
    Commands() {}

    Commands(String[] args) {
      if (args.length > 0 && described.contains(args[0])) {
        described.retainAll(List.of(args[0]));
      }
    }

    @Override
    public <K> K create(Class<K> type) throws Exception {
      return type == Commands.class ? type.cast(this) : CommandLine.defaultFactory().create(type);
    }

    @Override
    public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec spec) {
      // Each subcommand inherits this transformer too.
      if (spec.parent() == null) {
        for (String name : described) {
          spec.addSubcommand(
              name,
              name.equals(Ui.NAME)
                  ? CommandLine.Model.CommandSpec.forAnnotatedObject(new Ui())
                  : Syntax.of(Command.valueOf(name.toUpperCase(Locale.ROOT))));
        }
      }
      return spec;
    }
  }
}
