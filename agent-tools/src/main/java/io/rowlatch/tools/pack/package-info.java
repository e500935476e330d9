/** The knowledge pack: what a role may know of a database, as one document. */
@NullMarked
package io.rowlatch.tools.pack;

import org.jspecify.annotations.NullMarked;
