package io.headcount.cli;

/** What holds for a whole JVM, and so is set by the command line and never by the library. */
final class ProcessSettings {

  private ProcessSettings() {}

  /** A logger keeps the level that it was made with, so no class of Flink may have run before. */
  static void apply() {
    // Only a local run binds to slf4j-simple. A cluster logs as it is configured to.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org", "off");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.headcount.runtime", "off");
  }
}
