package io.headcount.batch;

import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.RetireRow;

/** A cursor over the lines of the retired list in one batch. */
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
    return idFrom == idTo ? in.text(keyFrom, keyTo) : in.text(idFrom, idTo);
  }

  long position() {
    return position;
  }

  long keyHash() {
    return KeyTable.hash(in.bytes, keyFrom, keyTo);
  }
}
