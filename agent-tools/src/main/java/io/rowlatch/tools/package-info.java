/** What agents and their owners call, as a Java API over a guarded connection. */
@NullMarked
package io.rowlatch.tools;

import org.jspecify.annotations.NullMarked;
