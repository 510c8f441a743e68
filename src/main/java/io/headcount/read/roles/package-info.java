/**
 * Decides which column is the id, the department, a date or the status. Any other column that could
 * change the answer becomes a rival, which is asked about only where it does.
 */
package io.headcount.read.roles;
