/** A policy's roles and table entries as written, before they meet a catalog. */
@NullMarked
package io.rowlatch.policy.rule;

import org.jspecify.annotations.NullMarked;
