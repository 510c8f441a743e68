package io.headcount.read.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.Tables;
import io.headcount.read.format.TextFile;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvSlicerTest {

  private static final List<String> FIELDS =
      List.of(
          "",
          "plain text of some length",
          "5'10\"",
          "\"a\nb\"",
          "\"a\r\n\"\"b\"\",\"",
          "\"\"",
          "\"a\rb\"",
          "\"\n\n\"",
          "한글",
          " \"x");
  private static final List<String> BREAKS = List.of("\n", "\r\n", "\r", "\n\n");

  @Test
  void slicesHoldTheSameRowsOnTheSameLinesWhereverTheyAreCut(@TempDir Path root)
      throws IOException {
    Random random = new Random(7);
    StringBuilder text = new StringBuilder("\uFEFF");
    for (int row = 0; row < 200; row++) {
      text.append(random.ints(3, 0, FIELDS.size()).mapToObj(FIELDS::get).collect(joining(",")))
          .append(BREAKS.get(random.nextInt(BREAKS.size())));
    }
    InputFile file =
        InputFiles.under(
                new Folder(root).bytes("e.csv", text.toString().getBytes(UTF_8)).toString())
            .get(0);
    CsvFile csv = new CsvFile(TextFile.of(file, "UTF-8"), ',');
    List<String> whole = rows(csv, List.of(Slice.allOf(file)));
    assertThat(whole).hasSizeGreaterThan(180);

    for (int sliceBytes = 1; sliceBytes < 150; sliceBytes++) {
      List<Slice> slices = Tables.slices(csv, sliceBytes);
      assertThat(slices).hasSizeGreaterThan(10);
      assertThat(rows(csv, slices)).as("slices of %d bytes", sliceBytes).isEqualTo(whole);
    }
  }

  private static List<String> rows(CsvFile csv, List<Slice> slices) throws IOException {
    List<String> rows = new ArrayList<>();
    for (Slice slice : slices) {
      try (TableReader reader = csv.open(slice)) {
        for (Cells row = reader.next(); row != null; row = reader.next()) {
          if (row.filled() > 0) {
            rows.add(row.line() + ": " + row.texts());
          }
        }
      }
    }
    return rows;
  }
}
