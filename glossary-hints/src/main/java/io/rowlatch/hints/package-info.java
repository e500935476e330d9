/** The glossary, the time anchor, and the schema as a set of roles sees it, hints included. */
@NullMarked
package io.rowlatch.hints;

import org.jspecify.annotations.NullMarked;
