package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.Styles;
import io.headcount.read.workbook.WorkbookLimits;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** What the sheets of an .xlsx file share. */
final class XlsxWorkbook {

  record Tab(String name, boolean visible, String part) {}

  private record Edition(InputFile file, List<Long> checksums) {}

  private static final int MOST_RECENT = 16;

  /** A run opens a workbook many times, mostly for its first rows alone. */
  private static final Map<Edition, SoftReference<XlsxWorkbook>> RECENT = new ConcurrentHashMap<>();

  final List<Tab> tabs = new ArrayList<>();
  final List<String> texts = new ArrayList<>();
  final Styles styles = new Styles();
  boolean from1904;
  boolean awaitsCalculation;

  /** These two are by a sheet's part. */
  final Map<String, List<Merge>> merges = new HashMap<>();

  final Map<String, BitSet> calculatedColumns = new ConcurrentHashMap<>();

  private long heldBytes;

  static XlsxWorkbook of(Parts parts) throws IOException, XMLStreamException {
    Edition edition = new Edition(parts.file, parts.checksums());
    XlsxWorkbook book = RECENT.getOrDefault(edition, new SoftReference<>(null)).get();
    if (book == null) {
      if (RECENT.size() >= MOST_RECENT) {
        RECENT.clear();
      }
      book = new XlsxWorkbook(parts);
      RECENT.put(edition, new SoftReference<>(book));
    }
    return book;
  }

  private XlsxWorkbook(Parts parts) throws IOException, XMLStreamException {
    String main = relations(parts, "/").getOrDefault("officeDocument", "/");
    Map<String, String> related = relations(parts, main);
    readTabs(held(parts, main), related, parts);
    WorkbookLimits.checkInflated(
        tabs.stream().mapToDouble(tab -> parts.size(tab.part())).sum(), parts.file.name());
    // Each of the two takes a good part of a second in a large workbook.
    FutureTask<Void> merging =
        new FutureTask<>(
            () -> {
              for (Tab tab : tabs) {
                merges.put(tab.part(), XlsxMerges.of(parts, tab.part()));
              }
              return null;
            });
    new Thread(merging, "Find merged cells").start();
    String stylesPart = related.getOrDefault("styles", "/xl/styles.xml");
    if (parts.size(stylesPart) > 0) {
      readStyles(held(parts, stylesPart));
    }
    String textsPart = related.getOrDefault("sharedStrings", "/xl/sharedStrings.xml");
    if (parts.size(textsPart) > 0) {
      for (Xml xml = held(parts, textsPart); xml.nextWithin(Xml.ROOT, "si"); ) {
        texts.add(Text.trim(xml.richText()));
      }
    }
    await(merging);
  }

  private static void await(Future<?> work) throws IOException {
    try {
      work.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    }
  }

  /** The parts that one refers to, each by its type, and by "#" and its id if it is a table. */
  private Map<String, String> relations(Parts parts, String part)
      throws IOException, XMLStreamException {
    Map<String, String> related = new HashMap<>();
    Xml xml = held(parts, part.replaceFirst("[^/]*$", "_rels/$0.rels"));
    while (xml.nextWithin(Xml.ROOT, "Relationship")) {
      String type = xml.attribute("Type").replaceFirst(".*/", "");
      String target = xml.attribute("Target");
      String path =
          Objects.toString(
              FilenameUtils.normalize(
                  target.startsWith("/") ? target : FilenameUtils.getFullPath(part) + target, true),
              "/");
      related.put(type, path);
      related.put("#" + xml.attribute("Id"), type.equals("worksheet") ? path : "");
    }
    return related;
  }

  private void readTabs(Xml xml, Map<String, String> related, Parts parts)
      throws XMLStreamException {
    if (!xml.name().equals("workbook")) {
      throw new XMLStreamException("the document is no workbook");
    }
    while (xml.nextWithin(Xml.ROOT)) {
      switch (xml.name()) {
        case "workbookPr" -> from1904 |= xml.flag("date1904");
        case "calcPr" -> awaitsCalculation = xml.flag("fullCalcOnLoad");
        case "sheet" -> {
          boolean visible = !xml.attribute("state").matches("hidden|veryHidden");
          String part = related.getOrDefault("#" + xml.attribute("id"), "/");
          // Old macros are listed as hidden sheets, with no part behind them.
          if (!part.isEmpty() && (visible || parts.size(part) > 0)) {
            tabs.add(new Tab(Xml.unescaped(xml.attribute("name")), visible, part));
            WorkbookLimits.checkSheets(tabs.size(), parts.file.name());
          }
        }
        default -> {}
      }
    }
  }

  private void readStyles(Xml xml) throws XMLStreamException {
    while (xml.nextWithin(Xml.ROOT)) {
      int list = xml.depth();
      if (xml.name().equals("numFmts")) {
        while (xml.nextWithin(list, "numFmt")) {
          styles.codes.put(xml.number("numFmtId", 0), xml.attribute("formatCode"));
        }
      } else if (xml.name().equals("cellXfs")) {
        while (xml.nextWithin(list, "xf")) {
          styles.formatOfStyle.add(xml.number("numFmtId", 0));
        }
      }
    }
  }

  private Xml held(Parts parts, String part) throws IOException, XMLStreamException {
    heldBytes += parts.size(part);
    WorkbookLimits.checkHeld(heldBytes, "texts and styles that inflate", parts.file.name());
    return new Xml(parts.open(part), parts.file.name());
  }
}
