/** Files, SQL tables and a user's streams as the inputs of a batch job. */
package io.headcount.source;
