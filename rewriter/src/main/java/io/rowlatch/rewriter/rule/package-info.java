/** Turns a policy's grants into SQL: once for each role, then for each set of roles. */
@NullMarked
package io.rowlatch.rewriter.rule;

import org.jspecify.annotations.NullMarked;
