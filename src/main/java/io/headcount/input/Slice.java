package io.headcount.input;

/** A run of whole rows in a file: its stored bytes, and the number of its first line. */
record Slice(long from, long to, long firstLine) {

  static Slice allOf(InputFile file) {
    return new Slice(0, file.size(), 1);
  }
}
