package io.headcount.pack;

/** Walks over the lines that {@link RetirePacker} packed. */
public final class RetireCursor {

  final ByteReader in;
  int keyFrom;
  int keyTo;
  int day;
  private int idFrom;
  private int idTo;
  private long position;

  public RetireCursor(byte[] packed) {
    this.in = new ByteReader(packed);
  }

  /** Moves to the next line, if there is one. */
  public boolean next() {
    if (!in.hasMore()) {
      return false;
    }
    keyFrom = in.skipText();
    keyTo = in.at;
    idFrom = in.skipText();
    idTo = in.at;
    day = in.day();
    position = in.position();
    return true;
  }

  /** The id as it was written. */
  public String id() {
    return idFrom == idTo ? key() : in.text(idFrom, idTo);
  }

  public String key() {
    return in.text(keyFrom, keyTo);
  }

  public long position() {
    return position;
  }

  /** Which of the {@link RetireTable#PARTS} holds this id. */
  public int part() {
    return KeyTable.bucket(keyHash(), RetireTable.PARTS);
  }

  long keyHash() {
    return KeyTable.hash(in.bytes, keyFrom, keyTo);
  }
}
