/** Short programs that use Rowlatch through a pool and through an agent framework. */
@NullMarked
package io.rowlatch.examples.clients;

import org.jspecify.annotations.NullMarked;
