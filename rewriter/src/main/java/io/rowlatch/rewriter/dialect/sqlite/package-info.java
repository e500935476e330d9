/** SQLite. */
@NullMarked
package io.rowlatch.rewriter.dialect.sqlite;

import org.jspecify.annotations.NullMarked;
