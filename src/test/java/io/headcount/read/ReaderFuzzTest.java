package io.headcount.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the text, the readers answer or refuse. Any other exception, or a hang, fails. */
class ReaderFuzzTest {

  private static final List<String> PIECES =
      List.of(
          "id",
          "dept",
          "Exit Date",
          "status",
          "사번",
          "부서",
          "퇴사일",
          "Total",
          "Active",
          ",",
          ",",
          ",",
          ";",
          "\t",
          "\"",
          "\n",
          "\n",
          "\r",
          " ",
          "=",
          "#",
          "\uFEFF",
          "1",
          "03",
          "12",
          "31",
          "00",
          "2024",
          "9999",
          "/",
          "-",
          ".",
          ":",
          "T",
          "Mar",
          "년",
          "٣",
          "İ",
          "E+",
          "{",
          "}");

  private static String scramble(Random random, int pieces) {
    return random
        .ints(random.nextInt(pieces), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(joining());
  }

  @Test
  void anyTextIsADateOrNot() {
    Random random = new Random(3);
    DateParser parser = new DateParser(LocalDate.of(2026, 1, 1));
    List<String> shapes =
        List.of("%d-%d-%d", "%02d/%02d/%02d", "%04d%02d%02d", "%d Feb %d %d:00", "%d년 %d월 %d일");
    Set<Class<?>> answers = new HashSet<>();
    for (int i = 0; i < 50_000; i++) {
      String shaped =
          String.format(
              Locale.ROOT,
              shapes.get(i % shapes.size()),
              random.nextInt(i % 2 == 0 ? 40 : 10_000),
              random.nextInt(15),
              random.nextInt(40));
      answers.add(parser.parse(shaped + scramble(random, 2)).getClass());
      answers.add(parser.parse(scramble(random, 8)).getClass());
    }
    assertThat(answers).containsExactlyInAnyOrder(DateText.class.getPermittedSubclasses());
  }

  @Test
  void anyFileIsReadOrRefusedByName(@TempDir Path root) throws IOException {
    Random random = new Random(4);
    int read = 0;
    for (int i = 0; i < 2000; i++) {
      String text = (i % 2 == 0 ? "id,dept,Exit Date\n" : "") + scramble(random, 40);
      Path file =
          new Folder(root).bytes(i % 11 == 0 ? "fuzz.jsonl" : "fuzz.csv", text.getBytes(UTF_8));
      try {
        FileReading.of(file, i % 3 == 0 ? Role.RETIRED : Role.ROSTER, FileReading.DEFAULTS);
        read++;
      } catch (Refusal refusal) {
        assertThat(refusal).hasMessageContaining("fuzz.");
      }
    }
    assertThat(read).isBetween(200, 1800);
  }
}
