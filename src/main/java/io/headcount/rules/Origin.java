package io.headcount.rules;

import java.io.Serializable;

/**
 * A file or a table, as messages and the summary speak of it.
 *
 * @param input its number, see {@link Positions}
 * @param unit what its lines are called
 * @param reading which columns were taken for what
 * @param datedBy what would date it as a snapshot: its name, a column, or nothing
 */
public record Origin(
    int input,
    boolean isRoster,
    String name,
    String unit,
    String reading,
    boolean saysWhoLeft,
    String datedBy)
    implements Serializable {}
