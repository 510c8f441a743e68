package io.headcount.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The release that is running. */
public final class Version {

  private Version() {}

  /** Such as "headcount 4.0.0". */
  public static String text() {
    try (InputStream in = requireNonNull(Version.class.getResourceAsStream("version.properties"))) {
      Properties build = new Properties();
      build.load(in);
      return "headcount " + build.getProperty("version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
