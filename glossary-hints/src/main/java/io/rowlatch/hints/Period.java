package io.rowlatch.hints;

import java.time.LocalDate;
import java.util.List;

/** A named range of days, which holds its start and not its end. */
public record Period(
    String name, List<String> synonyms, LocalDate startsAt, LocalDate endsBefore) {}
