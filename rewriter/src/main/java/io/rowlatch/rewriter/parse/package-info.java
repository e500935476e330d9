/**
 * Step 3: tokens to a tree. JSqlParser reads the conditions and the joins, one level of nesting at
 * a time, in which each operand is a placeholder; the bridges here read the clauses around them,
 * the operands, and what only one engine has.
 */
@NullMarked
package io.rowlatch.rewriter.parse;

import org.jspecify.annotations.NullMarked;
