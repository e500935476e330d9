/** Real database engines, comparable results and signed tokens for tests. */
@NullMarked
package io.rowlatch.testkit;

import org.jspecify.annotations.NullMarked;
