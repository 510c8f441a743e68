/**
 * What every analysis shares: the observer that watches the count, the sums of each group, the list
 * of people, and the last operator, which lets a result out only if the audit allows it.
 */
package io.headcount.analysis;
