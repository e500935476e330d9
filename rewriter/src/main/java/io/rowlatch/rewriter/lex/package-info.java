/** Step 1: text to tokens. Each dialect supplies its own rules by extending {@link Lexer}. */
@NullMarked
package io.rowlatch.rewriter.lex;

import org.jspecify.annotations.NullMarked;
