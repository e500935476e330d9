/** The audit trail: JSON Lines files in which each record is chained to the last by hash. */
@NullMarked
package io.rowlatch.audit;

import org.jspecify.annotations.NullMarked;
