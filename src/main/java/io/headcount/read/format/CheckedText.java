package io.headcount.read.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/**
 * Decoded text that a parser can trust. It fails exactly where a byte is not text, so a message can
 * name the line. A lone CR becomes LF, since FastCSV drops a quoted field that has one. A last line
 * may hold only {@link #END}, since FastCSV takes the end of the file for a closing quote.
 */
public final class CheckedText extends Reader {

  /** A code point that Unicode keeps out of all text. */
  public static final char END = '\uFFFF';

  private final PushbackReader in;
  private String tail;
  private boolean undecodable;

  CheckedText(InputStream bytes, Charset charset, boolean marksEnd) {
    this.tail = marksEnd ? "\n" + END : "";
    CharsetDecoder decoder = charset.newDecoder().replaceWith(String.valueOf(END));
    decoder.onMalformedInput(CodingErrorAction.REPLACE);
    decoder.onUnmappableCharacter(CodingErrorAction.REPLACE);
    this.in = new PushbackReader(new InputStreamReader(bytes, decoder));
  }

  @Override
  public int read(char[] buffer, int from, int most) throws IOException {
    if (undecodable) {
      throw new CharacterCodingException();
    }
    int count = in.read(buffer, from, most);
    if (count < 0) {
      return readTail(buffer, from);
    }
    // The copy pays off, because String.indexOf searches many characters at a time.
    String text = new String(buffer, from, count);
    for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
      if ((at + 1 < count ? text.charAt(at + 1) : peek()) != '\n') {
        buffer[from + at] = '\n';
      }
    }
    int valid = Math.min(lengthBefore(END, text), lengthBefore('\0', text));
    undecodable = valid < count;
    return undecodable && valid == 0 ? read(buffer, from, most) : valid;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private static int lengthBefore(char mark, String text) {
    int at = text.indexOf(mark);
    return at < 0 ? text.length() : at;
  }

  private int peek() throws IOException {
    int next = in.read();
    if (next >= 0) {
      in.unread(next);
    }
    return next;
  }

  private int readTail(char[] buffer, int at) {
    if (tail.isEmpty()) {
      return -1;
    }
    buffer[at] = tail.charAt(0);
    tail = tail.substring(1);
    return 1;
  }
}
