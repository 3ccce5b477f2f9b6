package dev.deadwood.core.project;

import dev.deadwood.core.json.Json;

/**
 * One file of a {@link Project}.
 *
 * @param path below the project's folder, with forward slashes
 * @param kind what sort of file it is
 * @param name the name by which other files refer to it
 * @param json its content; empty if it cannot be read. A bundle does not keep it
 */
public record ProjectFile(String path, FileKind kind, String name, Json.Obj json) {}
