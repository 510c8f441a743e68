package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles code as a user would: outside the project, so that only --jar can make it visible. */
public final class UserCode {

  private UserCode() {}

  /** Returns the folder of classes. */
  public static Path compile(Path scratch, String simpleName, String source) throws IOException {
    Path classes = Files.createDirectories(scratch.resolve("classes"));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                new Folder(scratch).file(simpleName + ".java", source).toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
    return classes;
  }

  public static Path jar(Path classes) throws IOException {
    Path jar = classes.resolveSibling("user.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(
            new JarEntry(classes.relativize(file).toString().replace(File.separatorChar, '/')));
        Files.copy(file, out);
      }
    }
    return jar;
  }

  /** A JAR with the filter acme.StaffOnly. */
  public static Path staffOnlyJar(Path scratch) throws IOException {
    return jar(
        compile(
            scratch,
            "StaffOnly",
            """
        package acme;
        public class StaffOnly implements org.apache.flink.api.common.functions.FilterFunction<io.headcount.model.Employee> {
          public boolean filter(io.headcount.model.Employee employee) {
            return employee.column("type").equals("staff");
          }
        }"""));
  }
}
