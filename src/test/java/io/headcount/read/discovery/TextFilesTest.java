package io.headcount.read.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.FileReading;
import io.headcount.read.format.Limits;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {

  @TempDir Path root;

  private Path file(String name, String text) {
    return new Folder(root).bytes(name, text.getBytes(UTF_8));
  }

  private FileReading roster(String text) throws IOException {
    return FileReading.roster(file("staff.csv", text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,dept\n1,Sales\n2,Legal",
        "EMP_ID,DEPT\n사번,부서\n1,Sales\n2,Legal\n2,Total",
        "name,id,dept\nKim,1,Sales\nLee,2,Legal\nTotal employees,2,",
        "\uFEFFid,dept\r\n1,Sales\r\n2,Legal\r\n",
        "id,dept\r1,Sales\r2,Legal\r",
        "sep=;\nStaff, by department\n;;\nName;Dept.;Employee #\nKim, J;Sales;1\n;;\nLee;Legal;2\n",
        "Report:\tQ1\ndepartment\temp_no\n\u00A0Sales \t 1\nLegal\t2\t\t\n",
        "id, dept\n=\"1\", \"Sales\"\n2, \"Legal\"\n",
        "DeptID,EmpID,Department,note\n4,1,Sales,\"a\rb\"\n5,2,Legal,5'10\" tall\n",
        "id,dept\n1,Sales\nid,dept\n2,Legal\nGrand Total,2\n",
        "name,id,dept,\nKim,1,Sales,\nLee,2,Legal\nTotal,2,,\n"
      })
  void waysOfSavingOneRosterReadTheSame(String text) throws IOException {
    assertThat(roster(text).clean()).containsExactly("1 Sales", "2 Legal");
  }

  @Test
  void excelsUnicodeTextNeedsNoOption() throws IOException {
    Path file =
        new Folder(root)
            .bytes("staff.txt", "\uFEFF사번\t부서\r\n1\t인사팀\r\n".getBytes(StandardCharsets.UTF_16LE));
    assertThat(FileReading.roster(file).clean()).containsExactly("1 인사팀");
  }

  @Test
  void eachBadRowIsNamedByItsLine() throws IOException {
    FileReading reading =
        roster(
            """
        id,dept,note,start,end
        1,A,"two
        lines",,
        ,A,,,
        1.23457E+11,A,,,
        4,A,,2024-02-30,
        5,A,,2024-02-02,2024-02-01
        6,A,,
        7,A,,,,x
        Exported by HR,2024-01-01,,,
        """);
    assertThat(reading.rows()).containsExactly("1 A");
    assertThat(reading.problems())
        .containsExactly(
            "NO_ID 4",
            "ROUNDED_ID 5",
            "UNREADABLE_DATE 6",
            "END_BEFORE_START 7",
            "FIELD_COUNT 8",
            "FIELD_COUNT 9",
            "NOT_A_ROW 10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "id,dept~1,A~2,\"B~3,C|line 3: a quote is opened and never closed",
        "id,dept~1,\"A\"x|line 2: a quoted value goes on",
        "1,A~id,dept~2,B|the header is below it",
        "~~|is empty"
      })
  void aFileWithNoSureReadingIsRefused(String text, String message) {
    assertThatThrownBy(() -> roster(text.replace('~', '\n')))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message)
        .hasMessageContaining("staff.csv");
  }

  @Test
  void aLimitThatTheHeaderIsPastIsNamed() {
    assertThatThrownBy(() -> roster("id,dept" + ",c".repeat(Limits.COLUMNS) + "\n"))
        .hasMessageContaining("16,384 fields");
    assertThatThrownBy(() -> roster("Option:,on\n".repeat(60) + "id,dept\n1,A\n"))
        .hasMessageContainingAll("line 61", "first 50");
  }

  @Test
  void aMissingHeaderShowsNobodysData() {
    assertThatThrownBy(() -> roster("E1,Kim Minsu,Sales\n"))
        .hasMessageContaining("has no header")
        .hasMessageNotContaining("Kim");
  }

  @Test
  void faultsFarBelowTheTopAreFoundToo() throws IOException {
    String top = "1,A,\n".repeat(5000);
    assertThat(roster("id,dept,Col7\n" + top + "2,A,2020-01-31\n").problems())
        .contains("POSSIBLE_END 5002");
    Path latin =
        new Folder(root)
            .bytes(
                "staff.csv",
                ("id,dept,x\n" + top + "2,Qualité,\n").getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> FileReading.roster(latin))
        .hasMessageContaining("line 5002")
        .hasMessageContaining("--encoding");
    assertThat(roster("id,dept,end\n" + top + "2,A,03/04/2024\n3,A,25/12/2023\n").clean())
        .contains("2 A 2024-04-03");
  }

  @Test
  void theOrderOfDayAndMonthIsNeverGuessed() throws IOException {
    assertThat(roster("id,dept,DOB,end\n1,A,12/25/1990,03/04/2024\n").clean())
        .containsExactly("1 A 2024-03-04");
    assertThat(roster("id,dept,end\n1,A,03/03/2024\n2,A,03/04/2024\n").problems())
        .containsExactly("AMBIGUOUS_DATE 3");
    assertThat(roster("id,dept,end\n1,A,25/12/2023\n2,A,12/25/2023\n").problems())
        .containsExactly("MIXED_DATE_ORDER 3");
    assertThat(roster("사번,부서,퇴사일\n1,A,24-03-05\n").problems()).containsExactly("AMBIGUOUS_DATE 2");
  }

  @Test
  void yesMeansWhatTheColumnsNameSays() throws IOException {
    assertThat(roster("id,dept,Attrition\n1,A,Yes\n2,A,No\n").clean())
        .containsExactly("1 A gone", "2 A");
    assertThat(roster("id,dept,Is Active\n1,A,TRUE\n2,A,FALSE\n").clean())
        .containsExactly("1 A", "2 A gone");
    assertThat(roster("id,dept,Status\n1,A,1\n2,A,\n").problems())
        .containsExactly("UNCLEAR_STATUS 2", "UNCLEAR_STATUS 3");
  }

  @Test
  void aRetiredListMayBeBareIds() throws IOException {
    assertThat(
            FileReading.of(
                    file("r.csv", "id,surname\n1042,Sum\n"), Role.RETIRED, FileReading.DEFAULTS)
                .clean())
        .containsExactly("1042");
    assertThat(
            FileReading.of(file("r.txt", "E2\n\nE3,\n"), Role.RETIRED, FileReading.DEFAULTS)
                .clean())
        .containsExactly("E2", "E3");
    assertThatThrownBy(
            () ->
                FileReading.of(
                    file("r.txt", "E2,2024-01-01\n"), Role.RETIRED, FileReading.DEFAULTS))
        .hasMessageContaining("no header");
  }

  @Test
  void jsonLinesFollowTheSameRulesWithKeysFromAnyLine() throws IOException {
    FileReading reading =
        FileReading.roster(
            file(
                "e.jsonl",
                "{\"id\":1,\"dept\":{\"name\":\"A\"},\"tags\":[1]}\n".repeat(1000)
                    + "\n{\"id\":\"2\",\"dept\":{\"name\":\"B\"},\"end_date\":\"2020-01-31\"}\n{\"id\":3,\n{\"id\":4,\"id\":5}\n{\"id\":null,\"tags\":1}"));
    assertThat(reading.rows()).hasSize(1001).endsWith("1 A", "2 B 2020-01-31");
    assertThat(reading.problems())
        .containsExactly("NOT_A_ROW 1003", "NOT_A_ROW 1004", "NO_ID 1005");
  }

  @Test
  void aGzipFileThatIsCutShortIsRefused() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(
          ("id,dept\n" + IntStream.range(0, 20_000).mapToObj(id -> id + ",A\n").collect(joining()))
              .getBytes(UTF_8));
    }
    assertThat(FileReading.roster(new Folder(root).bytes("e.csv.gz", packed.toByteArray())).clean())
        .hasSize(20_000);
    Path cut =
        new Folder(root)
            .bytes("e.csv.gz", Arrays.copyOf(packed.toByteArray(), packed.size() - 100));
    assertThatThrownBy(() -> FileReading.roster(cut)).hasMessageContaining("not a whole gzip file");
  }

  @Test
  void aFolderYieldsItsDataFilesOnceInNameOrder() throws IOException {
    Stream.of(
            "b.csv",
            "b.csv.bak",
            "_a.csv",
            "sub/10:00 50%.csv",
            "_SUCCESS",
            "_temporary/a.csv",
            ".git/config",
            ".hidden",
            "~$b.xlsx")
        .forEach(name -> file(name, ""));
    assertThat(
            new FileListing(List.of(root.toString(), root.resolve("b.csv").toString())).current())
        .extracting(file -> root.relativize(Path.of(file.name())).toString())
        .containsExactly("_a.csv", "b.csv", "sub/10:00 50%.csv");
  }

  @Test
  void whatIsLeftAroundATableIsNeverAPerson() throws IOException {
    FileReading reading =
        roster("id,dept\n-----,----\n1,A\n2,\nNA,A\nemp_no,department\nConfidential,\n");
    assertThat(reading.rows()).containsExactly("1 A", "2 ");
    assertThat(reading.problems())
        .containsExactly("NOT_A_ROW 2", "NO_ID 5", "SECOND_HEADER 6", "NOT_A_ROW 7");
    assertThat(roster("id,dept\nkim,A\nlee,\n5,Total\n").clean())
        .containsExactly("kim A", "lee ", "5 Total");
  }

  @Test
  void startAndEndDatesOutrankABirthDateOnOrder() throws IOException {
    assertThat(roster("id,dept,DOB,end\n1,A,25/12/1990,03/04/2024\n2,A,,12/25/2023\n").clean())
        .contains("1 A 2024-03-04");
  }

  @Test
  void nestedJsonValuesAreFoundBesideNulls() throws IOException {
    Path export =
        file(
            "e.jsonl",
            "{\"id\":1,\"dept\":null,\"endDate\":null}\n{\"id\":2,\"dept\":{\"name\":\"A\"},\"endDate\":{\"$date\":\"2020-01-31T00:00:00Z\"}}");
    assertThat(FileReading.roster(export).clean()).containsExactly("1 ", "2 A 2020-01-31");
  }
}
