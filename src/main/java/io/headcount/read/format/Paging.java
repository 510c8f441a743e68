package io.headcount.read.format;

import java.io.Serializable;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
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
   * Whether these pages themselves show that one is missing. A page that is saved twice counts
   * once.
   */
  public static boolean lackAPage(List<Paging> pages) {
    Set<String> seen = new HashSet<>();
    long items = 0;
    for (Paging page : pages) {
      items += Collections.disjoint(seen, page.marks) ? page.items : 0;
      seen.addAll(page.marks);
    }
    long total = pages.stream().mapToLong(Paging::total).max().orElse(0);
    return total > 0 ? items < total : !pages.isEmpty() && pages.stream().allMatch(Paging::hasNext);
  }
}
