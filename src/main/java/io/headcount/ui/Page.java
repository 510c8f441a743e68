package io.headcount.ui;

import com.sun.net.httpserver.HttpServer;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.files.Scratch;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The server of the page, on 127.0.0.1. Closing it deletes every file that it was given or has
 * made.
 */
public final class Page implements AutoCloseable {

  private final HttpServer server;
  private final Guard guard;
  private final Scratch scratch;
  private final Uploads uploads;
  private final Runner runner;
  private final Results results;
  private final ExecutorService requests =
      Executors.newCachedThreadPool(task -> new Thread(task, "headcount-page"));
  private final CountDownLatch quit = new CountDownLatch(1);

  /**
   * Starts to serve.
   *
   * @param port 0 for any that is free
   * @param files those that the page begins with
   * @throws Refusal if the port is taken
   */
  public Page(Engine engine, int port, List<String> files) throws IOException {
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      throw new Refusal(
          "Port " + port + " is in use or not allowed. Name another, or leave --port out.", e);
    }
    guard = new Guard(server.getAddress().getPort());
    scratch = Scratch.in(Scratch.TEMPORARY);
    uploads = new Uploads(scratch.path(), Uploads.MOST_BYTES);
    runner = new Runner(engine);
    results = new Results(scratch.path(), uploads, runner);
    Routes routes =
        new Routes(
            guard,
            uploads,
            runner,
            results,
            files.stream().map(uploads::named).toList(),
            quit::countDown);
    server.createContext("/", routes).getFilters().add(guard);
    server.setExecutor(requests);
    server.start();
  }

  /** The address with its key. */
  public String address() {
    return guard.address();
  }

  /** Shows the page in the user's browser, and returns false if no browser could be started. */
  public boolean openBrowser() {
    String system = System.getProperty("os.name");
    List<String> command =
        new ArrayList<>(
            system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler")
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open"));
    command.add(guard.addressForOneVisit());
    try {
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start();
      return true;
    } catch (IOException noSuchProgram) {
      return false;
    }
  }

  /** Counts the sample, so that Flink is running by the time that the user has chosen a file. */
  public void warmUp() throws IOException {
    String sample =
        uploads.pathOf(
            uploads.add(Sample.NAME, -1, Sample.export(LocalDate.now(ZoneId.systemDefault()))));
    runner.warmUp(
        Command.COUNT,
        new Settings(
            List.of(
                Setting.EMPLOYEES.to(sample),
                Setting.PER.to("Location"),
                Setting.OUTPUT.to(results.newFolder().resolve("sample.html")))));
  }

  /** Waits until the user presses Quit. */
  public void awaitQuit() throws InterruptedException {
    quit.await();
  }

  @Override
  public void close() {
    server.stop(0);
    requests.shutdownNow();
    runner.close();
    scratch.close();
  }
}
