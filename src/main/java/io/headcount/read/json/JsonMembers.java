package io.headcount.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.headcount.read.format.TextFile;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Streams the records of a JSON object that has each under its id, as {"E1": {...}, "E2": {...}}.
 */
final class JsonMembers implements RecordTexts {

  private final JsonArrays document;
  private final JsonParser parser;
  private final int depth;
  private long number;

  /**
   * {@code depth} is 1 if the records are the document's own members, and 2 if they are in its only
   * member.
   */
  JsonMembers(TextFile text, int depth) throws IOException {
    this.document = new JsonArrays(text, 0);
    this.parser = document.parser;
    this.depth = depth;
  }

  /**
   * The depth of a document's records. They are two or more objects, of which each shares a name
   * with the first.
   */
  static Optional<Integer> depthIn(TextFile text) throws IOException {
    for (int depth : List.of(1, 2)) {
      try (JsonMembers members = new JsonMembers(text, depth)) {
        if (members.areRecords()) {
          return Optional.of(depth);
        }
      } catch (JsonProcessingException notOneDocument) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  private boolean areRecords() throws IOException {
    Set<String> first = null;
    long keysWithNoDigit = 0;
    for (String member = nextMember(); member != null; member = nextMember()) {
      Set<String> names = new HashSet<>(JsonRecord.parse(member).orElse(Map.of()).keySet());
      // A table that is written column by column has the numbers of its rows here.
      names.removeIf(name -> name.matches("\\d+|.*\\..*"));
      keysWithNoDigit += parser.getParsingContext().getCurrentName().matches("\\D*") ? 1 : 0;
      first = first == null ? names : first;
      if (Collections.disjoint(first, names)) {
        return false;
      }
    }
    // One word among ids, such as "meta", is no person.
    return number > 1
        && (keysWithNoDigit != 1 || number == 2)
        && (depth == 1 || parser.nextToken() == JsonToken.END_OBJECT)
        && document.isAtEnd();
  }

  private @Nullable String nextMember() throws IOException {
    for (int level = 1; number == 0 && level <= depth; level++) {
      if ((level > 1 && parser.nextToken() != JsonToken.FIELD_NAME)
          || parser.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
    }
    if (parser.nextToken() != JsonToken.FIELD_NAME) {
      return null;
    }
    number++;
    JsonStreamContext records = parser.getParsingContext();
    parser.nextToken();
    return document.copyOfValueIn(records);
  }

  /** A record that has no member called "id" gets its key as one. */
  @Override
  public @Nullable String next() throws IOException {
    String record = nextMember();
    if (record == null
        || JsonRecord.parse(record).filter(cells -> !cells.containsKey("id")).isEmpty()) {
      return record;
    }
    String key =
        new String(
            JsonStringEncoder.getInstance()
                .quoteAsString(parser.getParsingContext().getCurrentName()));
    return "{\"id\":\"" + key + "\"," + record.substring(1);
  }

  @Override
  public long number() {
    return number;
  }

  @Override
  public long line() {
    return document.line();
  }

  @Override
  public IOException explain(IOException failure) {
    return document.explain(failure);
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
