package io.headcount.read.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.File;
import java.io.Serializable;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A folder named key=value, which stands for a column of every file below it. */
public record Partition(String key, String value) implements Serializable {

  private static final Pattern FOLDER = Pattern.compile("(?s)([^=]+)=(.*)");
  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})+");
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

  /** Lists the partitions in a file's given path, from the top. Refuses two values for a key. */
  public static List<Partition> above(InputFile file) {
    String[] names = file.name().replace(File.separatorChar, '/').split("/", -1);
    Map<String, Partition> found = new LinkedHashMap<>();
    for (int i = 0; i < names.length - 1; i++) {
      Matcher folder = FOLDER.matcher(names[i]);
      if (names[i].equals("..") && i > 0 && folder.reset(names[i - 1]).matches()) {
        found.remove(Text.fold(unescaped(folder.group(1))));
      } else if (folder.reset(names[i]).matches()) {
        String key = unescaped(folder.group(1));
        String value = folder.group(2).equals(NULL) ? "" : unescaped(folder.group(2));
        Partition outer = found.putIfAbsent(Text.fold(key), new Partition(key, value));
        if (outer != null && !outer.value().equals(value)) {
          throw new Refusal(
              "%s lies in two folders that give %s different values. Rename one."
                  .formatted(file.name(), Text.quote(key)));
        }
      }
    }
    return List.copyOf(found.values());
  }

  public static boolean isOne(String folder) {
    return FOLDER.matcher(folder).matches();
  }

  private static String unescaped(String name) {
    return Text.trim(ESCAPES.matcher(name).replaceAll(escapes -> decoded(escapes.group())));
  }

  /** Percent escapes that are not UTF-8 stand for themselves, and so does a plus. */
  private static String decoded(String escapes) {
    String text = URLDecoder.decode(escapes, UTF_8);
    return Matcher.quoteReplacement(text.indexOf('\uFFFD') < 0 ? text : escapes);
  }
}
