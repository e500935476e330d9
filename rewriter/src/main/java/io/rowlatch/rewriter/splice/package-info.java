/** Step 6: edits to the caller's tokens, kept as a template that any statement of a shape fills. */
@NullMarked
package io.rowlatch.rewriter.splice;

import org.jspecify.annotations.NullMarked;
