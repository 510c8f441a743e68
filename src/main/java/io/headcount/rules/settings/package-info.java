/** The one model of what a user has set, which the command line and the library both fill in. */
package io.headcount.rules.settings;
