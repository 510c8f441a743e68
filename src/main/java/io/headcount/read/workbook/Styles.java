package io.headcount.read.workbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** The number formats and the indents of a workbook's styles. */
public final class Styles {

  public final List<Integer> formatOfStyle = new ArrayList<>();
  public final List<Integer> indentOfStyle = new ArrayList<>();
  public final Map<Integer, String> codes = new HashMap<>();
  private final Map<Integer, NumberFormat> formats = new ConcurrentHashMap<>();

  int indent(int style) {
    return style >= 0 && style < indentOfStyle.size() ? indentOfStyle.get(style) : 0;
  }

  public NumberFormat format(int style) {
    if (style < 0 || style >= formatOfStyle.size()) {
      return NumberFormat.GENERAL;
    }
    Integer id = formatOfStyle.get(style);
    NumberFormat format = formats.get(id);
    if (format == null) {
      format = NumberFormat.of(id, codes.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id)));
      formats.put(id, format);
    }
    return format;
  }
}
