package io.headcount.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.run.options.Viewer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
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

  /**
   * The encoding of the screen and the keyboard, such as a Windows console's code page. Java names
   * ASCII where there is no locale, and such a terminal most likely shows UTF-8.
   */
  static final Charset ENCODING =
      Optional.ofNullable(
              System.getProperty("stderr.encoding", System.getProperty("sun.stderr.encoding")))
          .filter(Charset::isSupported)
          .map(Charset::forName)
          .filter(named -> !named.equals(US_ASCII))
          .orElse(UTF_8);

  /** A result that goes to a file or a pipe is UTF-8, whatever the machine's locale. */
  public static Terminal ofProcess() {
    return new Terminal(
        writingIn(isScreen(1) ? ENCODING : UTF_8, System.out),
        writingIn(ENCODING, System.err),
        isScreen(1),
        isScreen(2),
        isScreen(0) && isScreen(2) ? System.in : null);
  }

  /** A stream that takes text and UTF-8 bytes, and passes both on in the given encoding. */
  private static PrintStream writingIn(Charset encoding, PrintStream stream) {
    OutputStream bytes =
        encoding.equals(UTF_8)
            ? stream
            : Uncheck.get(
                WriterOutputStream.builder()
                    .setWriter(new OutputStreamWriter(stream, encoding))
                    .setCharset(UTF_8));
    return new PrintStream(bytes, true, UTF_8);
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
