package io.rowlatch.driver;

import io.rowlatch.rewriter.Rewritten;
import java.time.Duration;

/**
 * A statement that may run, and is on record.
 *
 * @param id the audit trail's
 * @param sql as the caller wrote it
 * @param definitions what it was checked against
 */
record Admission(
    String id,
    String sql,
    Rewritten rewritten,
    RowCap cap,
    ByteCap byteCap,
    Quota quota,
    Duration timeout,
    Definitions definitions) {}
