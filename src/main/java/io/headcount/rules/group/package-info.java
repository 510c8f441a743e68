/**
 * What people are counted by: further columns, bands, joined tables, a tree of departments, totals
 * and a plan.
 */
package io.headcount.rules.group;
