/** What the guard costs for each statement. No benchmark here runs a statement on a database. */
@NullMarked
package io.rowlatch.benchmarks;

import org.jspecify.annotations.NullMarked;
