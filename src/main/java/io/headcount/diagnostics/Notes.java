package io.headcount.diagnostics;

import java.util.List;

/**
 * What a report or a workbook says of how its result came about. It is made to be sent on, so it
 * holds no id, and no name or figure from outside the result.
 *
 * @param day the day that was counted, see {@link Days}
 * @param file the value of --split-by that it is about, or empty
 * @param rows how many of the result's rows, in their order, belong to that value
 * @param lines the rules that were used, and what was found
 * @param statuses how statuses were read, for each roster that may show them
 */
public record Notes(
    int day,
    String file,
    long rows,
    List<Summary.Line> lines,
    List<Caveats.Caveat> caveats,
    List<Statuses> statuses) {

  /** What the lines with this label say. */
  public List<String> texts(String label) {
    return lines.stream()
        .filter(line -> line.label().equals(label))
        .map(Summary.Line::text)
        .toList();
  }
}
