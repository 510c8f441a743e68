package io.headcount.read.csv;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.format.TextFile;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Text with any of the usual separators. Exports have any extension, so any file fits. */
public final class CsvFormat implements TableFormat {

  @Override
  public boolean recognises(InputFile file) {
    return true;
  }

  @Override
  public List<TableFile> tables(InputFile file, String encoding) throws IOException {
    TextFile text = TextFile.of(file, encoding);
    Stream<Character> separators = Stream.of(',', ';', '\t', '|');
    return separators.<TableFile>map(separator -> new CsvFile(text, separator)).toList();
  }
}
