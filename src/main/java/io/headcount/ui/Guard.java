package io.headcount.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Lets in only the user's own browser. The key keeps out the other users of this machine, the Host
 * a site whose name has been pointed at 127.0.0.1, and the Origin every other site that is open.
 */
final class Guard extends Filter {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final String host;
  private final String key = secret();

  /**
   * Leads to the key, once. The browser is started with this, since every user of a machine can see
   * a program's arguments.
   */
  private final AtomicReference<String> ticket = new AtomicReference<>(secret());

  Guard(int port) {
    this.host = "127.0.0.1:" + port;
  }

  String address() {
    return "http://" + host + "/" + key + "/";
  }

  String addressForOneVisit() {
    return "http://" + host + "/" + ticket.get() + "/";
  }

  /** The part of a request's path that follows the key. */
  String routeOf(HttpExchange exchange) {
    return exchange.getRequestURI().getRawPath().substring(key.length() + 2);
  }

  @Override
  public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
    Headers reply = exchange.getResponseHeaders();
    reply.set("Content-Security-Policy", POLICY);
    reply.set("Cache-Control", "no-store");
    reply.set("Referrer-Policy", "same-origin");
    reply.set("X-Content-Type-Options", "nosniff");
    reply.set("Cross-Origin-Resource-Policy", "same-origin");
    reply.set("Cross-Origin-Opener-Policy", "same-origin");
    Headers request = exchange.getRequestHeaders();
    boolean isOwnSite =
        List.of(host).equals(request.get("Host"))
            && request.getOrDefault("Origin", List.of()).stream()
                .allMatch(("http://" + host)::equals);
    String path = String.valueOf(exchange.getRequestURI().getRawPath());
    String unused = requireNonNull(ticket.get());
    if (isOwnSite && isUnder(key, path)) {
      chain.doFilter(exchange);
      return;
    }
    try (exchange) {
      if (isOwnSite && isUnder(unused, path) && ticket.compareAndSet(unused, secret())) {
        reply.set("Location", address());
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_SEE_OTHER, -1);
      } else {
        byte[] text =
            "Open the whole address that headcount has printed, or start it again.\n"
                .getBytes(UTF_8);
        reply.set("Content-Type", "text/plain; charset=utf-8");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_FORBIDDEN, text.length);
        exchange.getResponseBody().write(text);
      }
    }
  }

  @Override
  public String description() {
    return "Checks the key, the Host and the Origin";
  }

  /** Takes as long whichever letter is wrong, so that the time gives no part of the secret away. */
  private static boolean isUnder(String secret, String path) {
    byte[] start = ("/" + secret + "/").getBytes(UTF_8);
    return MessageDigest.isEqual(start, Arrays.copyOf(path.getBytes(UTF_8), start.length));
  }

  private static String secret() {
    return UUID.randomUUID().toString().replace("-", "");
  }
}
