package io.headcount.read.format;

import java.io.Serializable;
import java.util.List;

/**
 * What an API's response says of the list that it is a page of.
 *
 * @param items how many items this page has
 * @param total how many items the whole list has, or 0 if the response does not say
 */
public record Paging(long items, long total, boolean hasNext) implements Serializable {

  /** Whether these pages themselves show that one is missing. */
  public static boolean lackAPage(List<Paging> pages) {
    long total = pages.stream().mapToLong(Paging::total).max().orElse(0);
    return total > 0
        ? pages.stream().mapToLong(Paging::items).sum() < total
        : !pages.isEmpty() && pages.stream().allMatch(Paging::hasNext);
  }
}
