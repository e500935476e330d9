package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.experimental.rag.content.retriever.sql.SqlDatabaseContentRetriever;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.query.Query;
import io.rowlatch.driver.Rowlatch;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class LangChain4jIT extends ClientCase {
  private static final String REFUSAL = "[rowlatch:unknown-relation]";

  private final Deque<String> script =
      new ArrayDeque<>(List.of("SELECT * FROM payroll", CUSTOMERS));
  private final List<String> prompts = new ArrayList<>();

  private final ChatModel model =
      new ChatModel() {
        @Override
        public ChatResponse doChat(ChatRequest request) {
          prompts.add(request.messages().toString());
          return ChatResponse.builder().aiMessage(AiMessage.from(script.remove())).build();
        }
      };

  @Test
  void withARetryTheModelReadsTheRefusalAndGetsItsOwnRows() {
    List<String> contents = retrieve(1);

    assertThat(prompts.get(0))
        .contains("CREATE TABLE customer", "One row for each account", "REFERENCES customer")
        .doesNotContain("payroll", " pin ");
    assertThat(prompts.get(1)).contains(REFUSAL, "customer, sale");
    assertThat(contents)
        .singleElement()
        .asString()
        .endsWith("name,email\n" + String.join("\n", FIRST_STORE).replace('|', ','));
  }

  @Test
  void thePromptThatTheRetrieverBuildsHoldsTheHints() {
    retrieve(0);

    assertThat(prompts.get(0))
        .contains("Unit: US cents", "big spender", "VIP", "FROM sale WHERE cents > 200")
        .contains("Treat 2005-06-07 as today", ">= '2005-05-01'", "< '2005-06-01'")
        .containsIgnoringCase("masked")
        .doesNotContain("wage bill");
  }

  @Test
  void withNoRetryOnlyTheLogTells() {
    PrintStream standardError = System.err;
    var log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
    try {
      assertThat(retrieve(0)).isEmpty();
    } finally {
      System.setErr(standardError);
    }

    assertThat(prompts).hasSize(1);
    assertThat(log.toString(StandardCharsets.UTF_8)).contains("io.rowlatch - Refused: " + REFUSAL);
  }

  /** Built with no identity, as at an application's start. */
  private List<String> retrieve(int retries) {
    try (HikariDataSource pool = pool()) {
      ContentRetriever retriever =
          SqlDatabaseContentRetriever.builder()
              .dataSource(pool)
              .chatModel(model)
              .maxRetries(retries)
              .build();
      try (var scope = Rowlatch.as(managerOf(1))) {
        return retriever.retrieve(Query.from("Who are my customers?")).stream()
            .map(content -> content.textSegment().text())
            .toList();
      }
    }
  }
}
