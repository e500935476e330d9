/**
 * Relations that Rowlatch answers for itself: the engine's catalogs, as a caller may see them, and
 * the schema {@code rowlatch}. Their rows are sent inside the statement, so that any SELECT works
 * on them and the real catalogs are never in reach.
 */
@NullMarked
package io.rowlatch.rewriter.listing;

import org.jspecify.annotations.NullMarked;
