/** What each role may see, once a policy has met a catalog. */
@NullMarked
package io.rowlatch.policy.grant;

import org.jspecify.annotations.NullMarked;
