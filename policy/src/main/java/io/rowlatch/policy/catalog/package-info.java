/** What a database holds, as plain records that each dialect fills in. */
@NullMarked
package io.rowlatch.policy.catalog;

import org.jspecify.annotations.NullMarked;
