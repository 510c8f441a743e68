/** How a user's text and numbers are trimmed, compared and shown. */
package io.headcount.rules.text;
