/** Who is asking. */
@NullMarked
package io.rowlatch.policy.identity;

import org.jspecify.annotations.NullMarked;
