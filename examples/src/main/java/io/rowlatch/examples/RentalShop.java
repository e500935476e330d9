package io.rowlatch.examples;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Objects;

/**
 * A SQLite film rental shop with two stores, a policy and a glossary, all in one folder. It also
 * plays the shop's identity provider, with a signing key that lives only in memory.
 */
public final class RentalShop {
  private static final Duration TOKEN_LIFE = Duration.ofDays(1);

  private final Path folder;
  private final ECKey key;

  private RentalShop(Path folder, ECKey key) {
    this.folder = folder.toAbsolutePath();
    this.key = key;
  }

  /** Fills an empty folder. The rows are the same every time. */
  public static RentalShop create(Path folder) throws IOException, SQLException {
    var shop = new RentalShop(folder, newKey());
    for (String name : List.of("policy.yaml", "glossary.yaml")) {
      try (InputStream file = RentalShop.class.getResourceAsStream(name)) {
        Files.copy(Objects.requireNonNull(file, name), folder.resolve(name));
      }
    }
    Files.writeString(folder.resolve("jwks.json"), new JWKSet(shop.key.toPublicJWK()).toString());
    try (Connection connection = DriverManager.getConnection(shop.plainUrl())) {
      ShopData.fill(connection);
    }
    return shop;
  }

  /** The vendor's URL, which Rowlatch does not guard. */
  public String plainUrl() {
    return "jdbc:sqlite:" + folder.resolve("shop.db");
  }

  public String guardedUrl() {
    return plainUrl().replaceFirst("jdbc:", "jdbc:rowlatch:");
  }

  public Path policy() {
    return folder.resolve("policy.yaml");
  }

  public Path auditDirectory() {
    return folder.resolve("audit");
  }

  /** A signed token for the manager of store 1 or 2. */
  public String managerToken(String name, int store) {
    JWTClaimsSet claims =
        new JWTClaimsSet.Builder()
            .issuer("https://login.shop.example")
            .audience("shop-agent")
            .subject(name)
            .expirationTime(Date.from(Instant.now().plus(TOKEN_LIFE)))
            .claim("roles", List.of("manager"))
            .claim("store_id", store)
            .build();
    var token = new SignedJWT(new JWSHeader(JWSAlgorithm.ES256), claims);
    try {
      token.sign(new ECDSASigner(key));
    } catch (JOSEException e) {
      throw new IllegalStateException("This Java cannot sign with ES256", e);
    }
    return token.serialize();
  }

  private static ECKey newKey() {
    try {
      return new ECKeyGenerator(Curve.P_256).generate();
    } catch (JOSEException e) {
      throw new IllegalStateException("This Java cannot make a P-256 key", e);
    }
  }
}
