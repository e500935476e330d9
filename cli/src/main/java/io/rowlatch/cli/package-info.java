/** The {@code rowlatch} command. */
@NullMarked
package io.rowlatch.cli;

import org.jspecify.annotations.NullMarked;
