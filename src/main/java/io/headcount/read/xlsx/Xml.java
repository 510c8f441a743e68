package io.headcount.read.xlsx;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.headcount.read.workbook.WorkbookLimits;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * A cursor over the elements of a part, which begins at its root. It ignores namespaces, which are
 * all that differs in Strict Open XML. Its stream is closed with the {@link Parts}.
 */
final class Xml {

  static final int ROOT = 1;

  private static final int ROW_DEPTH = 3;
  private static final int MOST_DEPTH = 1_000;
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final XMLStreamReader reader;
  private int depth;
  private boolean inRow;

  /** The bytes read since the current row began or, outside rows, since the last element. */
  private long pieceBytes;

  Xml(InputStream part, String file) throws XMLStreamException {
    InputStream limited =
        new FilterInputStream(part) {
          @Override
          public int read(byte[] buffer, int from, int most) throws IOException {
            WorkbookLimits.checkRow(pieceBytes, file);
            int count = in.read(buffer, from, most);
            pieceBytes += count;
            return count;
          }
        };
    reader = new InputFactoryImpl().createXMLStreamReader(limited);
    while (depth < ROOT) {
      advance();
    }
  }

  int depth() {
    return depth;
  }

  String name() {
    return reader.getLocalName();
  }

  /**
   * Moves to the next element, however deep, until the one at this depth ends. It skips what would
   * be read twice: a text's phonetic guide (rPh), and one program's own variant (Choice).
   */
  boolean nextWithin(int outer) throws XMLStreamException {
    while (depth >= outer) {
      if (advance() == START_ELEMENT) {
        if (!name().equals("rPh") && !name().equals("Choice")) {
          return true;
        }
        for (int passed = depth; depth >= passed; ) {
          advance();
        }
      }
    }
    return false;
  }

  /** Moves to the next element of this name, until the element at depth {@code outer} ends. */
  boolean nextWithin(int outer, String name) throws XMLStreamException {
    while (nextWithin(outer)) {
      if (name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** Returns an attribute of the current element, or an empty text if it has none. */
  String attribute(String name) {
    for (int at = 0; at < reader.getAttributeCount(); at++) {
      if (reader.getAttributeLocalName(at).equals(name)) {
        return reader.getAttributeValue(at);
      }
    }
    return "";
  }

  int number(String attribute, int otherwise) {
    String digits = attribute(attribute);
    return digits.isEmpty() ? otherwise : Integer.parseInt(digits.trim());
  }

  boolean flag(String attribute) {
    return attribute(attribute).matches("(?i)1|true");
  }

  /** Returns the current element's text, and moves to its end. */
  String text() throws XMLStreamException {
    CharSequence text = "";
    for (int outer = depth; depth >= outer; ) {
      int event = advance();
      if (event == CHARACTERS || event == CDATA) {
        text = joined(text, reader.getText());
      }
    }
    return text.toString();
  }

  /** Reads a text that may have several runs. */
  String richText() throws XMLStreamException {
    CharSequence text = "";
    for (int outer = depth; nextWithin(outer, "t"); ) {
      text = joined(text, text());
    }
    return unescaped(text.toString());
  }

  /** Nearly every text is in one piece, which is not copied. */
  private static CharSequence joined(CharSequence text, String more) {
    if (text.isEmpty()) {
      return more;
    }
    return (text instanceof StringBuilder pieces ? pieces : new StringBuilder(text)).append(more);
  }

  /** Excel stores a character that XML cannot hold as in _x000D_. */
  static String unescaped(String text) {
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll(Xml::character) : text;
  }

  private static String character(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }

  private int advance() throws XMLStreamException {
    int event = reader.next();
    if (event == END_ELEMENT) {
      depth--;
    } else if (event == START_ELEMENT && (++depth <= ROW_DEPTH || !inRow)) {
      inRow = depth == ROW_DEPTH && name().equals("row");
      pieceBytes = 0;
    }
    if (event == DTD || depth > MOST_DEPTH) {
      throw new XMLStreamException("a part has a DTD, or is nested too deeply");
    }
    return event;
  }
}
