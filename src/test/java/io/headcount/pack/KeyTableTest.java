package io.headcount.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyTableTest {

  @Test
  void numbersKeysAsAMapWouldEvenWhenHashesCollide() {
    Random random = new Random(1);
    KeyTable table = new KeyTable();
    Map<String, Integer> expected = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      String key = "키".repeat(random.nextInt(5)) + (i % 97 == 0 ? "" : random.nextInt(2000));
      byte[] bytes = ("[" + key + "]").getBytes(UTF_8);
      long weakHash = KeyTable.hash(bytes, 1, bytes.length - 1) & 0xFFF;
      assertThat(table.find(bytes, 1, bytes.length - 1, weakHash))
          .isEqualTo(expected.getOrDefault(key, KeyTable.ABSENT));
      expected.putIfAbsent(key, expected.size());
      assertThat(table.add(bytes, 1, bytes.length - 1, weakHash)).isEqualTo(expected.get(key));
      assertThat(table.key(expected.get(key))).isEqualTo(key);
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
}
