package io.headcount.read.format;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What an API's response says of the list that it is a page of.
 *
 * @param items how many items this page has
 * @param total how many items the whole list has, or 0 if the response does not say
 * @param identity is the same for two copies of one page: its link to the next, or a hash of its
 *     items
 */
public record Paging(long items, long total, boolean hasNext, String identity)
    implements Serializable {

  /**
   * Whether these pages themselves show that one is missing. A page that is saved twice counts
   * once.
   */
  public static boolean lackAPage(List<Paging> pages) {
    Map<String, Long> items = new HashMap<>();
    pages.forEach(page -> items.merge(page.identity, page.items, Math::max));
    long total = pages.stream().mapToLong(Paging::total).max().orElse(0);
    return total > 0
        ? items.values().stream().mapToLong(Long::longValue).sum() < total
        : !pages.isEmpty() && pages.stream().allMatch(Paging::hasNext);
  }
}
