/** The seam behind which all that is particular to an engine lives, one subpackage an engine. */
@NullMarked
package io.rowlatch.rewriter.dialect;

import org.jspecify.annotations.NullMarked;
