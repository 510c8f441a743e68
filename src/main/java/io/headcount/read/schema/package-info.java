/** What a header's names and single cells say by themselves, and the options for reading them. */
package io.headcount.read.schema;
