package io.headcount.cli;

import io.headcount.read.discovery.FoundInput;
import io.headcount.rules.settings.UsageError;
import io.headcount.runtime.engine.Engine;
import io.headcount.ui.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** The command that serves the page. */
@CommandLine.Command(
    name = Ui.NAME,
    header = {
      "Open a page on this machine, on which to drop an export and see its report.",
      "",
      "Examples:",
      "  headcount ui",
      "  headcount ui staff.xlsx",
      ""
    })
final class Ui {
  static final String NAME = "ui";
  private static final int LAST_PORT = 65_535;

  @CommandLine.Parameters(paramLabel = "FILE", description = "The files to begin with.")
  List<String> files = new ArrayList<>();

  @CommandLine.Option(
      names = "--no-open",
      description = "Only print the address, and open no browser.")
  boolean staysClosed;

  @CommandLine.Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1. Default: any that is free.")
  int port;

  /** Returns when the user has pressed Quit. */
  void serve(Terminal terminal, Engine engine) throws IOException, InterruptedException {
    UsageError.require(
        engine.isLocal(), "The page runs on your own machine, and not on a cluster.");
    UsageError.require(
        port >= 0 && port <= LAST_PORT, "--port must be from 1 to " + LAST_PORT + ".");
    UsageError.require(
        files.stream().noneMatch(FoundInput::isTable), "The page reads files, and no SQL tables.");
    try (Page page = new Page(engine, port, files)) {
      terminal.out().println(page.address());
      boolean isOpen = !staysClosed && page.openBrowser();
      terminal
          .err()
          .println(
              (isOpen ? "The page is opening in your browser." : "Open this address in a browser.")
                  + " To end, press Quit there or Ctrl-C here.");
      if (files.isEmpty()) {
        page.warmUp();
      }
      page.awaitQuit();
    }
  }
}
