/** Statement, grants and catalog in; guarded SQL or a refusal out. Start at {@link Rewriter}. */
@NullMarked
package io.rowlatch.rewriter;

import org.jspecify.annotations.NullMarked;
