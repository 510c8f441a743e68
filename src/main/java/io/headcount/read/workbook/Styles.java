package io.headcount.read.workbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** The number formats of a workbook's styles. */
public final class Styles {

  public final List<Integer> formatOfStyle = new ArrayList<>();
  public final Map<Integer, String> codes = new HashMap<>();
  private final Map<Integer, NumberFormat> formats = new ConcurrentHashMap<>();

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
