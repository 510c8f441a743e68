package io.headcount.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.headcount.read.format.Limits;
import io.headcount.read.format.Paging;
import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Streams the arrays of a file's first JSON value. An array inside an item is part of the item. */
final class JsonArrays implements RecordTexts {

  /** Where an array is: its number in the file, from 1, and its keys, such as {@code d.results}. */
  record Place(int number, String path) implements Serializable {}

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Limits.ROW_CHARS).build())
          .build();

  private static final Pattern NEXT =
      Pattern.compile(
          "(?:.*[.@])?_*(?:next_?(?:link|page|cursor|records)?_?(?:token|url|href)?|has_?(?:more|next_?(?:page)?))(?:\\.href)?");
  private static final Pattern TOTAL =
      Pattern.compile(
          "(?:.*[.@])?(?:total_?(?:count|elements|entries|items|number|records?|results|rows|size|number_?of_?records|record_?count)?|records_?total|__count|odata\\.count)");

  private final TextFile text;
  final JsonParser parser;
  private final int firstArray;
  private int arrays;
  private long items;
  private long mostItems;
  private long total;
  private boolean hasNext;
  private String nextLink = "";
  private long itemsHash;
  private long firstLine;

  /** Whether the file begins as JSON Lines never does: with a bracket, or a brace by itself. */
  boolean opensAsDocument;

  /** {@link #next} starts in the array with this number, or wherever the parser is if it is 0. */
  JsonArrays(TextFile text, int firstArray) throws IOException {
    this.text = text;
    this.firstArray = firstArray;
    this.parser = JSON.createParser(text.openUnmarked());
  }

  /** Moves into the next array. Returns null at the end of the value. */
  @Nullable Place nextArray() throws IOException {
    if (parser.getParsingContext().inArray()) {
      parser.skipChildren();
    }
    while (firstLine == 0 || !parser.getParsingContext().inRoot()) {
      if (nextToken() == JsonToken.START_ARRAY) {
        items = 0;
        return new Place(++arrays, path(parser.getParsingContext().getParent()));
      }
      notePaging();
    }
    return null;
  }

  /** The paging is complete only once all arrays have been read. */
  Paging paging() {
    String hash = Long.toString(itemsHash);
    return new Paging(
        mostItems, total, hasNext, nextLink.isEmpty() ? List.of(hash) : List.of(hash, nextLink));
  }

  private void notePaging() throws IOException {
    JsonToken value = parser.currentToken();
    boolean isUnset = value == JsonToken.VALUE_NULL || value == JsonToken.VALUE_FALSE;
    if (value == null || !value.isScalarValue() || isUnset) {
      return;
    }
    String key = path(parser.getParsingContext()).toLowerCase(Locale.ROOT);
    if (NEXT.matcher(key).matches() && !Set.of("", "0", "false").contains(parser.getText())) {
      hasNext = true;
      // A flag or a cursor may be the same on every page. Only a hash is kept, as a link may hold a
      // key.
      nextLink = parser.getText().contains("?") ? "link " + parser.getText().hashCode() : nextLink;
    }
    if (TOTAL.matcher(key).matches() && parser.getText().matches("\\d{1,18}")) {
      total = Long.parseLong(parser.getText());
    }
  }

  boolean hasMetAnArray() {
    return arrays > 0;
  }

  boolean isOnFirstLine() {
    return line() == firstLine;
  }

  long charsRead() {
    return parser.currentLocation().getCharOffset();
  }

  /** Whether only space follows the value. */
  boolean isAtEnd() throws IOException {
    try {
      return parser.nextToken() == null;
    } catch (JsonProcessingException notJson) {
      return false;
    }
  }

  /** Returns the next item without its indentation, which thus does not count to a row's limit. */
  @Override
  public @Nullable String next() throws IOException {
    while (arrays < firstArray) {
      if (nextArray() == null) {
        throw damaged();
      }
    }
    JsonStreamContext array = parser.getParsingContext();
    if (!array.inArray() || parser.nextToken() == JsonToken.END_ARRAY) {
      return null;
    }
    String item = copyOfValueIn(array);
    mostItems = Math.max(mostItems, ++items);
    itemsHash = itemsHash * 1_000_003 + item.hashCode();
    return item;
  }

  /** Reads the value that the parser has come to, which lies within {@code parent}. */
  String copyOfValueIn(JsonStreamContext parent) throws IOException {
    CharArrayWriter item = new CharArrayWriter();
    try (JsonGenerator copy = JSON.createGenerator(item)) {
      do {
        if (parser.currentToken().isNumeric()) {
          // A number is copied as text, since a double would lose the digits of a long id.
          copy.writeNumber(parser.getText());
        } else {
          copy.copyCurrentEvent(parser);
        }
        if (item.size() + copy.getOutputBuffered() > Limits.ROW_CHARS) {
          throw Limits.rowTooLarge(text.file().name(), line());
        }
      } while (!parent.equals(parser.getParsingContext()) && parser.nextToken() != null);
    }
    return item.toString();
  }

  @Override
  public long number() {
    return items;
  }

  @Override
  public long line() {
    return parser.currentLocation().getLineNr();
  }

  @Override
  public IOException explain(IOException failure) {
    if (failure instanceof StreamConstraintsException) {
      throw Limits.rowTooLarge(text.file().name(), line());
    }
    if (failure instanceof JsonProcessingException) {
      throw damaged();
    }
    return text.explain(failure, line());
  }

  /** The refusal has no cause, since the parser's own words could quote personal data. */
  Refusal damaged() {
    return new Refusal(
        "%s line %s: the JSON is damaged or cut off here, or is more than one document. Export or copy it again."
            .formatted(text.file().name(), line()));
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  private @Nullable JsonToken nextToken() throws IOException {
    JsonToken previous = parser.currentToken();
    boolean afterFirstBrace =
        previous == JsonToken.START_OBJECT && parser.getParsingContext().getNestingDepth() == 1;
    try {
      return parser.nextToken();
    } finally {
      if (firstLine == 0) {
        firstLine = line();
        opensAsDocument = parser.hasToken(JsonToken.START_ARRAY);
      } else if (afterFirstBrace) {
        opensAsDocument = !isOnFirstLine();
      }
    }
  }

  private static String path(JsonStreamContext within) {
    Deque<String> keys = new ArrayDeque<>();
    for (JsonStreamContext at = within; at.inObject(); at = at.getParent()) {
      keys.addFirst(at.getCurrentName());
    }
    return String.join(".", keys);
  }
}
