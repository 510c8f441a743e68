package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.headcount.rules.Condition;
import io.headcount.rules.Days;
import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import io.headcount.runtime.Engine;
import io.headcount.runtime.Scratch;
import io.headcount.runtime.Terminal;
import io.headcount.sql.ResultQuery;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.flink.client.program.ProgramParametrizationException;
import org.apache.flink.configuration.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The command line. */
@Command(
    name = "headcount",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    versionProvider = Cli.Version.class,
    description =
        "Says how many people are left in each department. With no command, runs the example.",
    footer = "%n@FILE, in place of any options, reads them from that file.",
    subcommands = {
      CountCommand.class,
      TrendCommand.class,
      WatchCommand.class,
      ExampleCommand.class
    })
public final class Cli {

  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private Cli() {}

  /** Runs the process's command line, and ends as its way of running asks. */
  public static void main(String... args) {
    ProcessSettings.apply();
    int status = run(Terminal.ofProcess(), args);
    if (Engine.ownsProcess()) {
      System.exit(status);
    } else if (status != DONE) {
      // The one failure that `flink run` reports without a stack trace.
      throw new ProgramParametrizationException("headcount gave no result.");
    }
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Terminal terminal, String... args) {
    CommandLine parser =
        new CommandLine(new Cli())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .registerConverter(
                Condition.class,
                text ->
                    convert(
                        text,
                        Condition::parse,
                        "COLUMN=VALUE, COLUMN=V1,V2 or COLUMN!=V1,V2, or a comparison with a number or a date, such as FTE>=0.8"))
            .registerConverter(
                ZoneId.class,
                text -> convert(text, ZoneId::of, "a time zone like Asia/Seoul or +09:00"))
            .registerConverter(
                LocalDate.class, text -> convert(text, Cli::date, "a date like 2024-03-31"))
            .registerConverter(
                ResultQuery.class, text -> convert(text, ResultQuery::parse, "one SQL statement"))
            .setOut(new PrintWriter(terminal.out(), true, UTF_8));
    boolean verbose = false;
    Configuration settings = new Configuration();
    UnaryOperator<String> redact = UnaryOperator.identity();
    List<String> words = List.of();
    try {
      words = Arguments.expanded(args);
      CommandLine.ParseResult parsed = parser.parseArgs(words.toArray(String[]::new));
      if (CommandLine.printHelpIfRequested(parsed)) {
        return DONE;
      }
      if (!parsed.hasSubcommand()) {
        throw new UsageError("Name a command.");
      }
      verbose = parsed.subcommand().hasMatchedOption("--verbose");
      Subcommand command = (Subcommand) parsed.subcommand().commandSpec().userObject();
      redact = command::redact;
      try (Scratch libraries = Engine.ownsProcess() ? Scratch.forLibraries() : null) {
        for (CommandLine.Model.CommandSpec options :
            parsed.subcommand().commandSpec().mixins().values()) {
          settings =
              options.userObject() instanceof FlinkOptions flink ? flink.configuration() : settings;
        }
        command.run(terminal);
      }
      if (terminal.out().checkError()) {
        throw new Refusal("The result could not be written to standard output.");
      }
      return DONE;
    } catch (ParameterException e) {
      return wrongUsage(terminal, ErrorText.ofUsage(e));
    } catch (UsageError e) {
      return wrongUsage(terminal, String.valueOf(e.getMessage()));
    } catch (Exception | OutOfMemoryError e) {
      String next =
          e instanceof Refusal refusal && !refusal.answers().isEmpty()
              ? "\n\n" + NextCommand.of(words, refusal.answers())
              : "";
      terminal
          .err()
          .println(
              Text.printable(
                  redact.apply(ErrorText.ofFailure(e, verbose, settings) + next), "\n\t"));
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

  private static LocalDate date(String text) {
    LocalDate date = LocalDate.parse(text);
    if (Days.meansNoDate(date.getYear())) {
      throw new DateTimeException("this year means no date");
    }
    return date;
  }

  private static <T> T convert(String text, Function<String, T> reader, String form) {
    try {
      return reader.apply(text);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new CommandLine.TypeConversionException(Text.quote(text) + " is not " + form);
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in = requireNonNull(Cli.class.getResourceAsStream("version.properties"))) {
        Properties build = new Properties();
        build.load(in);
        return new String[] {"headcount " + build.getProperty("version")};
      }
    }
  }
}
