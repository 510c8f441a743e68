package io.headcount.cli;

/** Keeps the libraries of a local run from writing on the terminal. */
final class QuietJava {

  private QuietJava() {}

  /** A logger keeps the level that it was made with, so no class of Flink may have run before. */
  static void apply() {
    // Only a local run binds to slf4j-simple. A cluster logs as it is configured to.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org", "off");
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.io.headcount.runtime", "off");
  }
}
