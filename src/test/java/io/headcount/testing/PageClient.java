package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Asks the page's server what its scripts would. */
public record PageClient(String address) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The page of a process that has been started with {@code ui}. */
  public static PageClient of(Process ui) throws IOException {
    return new PageClient(ui.inputReader(UTF_8).readLine());
  }

  /** A job over one export. Each option is written like "--per Site". */
  public static Map<String, Object> job(String command, JsonNode export, String... options) {
    return Map.of(
        "command", command,
        "inputs",
            List.of(
                Map.of(
                    "role",
                    "--employees",
                    "id",
                    export.path("id").asText(),
                    "name",
                    export.path("name").asText())),
        "options",
            Stream.of(options)
                .map(option -> (option + " ").split(" ", 2))
                .map(words -> Map.of("name", words[0], "value", words[1].strip(), "roster", 0))
                .toList(),
        "columns", List.of());
  }

  public JsonNode upload(String name, Path file) throws IOException, InterruptedException {
    return post(
        "upload?" + URLEncoder.encode(name, UTF_8), HttpRequest.BodyPublishers.ofFile(file));
  }

  /** Runs a job for the screen. */
  public JsonNode show(Map<String, Object> job) throws IOException, InterruptedException {
    return ask(
        "run",
        Map.of("job", job, "kind", "SCREEN", "minGroup", 0, "splitBy", "", "shown", List.of()));
  }

  /** Sends a text as it is, and anything else as JSON. */
  public JsonNode ask(String route, Object content) throws IOException, InterruptedException {
    return post(
        route,
        HttpRequest.BodyPublishers.ofString(
            content instanceof String text ? text : JSON.writeValueAsString(content)));
  }

  public HttpResponse<String> get(String route) throws IOException, InterruptedException {
    return HTTP.send(
        HttpRequest.newBuilder(URI.create(address + route)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private JsonNode post(String route, HttpRequest.BodyPublisher content)
      throws IOException, InterruptedException {
    return JSON.readTree(
        HTTP.send(
                HttpRequest.newBuilder(URI.create(address + route)).POST(content).build(),
                HttpResponse.BodyHandlers.ofString())
            .body());
  }
}
