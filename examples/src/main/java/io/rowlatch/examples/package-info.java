/** A small rental shop to try Rowlatch on, and short programs that use it. */
@NullMarked
package io.rowlatch.examples;

import org.jspecify.annotations.NullMarked;
