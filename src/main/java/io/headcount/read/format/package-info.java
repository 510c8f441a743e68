/**
 * What all file formats have in common: a file, a table in it, and its rows as cells of text.
 * Nothing here knows what a column means.
 */
package io.headcount.read.format;
