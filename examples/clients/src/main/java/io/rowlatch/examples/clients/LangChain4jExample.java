package io.rowlatch.examples.clients;

import com.zaxxer.hikari.HikariDataSource;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.experimental.rag.content.retriever.sql.SqlDatabaseContentRetriever;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.query.Query;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.examples.RentalShop;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** LangChain4j's text-to-SQL retriever, unchanged, on a guarded pool. */
public final class LangChain4jExample {
  private LangChain4jExample() {}

  public static void main(String[] args) throws IOException, SQLException {
    RentalShop shop = RentalShop.create(Files.createTempDirectory("rowlatch-shop"));
    try (HikariDataSource pool = PoolExample.pool(shop.guardedUrl(), shop.policy())) {
      System.out.println(
          ask(pool, new ScriptedModel(), shop.managerToken("ada", 1), "Who is my first customer?"));
    }
  }

  /**
   * The retriever reads the schema when it is built, so it is built inside the scope. With {@code
   * metadata_role} in the policy, one that is built at start-up can serve everyone.
   */
  static String ask(DataSource pool, ChatModel model, String token, String question) {
    try (var scope = Rowlatch.as(token)) {
      ContentRetriever retriever =
          SqlDatabaseContentRetriever.builder()
              .dataSource(pool)
              .chatModel(model)
              // With no retry, a refusal never reaches the model and looks like an empty result.
              .maxRetries(2)
              .build();
      return retriever.retrieve(Query.from(question)).stream()
          .map(content -> content.textSegment().text())
          .collect(Collectors.joining("\n"));
    }
  }

  /** Stands in for a real model. It asks for a hidden column until it reads a refusal. */
  static final class ScriptedModel implements ChatModel {
    @Override
    public ChatResponse doChat(ChatRequest request) {
      boolean refused = request.messages().toString().contains("[rowlatch:unknown-column]");
      String sql =
          "SELECT name, %s FROM customer ORDER BY id LIMIT 1"
              .formatted(refused ? "email" : "card_number");
      return ChatResponse.builder().aiMessage(AiMessage.from(sql)).build();
    }
  }
}
