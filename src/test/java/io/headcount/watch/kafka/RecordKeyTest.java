package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordKeyTest {

  private static RecordKey of(String key) {
    return RecordKey.of(key.getBytes(UTF_8));
  }

  /** The texts are those that formats 2 and 3 stored for a key with a schema. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"{\"id\":7}|[7]", "{\"co\":\"A\",\"no\":7}|[A, 7]", "\"E7\"|E7"})
  void aKeyIsTheSameWithAndWithoutItsSchema(String payload, String text) {
    assertThat(of(payload))
        .isEqualTo(of("{\"schema\":{\"type\":\"struct\"},\"payload\":" + payload + "}"))
        .isEqualTo(new RecordKey(text, List.of(payload)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"Struct{id=7}|{\"id\":7}", "Struct{co=A, Inc,no=7}|{\"co\":\"A, Inc\",\"no\":7}"})
  void aKeyIsTheSameFromTheStringConverter(String struct, String json) {
    assertThat(of(struct)).isEqualTo(new RecordKey(of(json).text(), List.of(struct)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "E7", "{not JSON", "\"open"})
  void anyOtherKeyIsItsBytes(String key) {
    assertThat(of(key)).isEqualTo(new RecordKey(key, List.of()));
  }
}
