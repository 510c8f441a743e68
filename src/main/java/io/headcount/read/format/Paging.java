package io.headcount.read.format;

import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What an API's response says of the list that it is a page of.
 *
 * @param items how many items this page has
 * @param total how many items the whole list has, or 0 if the response does not say
 * @param marks are its link to the next page and a hash of its items. Two copies of one page share
 *     at least one.
 */
public record Paging(long items, long total, boolean hasNext, List<String> marks)
    implements Serializable {

  /**
   * Says how these pages themselves show that one is missing, if they do. A page that is saved
   * twice counts once.
   */
  public static Optional<String> missingPage(List<Paging> pages) {
    Set<String> seen = new HashSet<>();
    long items = 0;
    for (Paging page : pages) {
      items += Collections.disjoint(seen, page.marks) ? page.items : 0;
      seen.addAll(page.marks);
    }
    long total = pages.stream().mapToLong(Paging::total).max().orElse(0);
    boolean isMissing =
        total > 0 ? items < total : !pages.isEmpty() && pages.stream().allMatch(Paging::hasNext);
    String sign =
        total > 0
            ? "the files have %s of its %s records"
                .formatted(Text.number(items), Text.number(total))
            : "it names a next page";
    return Optional.of(sign).filter(any -> isMissing);
  }
}
