package io.headcount.batch.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class KeyTableTest {

  @Test
  void findsKeysAsAMapWouldEvenWhenHashesCollide() {
    Random random = new Random(1);
    KeyTable table = new KeyTable(Integer.BYTES);
    Map<String, Integer> expected = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      String key = "키".repeat(random.nextInt(5)) + (i % 97 == 0 ? "" : random.nextInt(2000));
      byte[] bytes = ("[" + key + "]").getBytes(UTF_8);
      long weakHash = KeyTable.hash(bytes, 1, bytes.length - 1) & 0xFFF;
      int found = table.find(bytes, 1, bytes.length - 1, weakHash);
      assertThat(found == KeyTable.ABSENT ? null : table.getInt(found, 0))
          .isEqualTo(expected.put(key, i));
      int entry = table.add(bytes, 1, bytes.length - 1, weakHash);
      table.setInt(entry, 0, i);
      assertThat(table.key(entry)).isEqualTo(key);
      assertThat(table.size()).isEqualTo(expected.size());
    }
  }

  @Test
  void spreadsConsecutiveIdsEvenly() {
    int[] sizes = new int[64];
    for (int id = 0; id < 64_000; id++) {
      byte[] bytes = ("E" + (100_000_000 + id)).getBytes(UTF_8);
      sizes[KeyTable.bucket(KeyTable.hash(bytes, 0, bytes.length), sizes.length)]++;
    }
    assertThat(IntStream.of(sizes)).allMatch(size -> size > 850 && size < 1150);
  }

  @Test
  void aFilterNeverForgetsAHashAndRejectsMostOthers() {
    long[] hashes = new Random(2).longs(20_000).toArray();
    BloomFilter filter = new BloomFilter(10_000);
    LongStream.of(hashes).limit(10_000).forEach(filter::add);
    assertThat(LongStream.of(hashes).limit(10_000)).allMatch(filter::mayHold).allMatch(filter::add);
    assertThat(LongStream.of(hashes).skip(10_000).filter(filter::mayHold).count()).isLessThan(500);
  }
}
