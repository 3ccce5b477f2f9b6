package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.format.value.Type;

/** Declarations for {@code runtime/core}. */
final class Java implements Language {
    @Override
    public String path() {
        return "java/deadwood/generated/GameNodes.java";
    }

    @Override
    public String file() {
        return """
                // Written by deadwood export. Extend it, and do not edit it.
                package deadwood.generated;

                import dev.deadwood.core.binding.*;
                import dev.deadwood.core.engine.*;
                import dev.deadwood.core.value.*;
                import java.util.List;
                import java.util.function.Consumer;

                /** The game's own nodes, properties and functions. G is what an agent controls. */
                @SuppressWarnings("unchecked")
                public abstract class GameNodes<G> {
                $members    public final Bindings<G> bindings() {
                        return new Bindings<G>()$bindings;
                    }
                }
                """;
    }

    @Override
    public String declaration(Piece piece) {
        return switch (piece) {
            case LEAF, FUNCTION -> "public abstract $type $member(Call<G> call$parameters);";
            case NODE -> "public abstract Node $member(NodeSite site);";
            case PROPERTY -> "public abstract $type $member(G entity);";
            case TASK -> """
                    public abstract Status $member(Call<G> call$parameters);
                    public boolean $canStart(Call<G> call$parameters) { return true; }
                    public void $start(Call<G> call$parameters) {}
                    public void $halt(Call<G> call) {}
                    public void $loaded(Call<G> call$parameters) {}
                    public void $reloaded(Call<G> call$parameters) {}
                    public int $slots() { return 0; }""";
        };
    }

    @Override
    public String binding(Piece piece) {
        return switch (piece) {
            case LEAF, FUNCTION -> ".$binder($name, call -> $result)";
            case NODE -> ".node($name, this::$member)";
            case PROPERTY -> ".$binder($name, entity -> $result)";
            case TASK -> """
                    .task($name, new Task<G>() {
                        @Override public Status tick(Call<G> call) { return GameNodes.this.$member(call$arguments); }
                        @Override public boolean canStart(Call<G> call) { return GameNodes.this.$canStart(call$arguments); }
                        @Override public void start(Call<G> call) { GameNodes.this.$start(call$arguments); }
                        @Override public void halt(Call<G> call) { GameNodes.this.$halt(call); }
                        @Override public void loaded(Call<G> call) { GameNodes.this.$loaded(call$arguments); }
                        @Override public void reloaded(Call<G> call) { GameNodes.this.$reloaded(call$arguments); }
                        @Override public int slots() { return GameNodes.this.$slots(); }
                    })""";
        };
    }

    @Override
    public String comment() {
        return "/** $help */";
    }

    @Override
    public String type(Type type) {
        if (type == Type.BOOL) {
            return "boolean";
        }
        if (type == Type.NUMBER) {
            return "double";
        }
        return type == Type.ENTITY ? "long" : boxed(type);
    }

    private static String boxed(Type type) {
        if (type instanceof Type.ListOf list) {
            return "List<" + boxed(list.item()) + ">";
        }
        if (type == Type.BOOL) {
            return "Boolean";
        }
        if (type == Type.NUMBER) {
            return "Double";
        }
        if (type == Type.ENTITY) {
            return "Entity";
        }
        if (type instanceof Type.Declared) {
            return "Object";
        }
        return type == Type.POINT ? "Point" : "String";
    }

    @Override
    public String setterType(Type type) {
        return "Consumer<" + (type == Type.ENTITY ? "Long" : boxed(type)) + ">";
    }

    @Override
    public String read(Type type, String name) {
        if (type instanceof Type.Declared) {
            return "call.value(" + name + ", Object.class)";
        }
        boolean primitive = type == Type.BOOL || type == Type.NUMBER || type == Type.ENTITY;
        return (primitive ? "call." + type : "(" + boxed(type) + ") call.value") + "(" + name + ")";
    }

    @Override
    public String setter(Type type, String name) {
        return "value -> call.set(" + name + ", (Object) value)";
    }

    @Override
    public String binder(String kind, Type type) {
        boolean functionType = kind.equals("property") || kind.equals("function");
        String form;
        if (type == Type.BOOL) {
            form = "bool";
        } else if (type == Type.NUMBER || type == Type.ENTITY) {
            form = type.toString();
        } else {
            form = "";
        }
        return functionType && !form.isEmpty() ? form + Identifiers.capital(kind) : kind;
    }
}
