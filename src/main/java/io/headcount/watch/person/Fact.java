package io.headcount.watch.person;

import io.headcount.rules.row.Ids;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import java.io.IOException;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * An entry, or all that the snapshots say, on its way to the person that it is about.
 *
 * @param key the id as {@link Ids#key} compares it
 * @param news what this fact alone says, in {@link PersonFormat}
 */
public record Fact(String key, byte[] news, FeedClue clue) {

  public static final TypeInformation<Fact> TYPE = Types.POJO(Fact.class);

  public static Fact of(String key, Entry entry, FeedClue clue) throws IOException {
    return new Fact(key, PersonFormat.write(Person.of(List.of(entry), List.of())), clue);
  }
}
