/** Prints results as a table, CSV or JSON, such that a value can only ever be read as a value. */
@NullMarked
package io.rowlatch.cli.output;

import org.jspecify.annotations.NullMarked;
