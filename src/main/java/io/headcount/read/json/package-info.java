/** Reads JSON Lines, and the arrays of objects in a JSON document, as tables. */
package io.headcount.read.json;
