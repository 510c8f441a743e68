/** Days as numbers, and the parser for dates as HR systems and people write them. */
package io.headcount.rules.time;
