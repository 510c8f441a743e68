package io.headcount.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.options.RecentDays;
import io.headcount.run.trial.Preview;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Answers the requests of the page, once the {@link Guard} has let them in. */
final class Routes implements HttpHandler {
  private static final int MOST_REQUEST_BYTES = 4 << 20;
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /**
   * The report keeps its own scripts, and runs in an origin of its own, from which it can ask
   * nothing of the server.
   */
  private static final String REPORT_POLICY =
      "sandbox allow-scripts allow-downloads; default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'self'";

  /** Jackson is slow to start, so it does not hold up the page itself. */
  private static final class Json {
    static final ObjectMapper MAPPER =
        new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);
  }

  /** What a page needs as it opens. */
  private record Start(
      List<Offered> settings, List<Job.Input> named, @Nullable Job last, long mostBytes) {}

  private record About(Job job, String column) {}

  private final Guard guard;
  private final Uploads uploads;
  private final Runner runner;
  private final Results results;
  private final List<Job.Input> named;
  private final Runnable quit;

  /** The job that was last on the screen, for a page that is opened anew. */
  private volatile @Nullable Job last;

  Routes(
      Guard guard,
      Uploads uploads,
      Runner runner,
      Results results,
      List<Job.Input> named,
      Runnable quit) {
    this.guard = guard;
    this.uploads = uploads;
    this.runner = runner;
    this.results = results;
    this.named = named;
    this.quit = quit;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    String route = guard.routeOf(exchange);
    boolean isPost = exchange.getRequestMethod().equals("POST");
    try (exchange) {
      if (isPost) {
        send(
            exchange,
            "application/json",
            Json.MAPPER.writeValueAsBytes(answerOrRefusal(route, exchange)));
      } else {
        get(route, exchange);
      }
    }
    if (isPost && route.equals("quit")) {
      quit.run();
    }
  }

  private Object answerOrRefusal(String route, HttpExchange exchange) {
    try {
      return answer(route, exchange);
    } catch (InterruptedException quitting) {
      return Reply.CANCELLED;
    } catch (JsonProcessingException unfit) {
      return Reply.refused("The page sent what headcount cannot read. Reload it.");
    } catch (IOException | RuntimeException e) {
      return Reply.of(e);
    }
  }

  private Object answer(String route, HttpExchange exchange)
      throws IOException, InterruptedException {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    return switch (route) {
      case "start" -> new Start(Offered.all(), named, last, Uploads.MOST_BYTES);
      case "upload" ->
          uploads.add(
              URLDecoder.decode(
                  Objects.toString(exchange.getRequestURI().getRawQuery(), ""), UTF_8),
              Long.parseLong(
                  Objects.toString(exchange.getRequestHeaders().getFirst("Content-Length"), "-1")),
              exchange.getRequestBody());
      case "sample" -> uploads.add(Sample.NAME, -1, Sample.export(today));
      case "preview" -> Preview.of(reading(read(exchange, Job.class), today), today);
      case "statuses" -> Preview.statuses(reading(read(exchange, Job.class), today), today);
      case "values" -> {
        About about = read(exchange, About.class);
        yield Preview.valuesOf(about.column(), reading(about.job(), today), today);
      }
      case "run" -> {
        Results.Wanted wanted = read(exchange, Results.Wanted.class);
        last = wanted.job();
        yield results.make(wanted);
      }
      case "people" -> read(exchange, Figure.class).people(uploads, results, runner);
      case "progress" -> runner.rowsRead();
      case "cancel", "quit" -> {
        runner.cancel();
        yield Reply.CANCELLED;
      }
      case "save-job" -> SavedJob.write(read(exchange, Job.class), today);
      case "open-job" -> SavedJob.read(IOUtils.toString(TextFile.reader(body(exchange))));

      default -> Reply.refused("There is no such request.");
    };
  }

  private Settings reading(Job job, LocalDate today) {
    return RecentDays.resolved(job.as(Command.COUNT).settings(uploads::pathOf), today);
  }

  private void get(String route, HttpExchange exchange) throws IOException {
    String[] parts = (route.isEmpty() ? "index.html" : route).split("[/.]", 2);
    Path file = parts.length == 2 ? results.file(parts[1]).orElse(null) : null;
    if (file != null && parts[0].equals("show") && file.toString().endsWith(".html")) {
      exchange.getResponseHeaders().set("Content-Security-Policy", REPORT_POLICY);
      String script =
          "<script>\n" + new String(requireNonNull(resource("in-report.js")), UTF_8) + "</script>";
      send(exchange, "text/html", Files.readString(file).concat(script).getBytes(UTF_8));
    } else if (file != null && parts[0].equals("download")) {
      String name = URLEncoder.encode(file.getFileName().toString(), UTF_8).replace("+", "%20");
      exchange
          .getResponseHeaders()
          .set("Content-Disposition", "attachment; filename*=UTF-8''" + name);
      exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, Files.size(file));
      Files.copy(file, exchange.getResponseBody());
    } else {
      String type = parts.length == 2 && parts[0].matches("[a-z-]+") ? TYPES.get(parts[1]) : null;
      byte[] content = type == null ? null : resource(parts[0] + "." + parts[1]);
      if (type == null || content == null) {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
      } else {
        send(exchange, type, content);
      }
    }
  }

  private static byte @Nullable [] resource(String name) throws IOException {
    try (InputStream in = Routes.class.getResourceAsStream(name)) {
      return in == null ? null : in.readAllBytes();
    }
  }

  private static <T> T read(HttpExchange exchange, Class<T> type) throws IOException {
    return Json.MAPPER.readValue(body(exchange), type);
  }

  private static InputStream body(HttpExchange exchange) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(MOST_REQUEST_BYTES + 1);
    if (bytes.length > MOST_REQUEST_BYTES) {
      throw new Refusal("That is too large to be a job.");
    }
    return new ByteArrayInputStream(bytes);
  }

  private static void send(HttpExchange exchange, String type, byte[] content) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, content.length);
    exchange.getResponseBody().write(content);
  }
}
