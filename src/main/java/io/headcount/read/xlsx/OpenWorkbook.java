package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.pjfanning.xlsx.StreamingReader;
import io.headcount.read.format.InputFile;
import io.headcount.runtime.Scratch;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.util.DefaultTempFileCreationStrategy;
import org.apache.poi.util.TempFile;

/**
 * An .xlsx file, opened from a private copy: the library saves over a file that it fails to open.
 */
final class OpenWorkbook implements Closeable {

  private static final Pattern CALCULATE = Pattern.compile("fullCalcOnLoad=.(?:1|true)");

  final Workbook book;
  final boolean awaitsCalculation;
  private final Scratch scratch = Scratch.in(Scratch.TEMPORARY);

  OpenWorkbook(InputFile file, boolean checksLimits) throws IOException {
    File folder = scratch.path().toFile();
    File copy = new File(folder, "copy.xlsx");
    try (InputStream in = file.open();
        OutputStream out = Files.newOutputStream(copy.toPath())) {
      IOUtils.copyLarge(in, out, 0, WorkbookLimits.INFLATED_BYTES);
      try (ZipFile zip = new ZipFile(copy)) {
        if (checksLimits) {
          WorkbookLimits.check(zip, file.name());
        }
        // The library does not read this setting.
        ZipEntry main = zip.getEntry("xl/workbook.xml");
        awaitsCalculation =
            main != null
                && CALCULATE.matcher(IOUtils.toString(zip.getInputStream(main), UTF_8)).find();
      }
      File repacked = new File(folder, "repacked.xlsx");
      RepackedWorkbook.write(copy, repacked, file.name());
      StreamingReader.Builder reader =
          StreamingReader.builder()
              .rowCacheSize(1)
              .setAvoidTempFiles(true)
              // Otherwise shared texts are unescaped and the others are not.
              .setFullFormatRichText(true);
      book =
          TempFile.withStrategy(
              new DefaultTempFileCreationStrategy(folder),
              () -> FilteredXml.during(() -> reader.open(repacked)));
    } finally {
      // An open file stays readable, so not even a killed run leaves it. Windows waits for close.
      scratch.close();
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(book);
    scratch.close();
  }
}
