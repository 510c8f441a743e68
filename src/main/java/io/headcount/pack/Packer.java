package io.headcount.pack;

import java.util.function.Consumer;

/**
 * Packs rows into blocks, because Flink's cost is mostly per record.
 *
 * @param <R> the row
 * @param <B> the block
 */
public interface Packer<R, B> {

  /** The size at which a block is sent. */
  int BLOCK_BYTES = 64 * 1024;

  /** May send a block that has become full. */
  void add(R row, Consumer<B> out);

  /** Sends the blocks that are still open. */
  void flush(Consumer<B> out);
}
