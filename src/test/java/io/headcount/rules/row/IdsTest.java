package io.headcount.rules.row;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"007|7", "7.0|7", "7,0|7", "'007|7", "1,234|1234", "e12|E12", "000|0", "１２|12"})
  void spellingsOfOneIdShareAKey(String one, String other) {
    assertThat(Ids.key(one, false)).isEqualTo(Ids.key(other, false));
    assertThat(Ids.key(one, true)).isNotEqualTo(Ids.key(other, true));
  }

  @ParameterizedTest
  @CsvSource({"E007,E7", "7.5,7", "1E3,1000", "-7,7", "12345678901234567890,12345678901234567891"})
  void otherIdsDoNot(String one, String other) {
    assertThat(Ids.key(one, false)).isNotEqualTo(Ids.key(other, false));
  }

  @Test
  void anIdIsRoundedOnlyInASpreadsheetsNotation() {
    assertThat(List.of("1.23457E+11", "1,23457E+11", "1E+15", "1.2345678e11"))
        .allMatch(Ids::isRounded);
    assertThat(List.of("1E5", "12E34", "E+1")).noneMatch(Ids::isRounded);
  }

  @ParameterizedTest
  @CsvSource({"1.0000001E7,10000001", "1.0E7,10000000", "1.234567E9,1234567000"})
  void aDoubleAsJavaWritesItIsExact(String written, String id) {
    assertThat(Ids.key(Ids.check(written, "the id"), false)).isEqualTo(id);
  }
}
