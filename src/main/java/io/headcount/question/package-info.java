/**
 * The answers to what the library is asked: {@link io.headcount.question.Answer}, and the rows of a
 * count, a trend and a comparison. All of it is public API.
 */
package io.headcount.question;
