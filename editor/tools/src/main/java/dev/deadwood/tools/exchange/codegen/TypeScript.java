package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.format.value.Type;
import java.util.stream.Collectors;

/** Declarations for {@code runtime/typescript}. */
final class TypeScript implements Language {
    @Override
    public String path() {
        return "typescript/game-nodes.ts";
    }

    @Override
    public String file() {
        return """
                // Written by deadwood export. Extend it, and do not edit it.
                import * as dw from "deadwood";

                /**
                 * The game's own nodes, properties and functions. G is what an agent controls. If the game declares types,
                 * _T gives the class of each, as in `{ path: Path }`.
                 */
                export abstract class GameNodes<G, _T extends Record<string, dw.AnyValue> = Record<string, dw.AnyValue>> {
                $members    bindings(): dw.Bindings<G> {
                        return new dw.Bindings<G>()$bindings;
                    }
                }
                """;
    }

    /** Members are properties and not methods, because TypeScript checks the parameters only of those strictly. */
    @Override
    public String declaration(Piece piece) {
        return switch (piece) {
            case LEAF, FUNCTION -> "abstract $member: (call: dw.Call<G>$parameters) => $type;";
            case NODE -> "abstract $member: (site: dw.Site) => dw.Node;";
            case PROPERTY -> "abstract $member: (entity: G) => $type;";
            case TASK -> """
                    abstract $member: (call: dw.Call<G>$parameters) => dw.Status;
                    $canStart: (call: dw.Call<G>$parameters) => boolean = () => true;
                    $start: (call: dw.Call<G>$parameters) => void = () => {};
                    $halt: (call: dw.Call<G>) => void = () => {};
                    $loaded: (call: dw.Call<G>$parameters) => void = () => {};
                    $reloaded: (call: dw.Call<G>$parameters) => void = () => {};
                    $slots = 0;""";
        };
    }

    @Override
    public String binding(Piece piece) {
        return switch (piece) {
            case LEAF, FUNCTION -> ".$binder($name, (call) => $result)";
            case NODE -> ".node($name, this.$member)";
            case PROPERTY -> ".property($name, (entity) => $result)";
            case TASK -> """
                    .task($name, {
                        tick: (call) => this.$member(call$arguments),
                        canStart: (call) => this.$canStart(call$arguments),
                        start: (call) => this.$start(call$arguments),
                        halt: this.$halt,
                        loaded: (call) => this.$loaded(call$arguments),
                        reloaded: (call) => this.$reloaded(call$arguments),
                        slots: this.$slots,
                    })""";
        };
    }

    @Override
    public String comment() {
        return "/** $help */";
    }

    @Override
    public String type(Type type) {
        if (type instanceof Type.ListOf list) {
            return "ReadonlyArray<" + type(list.item()) + ">";
        }
        if (type instanceof Type.Choice choice) {
            return choice.values().stream().map(GameDeclarations::literal).collect(Collectors.joining(" | "));
        }
        if (type instanceof Type.Declared declared) {
            return "_T[" + GameDeclarations.literal(declared.name()) + "] | undefined";
        }
        if (type == Type.BOOL) {
            return "boolean";
        }
        if (type == Type.TEXT) {
            return "string";
        }
        return type == Type.POINT ? "dw.Point" : "number";
    }

    @Override
    public String setterType(Type type) {
        return "(value: " + type(type) + ") => void";
    }

    @Override
    public String parameter(String type, String identifier) {
        return identifier + ": " + type;
    }

    @Override
    public String read(Type type, String name) {
        if (type == Type.NUMBER || type == Type.ENTITY) {
            return "call.number(" + name + ")";
        }
        return type == Type.POINT ? "call.point(" + name + ")" : "call.value(" + name + ") as " + type(type);
    }

    @Override
    public String setter(Type type, String name) {
        return "call.setter(" + name + ")";
    }
}
