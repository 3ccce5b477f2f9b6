/** The files that describe creatures, items, spawns, deaths and loot: their fields, and their compiled forms. */
@NullMarked
package dev.deadwood.core.internal.creatures.config;

import org.jspecify.annotations.NullMarked;
