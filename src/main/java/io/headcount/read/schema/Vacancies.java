package io.headcount.read.schema;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.rules.row.Ids;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.List;
import java.util.Optional;

/** Tells a vacant post from a person. A row with an id and a real name is never dropped. */
public final class Vacancies {

  private static final int LONGEST = 20;
  private static final List<Words> HEADINGS =
      List.of(Words.VACANT, Words.VACANT_OR_NAME, Words.VACANT_OR_UNKNOWN);

  private final List<Integer> names;
  private final Memo<Optional<Words>> headings;

  public Vacancies(Header header) {
    this.names = header.listedUnder(Words.PERSON);
    Vocabulary words = header.vocabulary();
    this.headings =
        new Memo<>(word -> HEADINGS.stream().filter(words.of(word)::contains).findFirst());
  }

  /** The heading of a word for a vacancy, which may have a number after it, as "TBH 2" has. */
  public Optional<Words> wordIn(CharSequence cell) {
    if (!WordPrefilter.OF_VACANCIES.passes(cell)) {
      return Optional.empty();
    }
    int letters = 0;
    while (letters < cell.length() && !Character.isDigit(cell.charAt(letters))) {
      letters++;
    }
    return letters < 2 || letters > LONGEST
        ? Optional.empty()
        : headings.of(cell.subSequence(0, letters).toString());
  }

  /** Whether the row has a real name, that is no word for a vacancy even when joined up. */
  public boolean hasPerson(Cells row) {
    List<String> filled =
        names.stream()
            .map(row::text)
            .filter(name -> !name.isEmpty() && !Words.NO_DATE.lists(name) && !Ids.isMissing(name))
            .toList();
    return filled.stream().anyMatch(name -> wordIn(name).isEmpty())
        && wordIn(String.join(" ", filled)).isEmpty();
  }

  /** The name column in which the row surely says that the post is vacant, if any. */
  public Optional<Integer> inPlaceOfName(Cells row, boolean hasId) {
    for (int column : names) {
      Words word = wordIn(row.chars(column)).orElse(null);
      boolean isSure = word != Words.VACANT_OR_NAME;
      if (word != null && ((isSure && !hasId) || ((isSure || !hasId) && !hasPerson(row)))) {
        return Optional.of(column);
      }
    }
    return Optional.empty();
  }

  /** Whether a name cell may mean a vacancy. After a real first name, it is a surname. */
  public boolean isInDoubt(Cells row, int column) {
    Words word = wordIn(row.chars(column)).orElse(null);
    return word != null
        && (word == Words.VACANT_OR_UNKNOWN
            || (word == Words.VACANT && column == names.get(0))
            || !hasPerson(row));
  }
}
