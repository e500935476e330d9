/** YAML as a tree that knows where each value was written. */
@NullMarked
package io.rowlatch.policy.yaml;

import org.jspecify.annotations.NullMarked;
