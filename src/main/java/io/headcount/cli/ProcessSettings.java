package io.headcount.cli;

import io.headcount.rules.Refusal;
import io.headcount.runtime.files.Scratch;

/** What holds for a whole JVM, and so is set by the command line and never by the library. */
final class ProcessSettings {

  private ProcessSettings() {}

  /** A logger keeps the level that it was made with, so no class of Flink may have run before. */
  static void silenceLogs() {
    // Only a local run binds to slf4j-simple. A cluster logs as it is configured to.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org", "off");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.headcount.runtime", "off");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.headcount.watch", "off");
  }

  /**
   * Makes a scratch folder Java's temporary folder, for what the SQL planner and connectors unpack.
   * Flink reads that property only once, so this must come before any use of its options. The
   * folder is removed as the process ends.
   */
  static void takeOverTemporaryFolder() {
    try {
      System.setProperty("java.io.tmpdir", Scratch.in(Scratch.TEMPORARY).path().toString());
    } catch (Refusal unwritable) {
      // A run that needs the folder says so itself.
    }
  }

  /** Without this, each reply of the page's server waits 40 ms for more to send. */
  static void sendRepliesAtOnce() {
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
  }
}
