package io.rowlatch.policy.identity;

import static io.rowlatch.policy.identity.Tokens.VALID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.sun.net.httpserver.HttpServer;
import io.rowlatch.policy.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeySetTest {
  private final AtomicInteger fetches = new AtomicInteger();
  private volatile String published = "";
  private volatile int status = 200;
  private HttpServer server;
  @TempDir Path folder;

  @BeforeEach
  void startServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/keys",
        exchange -> {
          fetches.incrementAndGet();
          byte[] body = published.getBytes(StandardCharsets.UTF_8);
          exchange.getResponseHeaders().add("Location", "/keys");
          exchange.sendResponseHeaders(status, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  private Authenticator fromServer() {
    return Authenticator.of(
        Tokens.policy(
            "jwks_url: 'http://localhost:" + server.getAddress().getPort() + "/keys'", ""));
  }

  private Authenticator fromFile(String text) throws IOException {
    return Authenticator.of(
        Tokens.policy(
            "jwks_file: '" + Files.writeString(folder.resolve("keys.json"), text) + "'", ""));
  }

  private static String keySet(JWK... keys) {
    return new JWKSet(List.of(keys)).toString();
  }

  private static ECKey newKey(String id) throws JOSEException {
    return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
  }

  private static String signedBy(ECKey key) throws JOSEException {
    return Tokens.signed(VALID, JWSAlgorithm.ES256, key.getKeyID(), new ECDSASigner(key));
  }

  @Test
  void aFileServesRs256AndEs256AndNothingElse() throws Exception {
    RSAKey rsa = new RSAKeyGenerator(2048).keyID("rsa").generate();
    ECKey ec = newKey("ec");
    Authenticator authenticator = fromFile("\uFEFF" + keySet(rsa, ec) + "\r\n");
    assertThat(authenticator.authenticate(signedBy(ec)).subject()).isEqualTo("ann");
    assertThat(
            authenticator
                .authenticate(Tokens.signed(VALID, JWSAlgorithm.RS256, null, new RSASSASigner(rsa)))
                .subject())
        .isEqualTo("ann");
    for (String token :
        List.of(
            signedBy(newKey("ec")),
            Tokens.signed(VALID, JWSAlgorithm.RS512, "rsa", new RSASSASigner(rsa)),
            Tokens.signed(
                VALID, JWSAlgorithm.HS256, "rsa", new MACSigner(rsa.toPublicKey().getEncoded())))) {
      assertThatThrownBy(() -> authenticator.authenticate(token))
          .hasMessageContaining("not signed with");
    }
  }

  @Test
  void aFileWithNoUsableKeyIsAPolicyError() throws JOSEException {
    String weak = keySet(new RSAKeyGenerator(1024, true).generate());
    assertThatThrownBy(() -> fromFile(weak))
        .hasMessageContainingAll("p.yaml:3: identity.jwt.jwks_file", "no public key");
    assertThatThrownBy(() -> fromFile("-----BEGIN PUBLIC KEY-----"))
        .hasMessageContaining("not a JSON Web Key Set");
  }

  @Test
  void keysAreFetchedOnceAndAgainWhenTheyRotate() throws JOSEException {
    ECKey first = newKey("1");
    ECKey second = newKey("2");
    published = keySet(first);
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Authenticator authenticator = fromServer();
    assertThat(fetches).hasValue(0);
    authenticator.authenticate(signedBy(first));
    authenticator.authenticate(signedBy(first));
    assertThat(fetches).hasValue(1);
    published = keySet(second);
    assertThat(authenticator.authenticate(signedBy(second)).subject()).isEqualTo("ann");
    assertThat(fetches).hasValue(2);
    assertThatThrownBy(() -> authenticator.authenticate(signedBy(first)))
        .isInstanceOf(Refusal.class);
    assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(before);
  }

  @Test
  void unknownKeyIdsDoNotFloodTheProvider() throws JOSEException {
    ECKey key = newKey("real");
    published = keySet(key);
    Authenticator authenticator = fromServer();
    for (int i = 0; i < 10; i++) {
      String token = signedBy(newKey("unknown" + i));
      assertThatThrownBy(() -> authenticator.authenticate(token)).isInstanceOf(Refusal.class);
    }
    assertThat(fetches).hasValueLessThanOrEqualTo(2);
    assertThat(authenticator.authenticate(signedBy(key)).subject()).isEqualTo("ann");
  }

  @ParameterizedTest
  @ValueSource(ints = {302, 503})
  void aFailedFetchRefusesAndIsTriedAgain(int failure) throws JOSEException {
    ECKey key = newKey("1");
    published = keySet(key);
    status = failure;
    Authenticator authenticator = fromServer();
    assertThatThrownBy(() -> authenticator.authenticate(signedBy(key)))
        .hasMessageContainingAll("[rowlatch:identity]", "jwks_url");
    assertThat(fetches).hasValue(1);
    status = 200;
    assertThat(authenticator.authenticate(signedBy(key)).subject()).isEqualTo("ann");
  }
}
