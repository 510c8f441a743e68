package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.run.options.Viewer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * The user's two output streams, and whether a person is looking at each.
 *
 * @param out takes results and nothing else
 * @param keyboard null unless somebody can see a question and type the answer
 */
public record Terminal(
    PrintStream out,
    PrintStream err,
    boolean outIsScreen,
    boolean errIsScreen,
    @Nullable InputStream keyboard)
    implements Viewer {

  /** Always UTF-8, so that no result depends on the machine's locale. */
  public static Terminal ofProcess() {
    return new Terminal(
        new PrintStream(System.out, true, UTF_8),
        new PrintStream(System.err, true, UTF_8),
        isScreen(1),
        isScreen(2),
        isScreen(0) && isScreen(2) ? System.in : null);
  }

  @Override
  public boolean readsResult() {
    return outIsScreen;
  }

  @Override
  public int lineWidth() {
    return new CommandLine.Model.UsageMessageSpec().autoWidth(true).width();
  }

  @Override
  public Closeable follow(JobClient job) {
    return new Progress(job, this);
  }

  @Override
  public void show(String line, boolean isCount) {
    (isCount ? out : err).print(line + "\n");
    if (isCount && out.checkError()) {
      throw new Refusal("Standard output was closed.");
    }
  }

  /** Java 17 knows only whether input and output both are a terminal. Linux can tell of each. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isScreen(int descriptor) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
          .toString()
          .matches("/dev/(?:pts/|tty).*");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return System.console() != null;
    }
  }
}
