package io.rowlatch.rewriter.dialect;

/** A statement about the session, which is carried out in the client and never sent. */
public sealed interface SetUp {
  /** It asks for what is already so. */
  record NoChange() implements SetUp {}

  record UsePath(SearchPath path) implements SetUp {}

  /** It goes back to the path that the connection started with. */
  record ResetPath() implements SetUp {}
}
