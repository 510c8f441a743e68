package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClearCountsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Sales | {"dept":"Sales","count":2} | true
          ["Sales","Oslo"] | {"dept":"Sales","site":"Oslo","count":2,"fte":1.50} | true
          bolts | {"item":"bolts","count":2} | false
          order-7 | {"dept":"Sales","count":2} | false
          Sales | {"dept":"Sales","item":"bolts","count":2} | false
          Sales | {"dept":"Sales"} | false
          Sales | count | false
          """)
  void onlyARecordThatAWatchWritesIsACount(String key, String value, boolean isCount) {
    assertThat(ClearCounts.isCount(key.getBytes(UTF_8), value.getBytes(UTF_8))).isEqualTo(isCount);
  }
}
