/** What a set of roles may read, with its filters and masks already in the engine's SQL. */
@NullMarked
package io.rowlatch.rewriter.access;

import org.jspecify.annotations.NullMarked;
