package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.Styles;
import io.headcount.read.workbook.WorkbookLimits;
import io.headcount.rules.Refusal;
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

  private record Tab(String name, boolean visible, String part) {}

  private record Edition(InputFile file, List<Long> checksums) {}

  private static final int MOST_RECENT = 16;

  /** Cached, because a run opens a workbook many times, mostly for its first rows alone. */
  private static final Map<Edition, SoftReference<XlsxWorkbook>> RECENT = new ConcurrentHashMap<>();

  final List<String> texts = new ArrayList<>();
  final Styles styles = new Styles();
  boolean from1904;
  boolean awaitsCalculation;

  /** For each sheet's part, caches the columns in which a formula has a real result. */
  final Map<String, BitSet> calculatedColumns = new ConcurrentHashMap<>();

  private final List<Tab> tabs = new ArrayList<>();
  private final List<TableFile> sheets;
  private long heldBytes;

  static List<TableFile> sheetsOf(InputFile file) throws IOException, XMLStreamException {
    try (Parts parts = new Parts(file)) {
      return of(parts).sheets;
    }
  }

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
    readTabs(openWithinLimit(parts, main), related, parts);
    WorkbookLimits.checkInflated(
        tabs.stream().mapToDouble(tab -> parts.size(tab.part())).sum(), parts.file.name());
    // Merged cells and shared texts are both slow in a large workbook, so they load in parallel.
    FutureTask<List<TableFile>> merging = new FutureTask<>(() -> sheetsWithMerges(parts));
    new Thread(merging, "Find merged cells").start();
    String stylesPart = related.getOrDefault("styles", "/xl/styles.xml");
    if (parts.size(stylesPart) > 0) {
      readStyles(openWithinLimit(parts, stylesPart));
    }
    String textsPart = related.getOrDefault("sharedStrings", "/xl/sharedStrings.xml");
    if (parts.size(textsPart) > 0) {
      for (Xml xml = openWithinLimit(parts, textsPart); xml.nextWithin(Xml.ROOT, "si"); ) {
        texts.add(xml.richText());
      }
    }
    sheets = await(merging);
  }

  private List<TableFile> sheetsWithMerges(Parts parts) throws IOException, XMLStreamException {
    List<TableFile> found = new ArrayList<>();
    for (Tab tab : tabs) {
      List<Merge> merges = XlsxMerges.of(parts, tab.part());
      found.add(new XlsxSheet(parts.file, tab.name(), tab.visible(), tab.part(), merges));
    }
    return List.copyOf(found);
  }

  private static <T> T await(Future<T> work) throws IOException {
    try {
      return work.get();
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

  /** Maps the parts that a part refers to by their type, and worksheets also by "#" + id. */
  private Map<String, String> relations(Parts parts, String part)
      throws IOException, XMLStreamException {
    Map<String, String> related = new HashMap<>();
    Xml xml = openWithinLimit(parts, part.replaceFirst("[^/]*$", "_rels/$0.rels"));
    while (xml.nextWithin(Xml.ROOT, "Relationship")) {
      String type = xml.attribute("Type").replaceFirst(".*/", "");
      String target = xml.attribute("Target");
      String full = target.startsWith("/") ? target : FilenameUtils.getFullPath(part) + target;
      String path = Objects.toString(FilenameUtils.normalize(full, true), "/");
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
          // Old macros, and the empty sheets of some writers, are listed with no part behind them.
          if (!part.isEmpty() && parts.size(part) > 0) {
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
          styles.indentOfStyle.add(
              xml.nextWithin(xml.depth(), "alignment") ? xml.number("indent", 0) : 0);
        }
      }
    }
  }

  private Xml openWithinLimit(Parts parts, String part) throws IOException, XMLStreamException {
    heldBytes += parts.size(part);
    WorkbookLimits.checkHeld(heldBytes, "texts and styles that inflate", parts.file.name());
    return new Xml(parts.open(part), parts.file.name());
  }
}
