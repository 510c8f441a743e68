/**
 * The page that {@code headcount ui} serves on this machine. It is a door to the same run as the
 * command line, and holds no rule of counting: it turns what is chosen on the page into settings.
 */
package io.headcount.ui;
