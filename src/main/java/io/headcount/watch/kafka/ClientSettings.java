package io.headcount.watch.kafka;

import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Kafka client settings from a properties file. They may hold secrets, so nothing shows them. */
public final class ClientSettings implements Serializable {

  public static final ClientSettings NONE = new ClientSettings(new Properties());

  private static final Pattern SECRET_KEY =
      Pattern.compile("(?i).*(?:password|secret|token|jaas|\\.key$).*");
  private static final Pattern JAAS_WORD = Pattern.compile("[^\\s=;\"']{4,}");
  private static final Pattern NO_SECRET =
      Pattern.compile("required|username|password|org\\.apache\\.kafka\\..*");

  private final Properties properties;

  private ClientSettings(Properties properties) {
    this.properties = properties;
  }

  /** Reads the file, and throws a {@link Refusal} if it cannot be read. */
  public static ClientSettings read(String path) {
    try (Reader in = TextFile.reader(Files.newInputStream(Path.of(path)))) {
      Properties properties = new Properties();
      properties.load(in);
      return new ClientSettings(properties);
    } catch (IOException | IllegalArgumentException e) {
      String why = " does not exist, or is not a properties file in UTF-8.";
      throw new Refusal(Setting.KAFKA_PROPERTIES + " " + path + why, e);
    }
  }

  /** Masks each word of each secret, since Kafka's parsers quote the word that they stumble on. */
  public String redact(String message) {
    List<String> words =
        properties.stringPropertyNames().stream()
            .filter(key -> SECRET_KEY.matcher(key).matches())
            .flatMap(key -> JAAS_WORD.matcher(properties.getProperty(key)).results())
            .map(MatchResult::group)
            .filter(word -> !NO_SECRET.matcher(word).matches())
            .toList();
    return Text.masked(message, words);
  }

  Properties toProperties() {
    Properties copy = new Properties();
    copy.putAll(properties);
    return copy;
  }
}
