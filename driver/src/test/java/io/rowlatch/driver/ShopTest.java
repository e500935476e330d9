package io.rowlatch.driver;

import io.rowlatch.testkit.Engine;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The shop, on each engine. */
@ParameterizedClass
@EnumSource(Engine.class)
abstract class ShopTest extends Shop {}
