/**
 * The JDBC driver. {@code Forwarding*} classes hand calls on unchanged; {@code Guarded*} classes
 * decide. Every statement passes {@code Gate}, and no object of the real driver's that can reach
 * the database is ever handed out.
 */
@NullMarked
package io.rowlatch.driver;

import org.jspecify.annotations.NullMarked;
