package io.headcount.batch.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A hash table from byte strings to a few numbers each, with no object per key. A key and its
 * numbers lie side by side, so a hit costs two cache misses and a miss one. The arrays' lengths are
 * kept as fields, since reading an array's own would be a further miss.
 */
public final class KeyTable {

  public static final int ABSENT = -1;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ODD = 0x9E3779B97F4A7C15L;

  /** An entry is its numbers, the length of its key, and the key. It is known by its offset. */
  private final int keyOffset;

  private byte[] entries = new byte[64];
  private int capacity = entries.length;
  private int used;

  /** A slot holds the low half of a key's hash, then its entry plus one. A free slot is zero. */
  private long[] slots = new long[16];

  private int mask = slots.length - 1;

  private int size;

  /** Each key gets {@code numberBytes} bytes for its numbers. */
  public KeyTable(int numberBytes) {
    this.keyOffset = numberBytes + Integer.BYTES;
  }

  /** The low half picks a slot here, which leaves the high half for {@link #bucket}. */
  public static long hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    if (to - from >= Long.BYTES) {
      for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
        hash = mix(hash + (long) LONGS.get(bytes, at));
      }
      hash += (long) LONGS.get(bytes, to - Long.BYTES);
    } else {
      for (int at = from; at < to; at++) {
        hash = (hash << 8) | (bytes[at] & 0xFF);
      }
    }
    return mix(mix(hash));
  }

  /** Spreads hashes evenly over {@code buckets}. */
  public static int bucket(long hash, int buckets) {
    return (int) (((hash >>> 32) * buckets) >>> 32);
  }

  public int size() {
    return size;
  }

  public long heapBytes() {
    return capacity + 8L * (mask + 1);
  }

  public int find(byte[] bytes, int from, int to, long hash) {
    return (int) slots[slotOf(bytes, from, to, (int) hash)] - 1;
  }

  /** Returns the key's entry. If that is new, {@link #size} has grown and its numbers are unset. */
  public int add(byte[] bytes, int from, int to, long hash) {
    int slot = slotOf(bytes, from, to, (int) hash);
    return slots[slot] != 0 ? (int) slots[slot] - 1 : insert(slot, bytes, from, to - from, hash);
  }

  public int getInt(int entry, int offset) {
    return (int) INTS.get(entries, entry + offset);
  }

  public void setInt(int entry, int offset, int value) {
    INTS.set(entries, entry + offset, value);
  }

  public long getLong(int entry, int offset) {
    return (long) LONGS.get(entries, entry + offset);
  }

  public void setLong(int entry, int offset, long value) {
    LONGS.set(entries, entry + offset, value);
  }

  public String key(int entry) {
    return new String(entries, entry + keyOffset, keyLength(entry), UTF_8);
  }

  /** Visits the entries in the order in which they were added. */
  public void forEachEntry(IntConsumer action) {
    for (int entry = 0; entry < used; entry += keyOffset + keyLength(entry)) {
      action.accept(entry);
    }
  }

  public long hashOf(int entry) {
    return hash(entries, entry + keyOffset, entry + keyOffset + keyLength(entry));
  }

  /** Forgets the keys and keeps the memory. */
  public void clear() {
    Arrays.fill(slots, 0);
    used = 0;
    size = 0;
  }

  private int keyLength(int entry) {
    return getInt(entry, keyOffset - Integer.BYTES);
  }

  private int slotOf(byte[] bytes, int from, int to, int hash) {
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long held = slots[slot];
      if (held == 0 || ((int) (held >>> 32) == hash && holds((int) held - 1, bytes, from, to))) {
        return slot;
      }
    }
  }

  private boolean holds(int entry, byte[] bytes, int from, int to) {
    int key = entry + keyOffset;
    return Arrays.equals(entries, key, key + keyLength(entry), bytes, from, to);
  }

  private int insert(int slot, byte[] bytes, int from, int length, long hash) {
    int entry = used;
    used = Math.addExact(used, keyOffset + length);
    if (used > capacity) {
      capacity = Math.addExact(used, used >> 2);
      entries = Arrays.copyOf(entries, capacity);
    }
    setInt(entry, keyOffset - Integer.BYTES, length);
    System.arraycopy(bytes, from, entries, entry + keyOffset, length);
    slots[slot] = (hash << 32) | (entry + 1);
    if (++size > slots.length / 8 * 5) {
      grow();
    }
    return entry;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    mask = slots.length - 1;
    for (long held : old) {
      if (held != 0) {
        int slot = (int) (held >>> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = held;
      }
    }
  }

  private static long mix(long value) {
    long product = value * ODD;
    return product ^ (product >>> 32);
  }
}
