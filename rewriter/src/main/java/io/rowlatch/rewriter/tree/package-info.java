/** A statement as the binder sees it. Nodes point at tokens by index; a tree is never printed. */
@NullMarked
package io.rowlatch.rewriter.tree;

import org.jspecify.annotations.NullMarked;
