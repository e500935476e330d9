/** PostgreSQL. */
@NullMarked
package io.rowlatch.rewriter.dialect.postgres;

import org.jspecify.annotations.NullMarked;
