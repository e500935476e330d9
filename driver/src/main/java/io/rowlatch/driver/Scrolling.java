package io.rowlatch.driver;

import java.sql.ResultSet;
import java.sql.SQLException;

/** Every way of moving through a result, in terms of three. */
interface Scrolling extends ResultSet {
  /** 0 before the first row, and one more than the last row's number after it. */
  int position();

  /** The number of rows that the caller can reach. */
  int size();

  /** Goes to a position, or as near as there is. Returns whether a row is there. */
  boolean moveTo(long position) throws SQLException;

  /** The last row's number, for moves that count from the end. */
  default int end() throws SQLException {
    return size();
  }

  @Override
  default boolean next() throws SQLException {
    return relative(1);
  }

  @Override
  default boolean previous() throws SQLException {
    return relative(-1);
  }

  @Override
  default boolean relative(int rows) throws SQLException {
    return moveTo((long) position() + rows);
  }

  @Override
  default boolean absolute(int row) throws SQLException {
    return moveTo(row >= 0 ? row : end() + 1L + row);
  }

  @Override
  default boolean first() throws SQLException {
    return moveTo(1);
  }

  @Override
  default boolean last() throws SQLException {
    return moveTo(end());
  }

  @Override
  default void beforeFirst() throws SQLException {
    moveTo(0);
  }

  @Override
  default void afterLast() throws SQLException {
    moveTo(end() + 1L);
  }

  @Override
  default int getRow() throws SQLException {
    Errors.requireOpen(this);
    return position() > size() ? 0 : position();
  }

  @Override
  default boolean isBeforeFirst() throws SQLException {
    Errors.requireOpen(this);
    return size() > 0 && position() == 0;
  }

  @Override
  default boolean isAfterLast() throws SQLException {
    Errors.requireOpen(this);
    return size() > 0 && position() > size();
  }

  @Override
  default boolean isFirst() throws SQLException {
    return getRow() == 1;
  }

  @Override
  default boolean isLast() throws SQLException {
    Errors.requireOpen(this);
    return size() > 0 && position() == size() && position() == end();
  }

  @Override
  default int getType() throws SQLException {
    Errors.requireOpen(this);
    return TYPE_SCROLL_INSENSITIVE;
  }
}
