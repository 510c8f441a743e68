package io.headcount.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.util.List;

/** A report with its styles and scripts, which are all written into one file. */
public record HtmlPage(Report report, String styles, String scripts) {

  /** The scripts share one scope, and each may use only those before it. */
  private static final List<String> FOR_TABLES =
      List.of("elements.js", "workbook.js", "export.js", "tables.js");

  private static final List<String> FOR_CHOOSING =
      List.of("figures.js", "choice.js", "picture.js", "charts.js", "grid.js", "page.js");

  public static void write(Report report, Writer out) throws IOException {
    String scripts =
        resources(FOR_TABLES) + (report.overview() == null ? "" : resources(FOR_CHOOSING));
    Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource(name + ".mustache")))
        .compile(resource("page.mustache"))
        .execute(new HtmlPage(report, resource("page.css"), scripts), out);
  }

  private static String resources(List<String> names) throws IOException {
    StringBuilder all = new StringBuilder();
    for (String name : names) {
      all.append(resource(name)).append('\n');
    }
    return all.toString();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
