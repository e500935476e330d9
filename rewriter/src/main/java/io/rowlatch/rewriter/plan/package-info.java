/** Steps 4 to 6: bind, cross-check, and turn what was bound into edits. See {@link Planner}. */
@NullMarked
package io.rowlatch.rewriter.plan;

import org.jspecify.annotations.NullMarked;
