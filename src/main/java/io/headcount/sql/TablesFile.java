package io.headcount.sql;

import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.runtime.files.FilePaths;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.flink.core.fs.Path;

/** The statements of a --tables file, and the secrets in them. It needs no planner. */
public record TablesFile(String name, String text) {

  public static final TablesFile NONE = new TablesFile("", "");

  private static final int MAX_BYTES = 1 << 20;

  /** A literal, a quoted name, a comment, or any one character. */
  private static final Pattern TOKEN =
      Pattern.compile("(?s)'[^']*+'|`[^`]*+`|\"[^\"]*+\"|--[^\\n]*+|/\\*.*?\\*/|.");

  private static final String SECRET_KEY =
      "(?:password|passwd|pwd|secret|token|credential|jaas|api[-_.]?key|access[-_.]?key)";

  /** Matches the password in jdbc:oracle:thin:user/password@host. */
  static final String ORACLE_LOGIN = "jdbc:oracle:\\w+:[^/@'\\s]*/\"?([^']+?)\"?@";

  /** A secret can be an option, a parameter of a URL or a JAAS entry, or in a URL's login. */
  private static final List<Pattern> SECRETS =
      Stream.of(
              "'[^'\\s]*" + SECRET_KEY + "[^'\\s=]*'\\s*=?\\s*'((?:[^']++|'')++)'",
              SECRET_KEY + "\\w*\\s*=\\s*\"?([^&;'\"\\s]+)",
              "://[^/:@\\s']*:([^\\s']+)@",
              ORACLE_LOGIN)
          .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
          .toList();

  /** One statement without its comments, and the line on which it begins. */
  record Statement(String sql, int line) {}

  public static TablesFile read(String path) throws IOException {
    Path file = FilePaths.resolve(path);
    if (!file.getFileSystem().exists(file) || file.getFileSystem().getFileStatus(file).isDir()) {
      throw new Refusal(Setting.TABLES + " " + path + ": there is no such file.");
    }
    try (InputStream in = file.getFileSystem().open(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new Refusal(Setting.TABLES + " " + path + " is past the limit of 1 MiB.");
      }
      return new TablesFile(
          path, IOUtils.toString(TextFile.reader(new ByteArrayInputStream(bytes))));
    } catch (CharacterCodingException e) {
      throw new Refusal(Setting.TABLES + " " + path + " is not UTF-8 text. Save it as that.", e);
    }
  }

  /** Masks every password of this file, wherever a message quotes it. */
  public String redact(String message) {
    List<String> secrets =
        SECRETS.stream()
            .flatMap(pattern -> pattern.matcher(text).results())
            .map(found -> found.group(1))
            .flatMap(secret -> Stream.of(secret, secret.replace("''", "'")))
            .toList();
    return Text.masked(message, secrets);
  }

  List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    StringBuilder sql = new StringBuilder();
    int line = 1;
    int firstLine = 1;
    for (Matcher token = TOKEN.matcher(text + "\n;"); token.find(); ) {
      String piece = token.group();
      boolean comment =
          piece.startsWith("--") || (piece.startsWith("/*") && !piece.startsWith("/*+"));
      if (piece.equals(";") && !sql.isEmpty()) {
        statements.add(new Statement(sql.toString().strip(), firstLine));
        sql.setLength(0);
      } else if (!sql.isEmpty()) {
        sql.append(comment ? " " + piece.replaceAll("[^\\n]", "") : piece);
      } else if (!comment && !piece.equals(";") && !Text.trim(piece).isEmpty()) {
        firstLine = line;
        sql.append(piece);
      }
      line += (int) piece.chars().filter(c -> c == '\n').count();
    }
    return statements;
  }
}
