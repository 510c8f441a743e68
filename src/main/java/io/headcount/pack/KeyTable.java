package io.headcount.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Numbers distinct byte strings 0, 1, 2 and so on, with no object per key. */
final class KeyTable {

  static final int ABSENT = -1;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private final ByteWriter keys = new ByteWriter();

  /** Key n lies in {@code keys} from {@code starts[n]} to {@code starts[n + 1]}. */
  private int[] starts = new int[16];

  /** The low half of a key's hash above its number plus one; zero where free. */
  private long[] slots = new long[16];

  private int size;

  /** The low half picks a slot here, which leaves the high half for {@link #bucket}. */
  static long hash(byte[] bytes, int from, int to) {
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
  static int bucket(long hash, int buckets) {
    return (int) (((hash >>> 32) * buckets) >>> 32);
  }

  int size() {
    return size;
  }

  long heapBytes() {
    return keys.array().length + 4L * starts.length + 8L * slots.length;
  }

  int find(byte[] bytes, int from, int to, long hash) {
    return (int) slots[slotOf(bytes, from, to, (int) hash)] - 1;
  }

  /** Returns the key's number, which is the former {@link #size} if the key is new. */
  int add(byte[] bytes, int from, int to, long hash) {
    int slot = slotOf(bytes, from, to, (int) hash);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    keys.copy(bytes, from, to - from);
    if (++size == starts.length) {
      starts = Arrays.copyOf(starts, size + (size >> 1));
    }
    starts[size] = keys.size();
    slots[slot] = (hash << 32) | size;
    if (size > slots.length / 8 * 5) {
      grow();
    }
    return size - 1;
  }

  String key(int number) {
    return new String(keys.array(), starts[number], starts[number + 1] - starts[number], UTF_8);
  }

  /** Forgets the keys and keeps the memory. */
  void clear() {
    Arrays.fill(slots, 0);
    keys.clear();
    size = 0;
  }

  private int slotOf(byte[] bytes, int from, int to, int hash) {
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long held = slots[slot];
      if (held == 0
          || ((int) (held >>> 32) == hash
              && Arrays.equals(
                  keys.array(), starts[(int) held - 1], starts[(int) held], bytes, from, to))) {
        return slot;
      }
    }
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    int mask = slots.length - 1;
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
