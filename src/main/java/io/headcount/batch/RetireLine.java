package io.headcount.batch;

import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.RetireRow;

/** A line of the retired list within a batch. It moves from line to line. */
final class RetireLine {

  final ByteReader in;
  int from;
  int keyFrom;
  int keyTo;

  /** See {@link RetireRow#code}. */
  int code;

  private int idFrom;
  private int idTo;
  private long position;

  RetireLine(byte[] packed) {
    this.in = new ByteReader(packed);
  }

  static void write(ByteWriter out, RetireRow row, boolean exactIds) {
    String key = Ids.key(row.id(), exactIds);
    out.text(key);
    out.text(key.equals(row.id()) ? "" : row.id());
    out.day(row.code());
    out.position(row.position());
  }

  /** Moves to the next line, if there is one. */
  boolean next() {
    if (!in.hasMore()) {
      return false;
    }
    from = in.at;
    keyFrom = in.skipText();
    keyTo = in.at;
    idFrom = in.skipText();
    idTo = in.at;
    code = in.day();
    position = in.position();
    return true;
  }

  /** The id as it was written. */
  String id() {
    return idFrom == idTo ? key() : in.text(idFrom, idTo);
  }

  private String key() {
    return in.text(keyFrom, keyTo);
  }

  long position() {
    return position;
  }

  long keyHash() {
    return KeyTable.hash(in.bytes, keyFrom, keyTo);
  }
}
