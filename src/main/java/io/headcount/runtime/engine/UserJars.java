package io.headcount.runtime.engine;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.FlinkInternals;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The JARs given with --jar: for the client to look into, and for Flink to ship to the tasks. */
public record UserJars(List<URL> urls, ClassLoader loader) implements Closeable {

  /**
   * Opens the JARs at these paths.
   *
   * @throws Refusal if one is no JAR
   */
  public static UserJars of(List<String> paths) {
    List<URL> urls = new ArrayList<>();
    for (String path : paths) {
      try {
        new JarFile(path).close();
        urls.add(new File(path).getAbsoluteFile().toURI().toURL());
      } catch (IOException e) {
        throw new Refusal(Setting.JAR + " " + path + " does not exist or is not a JAR file.", e);
      }
    }
    ClassLoader own = UserJars.class.getClassLoader();
    return new UserJars(
        urls, urls.isEmpty() ? own : new URLClassLoader(urls.toArray(URL[]::new), own));
  }

  /** Adds the JARs to the job's own, among which {@code flink run} has put headcount itself. */
  public void shipWith(StreamExecutionEnvironment env) {
    if (!urls.isEmpty()) {
      Configuration present = FlinkInternals.configuration(env);
      List<String> jars = new ArrayList<>(present.get(PipelineOptions.JARS, List.of()));
      urls.forEach(url -> jars.add(url.toString()));
      env.configure(new Configuration().set(PipelineOptions.JARS, jars), loader);
    }
  }

  @Override
  public void close() throws IOException {
    if (!urls.isEmpty() && loader instanceof Closeable jars) {
      jars.close();
    }
  }
}
