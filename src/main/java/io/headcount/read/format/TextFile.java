package io.headcount.read.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.io.Serializable;
import java.net.SocketException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** A text file. A byte order mark, which is {@code markBytes} long, overrules --encoding. */
public record TextFile(InputFile file, String encoding, int markBytes) implements Serializable {

  /** Encodings in which the bytes of quotes, separators and line breaks mean nothing else. */
  private static final Pattern ASCII_SAFE =
      Pattern.compile(
          "UTF-8|US-ASCII|ISO-8859-\\d+|windows-125\\d|x-windows-949|EUC-..|windows-31j|Shift_JIS|GBK|GB18030|Big5");

  public static TextFile of(InputFile file, String encoding) throws IOException {
    try (BOMInputStream in = afterMark(file.open())) {
      ByteOrderMark mark = in.getBOM();
      return mark == null
          ? new TextFile(file, encoding, 0)
          : new TextFile(file, mark.getCharsetName(), mark.length());
    }
  }

  /**
   * Reads text that is UTF-8 unless its byte order mark says otherwise, from a stream that can be
   * read only once.
   */
  public static Reader reader(InputStream bytes) throws IOException {
    BOMInputStream in = afterMark(bytes);
    return new CheckedText(
        in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8, false);
  }

  private static BOMInputStream afterMark(InputStream bytes) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(bytes)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get();
  }

  public boolean canBeSliced() {
    return !file.isCompressed() && ASCII_SAFE.matcher(encoding).matches();
  }

  /** Opens the slice's text, followed by a line of only {@link CheckedText#END}. */
  public Reader open(Slice slice) throws IOException {
    return open(slice, true);
  }

  /** Opens the whole text with no end mark, for a parser that notices truncation by itself. */
  public Reader openUnmarked() throws IOException {
    return open(Slice.allOf(file), false);
  }

  private Reader open(Slice slice, boolean marksEnd) throws IOException {
    InputStream bytes;
    if (file.isCompressed()) {
      bytes = file.open();
      bytes.skipNBytes(markBytes);
    } else {
      long from = Math.max(slice.from(), markBytes);
      InputStream rest = file.openAt(from);
      bytes =
          BoundedInputStream.builder().setInputStream(rest).setMaxCount(slice.to() - from).get();
    }
    return new CheckedText(bytes, Charset.forName(encoding), marksEnd);
  }

  /** Throws a refusal if the file is at fault. Otherwise returns the failure, for a retry. */
  public IOException explain(IOException failure, long line) {
    if (failure instanceof CharacterCodingException) {
      throw new Refusal(
          wording ->
              "%s line %s: this is not %s text. Name the file's encoding with %s (such as cp1252, cp949 or UTF-16LE), or save it as CSV UTF-8."
                  .formatted(file.name(), line, encoding, wording.of(Setting.ENCODING)));
    }
    if (file.isCompressed()
        && !(failure instanceof InterruptedIOException || failure instanceof SocketException)) {
      throw file.damagedArchive(failure);
    }
    return failure;
  }
}
