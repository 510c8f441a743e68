/**
 * What can change rows before they are counted: a user's own functions, and the lookup of
 * departments. Only {@link io.headcount.steps.Step} is public API.
 */
package io.headcount.steps;
