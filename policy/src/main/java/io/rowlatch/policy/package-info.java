/** The policy file, and the refusals that every other module raises. No SQL is parsed here. */
@NullMarked
package io.rowlatch.policy;

import org.jspecify.annotations.NullMarked;
