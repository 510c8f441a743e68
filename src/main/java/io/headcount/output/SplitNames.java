package io.headcount.output;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.text.Text;
import io.headcount.runtime.files.FilePaths;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.Path;

/**
 * Names the files of --split-by, so that no value leads out of the folder and no two share a file.
 */
public final class SplitNames {
  /** Every other character means something in a path, a shell or a glob on some system. */
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} ()&+,_-]");

  /** A letter takes up to four bytes, and a file's name at most 255. */
  private static final int LONGEST = 48;

  private final Map<String, String> partByValue = new HashMap<>();

  /** A value that is safe as it stands keeps its name, whatever other values there are. */
  SplitNames(List<String> values) {
    Set<String> taken = new HashSet<>();
    for (String value :
        values.stream().sorted(Comparator.comparing(one -> !safe(one).equals(one))).toList()) {
      String part = safe(value);
      for (int number = 2; !taken.add(Text.fold(part)); number++) {
        part = safe(value) + "-" + number;
      }
      partByValue.put(value, part);
    }
  }

  /** A name such as pack.html with a part before its extension, as in pack-Sales.html. */
  public static String with(String name, String part) {
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return name.substring(0, dot) + "-" + part + name.substring(dot);
  }

  /** The file for a value, or the file itself for the empty one. */
  Path of(Path file, String value) {
    return value.isEmpty()
        ? file
        : FilePaths.child(
            FilePaths.parent(file).orElseThrow(),
            with(file.getName(), requireNonNull(partByValue.get(value))));
  }

  private static String safe(String value) {
    int[] letters = UNSAFE.matcher(value).replaceAll("_").codePoints().limit(LONGEST).toArray();
    return new String(letters, 0, letters.length);
  }
}
