package dev.deadwood.core.internal.bundle;

import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.program.ProgramData;
import java.util.List;
import java.util.SortedMap;

/**
 * What a bundle holds: a whole project, compiled.
 *
 * @param files the paths of the files that it was compiled from
 */
public record BundleData(SortedMap<String, ProgramData> trees, ContentData content, List<String> files) {}
