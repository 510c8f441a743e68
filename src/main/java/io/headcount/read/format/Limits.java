package io.headcount.read.format;

import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;

/** The sizes past which input is refused, so that no row can exhaust the heap. */
public final class Limits {

  public static final int ROW_CHARS = 1_000_000;
  public static final int COLUMNS = 16_384;

  private Limits() {}

  public static Refusal rowTooLarge(String file, long line) {
    return new Refusal(
        "%s line %s: the row is past the limit of %s characters or %s fields. Look for a quote that is never closed, or leave the large column out of the export."
            .formatted(file, line, Text.number(ROW_CHARS), Text.number(COLUMNS)));
  }
}
