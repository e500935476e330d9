package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.splice.Edits;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Span;
import java.util.List;
import java.util.Map;

/** Turns each {@code :name} of a rule into a slot that the caller's identity fills. */
final class AttributeSlots {
  private AttributeSlots() {}

  static void splice(Tokens tokens, Map<String, Attribute> attributes, Edits edits) {
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).kind() != Token.Kind.ATTRIBUTE) {
        continue;
      }
      String name = tokens.get(i).text().substring(1);
      Attribute attribute = attributes.get(name);
      if (attribute == null) {
        throw new Refusal(
            RefusalCode.UNSUPPORTED_SQL,
            "No attribute named " + name + " is declared.",
            Suggestions.nearest(name, attributes.keySet())
                .map(nearest -> "Did you mean :" + nearest + "?")
                .orElse("Declare it under identity.attributes."));
      }
      if (!attribute.list()) {
        edits.replace(Span.of(i), List.of(new Part.Value(name)));
      } else if (tokens.get(i - 2).is("in")
          && tokens.get(i - 1).is("(")
          && tokens.get(i + 1).is(")")) {
        boolean negated = tokens.get(i - 3).is("not");
        edits.replace(
            new Span(negated ? i - 3 : i - 2, i + 1), List.of(new Part.InValues(name, negated)));
      } else {
        throw new Refusal(
            RefusalCode.UNSUPPORTED_SQL,
            "The attribute " + name + " is a list.",
            "Write it as IN (:" + name + ").");
      }
    }
  }
}
