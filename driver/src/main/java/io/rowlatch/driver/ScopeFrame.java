package io.rowlatch.driver;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thread's stay in a scope. A frame that was ended from outside stays on its thread until that
 * thread closes it too, so that the code inside its block does not run as whoever is below it.
 */
final class ScopeFrame {
  private static final ThreadLocal<ScopeFrame> TOP = new ThreadLocal<>();

  private final Thread owner = Thread.currentThread();

  /** What is below it on its thread. */
  private final @Nullable ScopeFrame below;

  /** The scope that it cannot outlive, perhaps another thread's. */
  private final @Nullable ScopeFrame parent;

  /** Null once it has ended. */
  private volatile @Nullable TokenSource source;

  private boolean closedByOwner;

  private ScopeFrame(
      @Nullable TokenSource source, @Nullable ScopeFrame below, @Nullable ScopeFrame parent) {
    this.source = source;
    this.below = below;
    this.parent = parent;
  }

  static ScopeFrame open(TokenSource source) {
    ScopeFrame top = TOP.get();
    if (top == null || top.liveSource() != null) {
      return push(new ScopeFrame(source, top, top));
    }
    // One ended frame refuses as well as many, which a pooled thread would otherwise collect.
    ScopeFrame under = unclosed(top.below);
    boolean spare = under != null && under.liveSource() == null;
    return push(new ScopeFrame(source, spare ? under : top, null));
  }

  /** Null outside any scope. */
  static @Nullable TokenSource current() {
    ScopeFrame top = TOP.get();
    return top == null ? null : Objects.requireNonNullElse(top.liveSource(), TokenSource.ENDED);
  }

  /** Brings the calling thread into this scope for one task. */
  ScopeFrame visit() {
    return push(new ScopeFrame(source, TOP.get(), this));
  }

  /** Ends a visit, and takes with it any scope that the task left open. */
  void leave() {
    close();
    settleOn(below);
  }

  void close() {
    source = null;
    if (owner.equals(Thread.currentThread())) {
      closedByOwner = true;
      settleOn(TOP.get());
    }
  }

  private @Nullable TokenSource liveSource() {
    for (ScopeFrame outer = parent; outer != null; outer = outer.parent) {
      if (outer.source == null) {
        return null;
      }
    }
    return source;
  }

  private static ScopeFrame push(ScopeFrame frame) {
    TOP.set(frame);
    return frame;
  }

  private static void settleOn(@Nullable ScopeFrame frame) {
    ScopeFrame top = unclosed(frame);
    if (top == null) {
      TOP.remove();
    } else {
      TOP.set(top);
    }
  }

  private static @Nullable ScopeFrame unclosed(@Nullable ScopeFrame from) {
    ScopeFrame frame = from;
    while (frame != null && frame.closedByOwner) {
      frame = frame.below;
    }
    return frame;
  }
}
