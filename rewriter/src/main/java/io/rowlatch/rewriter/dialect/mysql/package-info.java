/** MySQL and MariaDB. */
@NullMarked
package io.rowlatch.rewriter.dialect.mysql;

import org.jspecify.annotations.NullMarked;
