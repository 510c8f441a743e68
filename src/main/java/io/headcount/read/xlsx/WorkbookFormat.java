package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.workbook.WorkbookRefusals;
import io.headcount.read.xls.XlsSheet;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Excel workbooks, with a table for each sheet. */
public final class WorkbookFormat implements TableFormat {

  private static final int START_BYTES = 1024;
  private static final String ZIP = "PK\3\4";
  private static final String OLE2 = "\u00d0\u00cf\u0011\u00e0\u00a1\u00b1\u001a\u00e1";

  /** The first record of a sheet that has no container around it, as before Excel 5. */
  private static final Pattern BARE_BIFF =
      Pattern.compile("\\x09[\\x00\\x02\\x04\\x08][\\x04\\x06\\x08\\x10]\\x00");

  /** A first line with a tag, after any byte order mark. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)[\\s\\x80-\\xff]*+(?:MIME-Version:|.*<(?:\\?xml|!doctype|!--|(?:html|head|meta|link|style|body|div|table|workbook)\\b))");

  /**
   * Checks the content too, as exports are often misnamed. It sees every file, so it avoids POI.
   *
   * @throws Refusal for a kind of workbook that cannot be read
   */
  @Override
  public boolean recognises(InputFile file) {
    String start = startOf(file);
    if (file.hasExtension("xlsb", "ods", "numbers")) {
      throw WorkbookRefusals.saveAgain(file, "is a kind of workbook that cannot be read");
    }
    if (start.startsWith(ZIP) || start.startsWith(OLE2)) {
      return true;
    }
    if (BARE_BIFF.matcher(start).lookingAt()) {
      throw WorkbookRefusals.tooOld(file);
    }
    // Without its zeros, markup in UTF-16 looks like any other.
    if (file.hasExtension("xls", "xlsx") && MARKUP.matcher(start.replace("\0", "")).lookingAt()) {
      throw WorkbookRefusals.saveAgain(file, "is HTML or XML under the name of a workbook");
    }
    return file.hasExtension("xlsx", "xlsm");
  }

  @Override
  public List<TableFile> tables(InputFile file, String encoding) {
    try {
      return startOf(file).startsWith(OLE2) ? XlsSheet.allOf(file) : XlsxWorkbook.sheetsOf(file);
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw WorkbookRefusals.explain(file, e);
    }
  }

  /** Returns the file's first bytes, with one character for each byte. */
  private static String startOf(InputFile file) {
    try (InputStream in = file.open()) {
      return new String(in.readNBytes(START_BYTES), ISO_8859_1);
    } catch (IOException e) {
      throw file.isCompressed()
          ? file.damagedArchive(e)
          : new Refusal(file.name() + " cannot be read: " + e.getMessage(), e);
    }
  }
}
