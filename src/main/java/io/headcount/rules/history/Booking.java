package io.headcount.rules.history;

import io.headcount.rules.BookLeavers;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Returns;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a person's comings and goings are booked as moves.
 *
 * @param returns null if the user has not said
 */
public record Booking(EndDateRule endDate, BookLeavers leavers, @Nullable Returns returns)
    implements Serializable {}
