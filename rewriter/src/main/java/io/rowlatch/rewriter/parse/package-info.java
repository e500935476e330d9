/**
 * Step 3: tokens to a tree. JSqlParser reads one level of nesting at a time, in which each operand
 * is a placeholder; the bridges here read the operands, and what only one engine has.
 */
@NullMarked
package io.rowlatch.rewriter.parse;

import org.jspecify.annotations.NullMarked;
