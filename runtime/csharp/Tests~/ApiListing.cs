using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Deadwood.Tests
{
    /// <summary>Prints the signatures that a game can use in the assembly that it is given, for api.txt.</summary>
    internal static class ApiListing
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
            | BindingFlags.Static | BindingFlags.DeclaredOnly;

        public static void Main(string[] arguments)
        {
            IEnumerable<Type> types = Assembly.LoadFrom(arguments[0]).GetExportedTypes()
                .Where(type => type.Namespace != "Deadwood.Internal")
                .OrderBy(type => type.Name, StringComparer.Ordinal);
            foreach (Type type in types)
            {
                Console.WriteLine(Heading(type));
                IEnumerable<string> members = type.GetMembers(Declared)
                    .Where(member => !member.IsDefined(typeof(EditorBrowsableAttribute)))
                    .OrderBy(member => member.Name, StringComparer.Ordinal)
                    .ThenBy(Signature, StringComparer.Ordinal)
                    .Select(Signature);
                foreach (string member in members.Where(each => each != null)) Console.WriteLine("    " + member);
            }
        }

        private static string Heading(Type type)
        {
            if (type.IsEnum) return "enum " + Name(type);
            if (type.IsValueType) return "struct " + Name(type);
            if (type.IsInterface) return "interface " + Name(type);
            if (type.IsSubclassOf(typeof(Delegate))) return "delegate " + Name(type);
            string[] bases = new[] { type.BaseType }.Concat(type.GetInterfaces())
                .Where(each => each != typeof(object) && each.IsVisible).Select(Name).ToArray();
            return Word(type.IsAbstract, "abstract") + Word(type.IsSealed, "sealed") + "class " + Name(type)
                + (bases.Length == 0 ? "" : " : " + string.Join(", ", bases));
        }

        /// <summary>Null for a member that a game cannot use, or that another line covers.</summary>
        private static string Signature(MemberInfo member)
        {
            if (member.DeclaringType.IsSubclassOf(typeof(Delegate)) && member.Name != "Invoke") return null;
            if (member is FieldInfo field) return Field(field);
            if (member is PropertyInfo property) return Property(property);
            if (member is MethodBase method) return Method(method);
            var raised = member as EventInfo;
            return IsVisible(raised?.AddMethod) ? $"event {Name(raised.EventHandlerType)} {raised.Name}" : null;
        }

        private static string Field(FieldInfo field)
        {
            if (!(field.IsPublic || field.IsFamily) || field.IsSpecialName) return null;
            string prefix = Word(field.IsFamily, "protected");
            string typed = $"{Name(field.FieldType)} {field.Name}";
            if (field.IsLiteral) return $"{prefix}const {typed} = {Literal(field.GetRawConstantValue())}";
            return prefix + Word(field.IsStatic, "static") + Word(field.IsInitOnly, "readonly") + typed;
        }

        private static string Property(PropertyInfo property)
        {
            if (!IsVisible(property.GetMethod)) return null;
            ParameterInfo[] index = property.GetIndexParameters();
            string name = index.Length == 0 ? property.Name : $"this[{Parameters(index)}]";
            return $"{Modifiers(property.GetMethod)}{Name(property.PropertyType)} {name} "
                + (IsVisible(property.SetMethod) ? "{ get; set; }" : "{ get; }");
        }

        private static string Method(MethodBase method)
        {
            if (!IsVisible(method)) return null;
            string parameters = $"({Parameters(method.GetParameters())})";
            if (method is ConstructorInfo) return $"{Modifiers(method)}new{parameters}";
            if (method.IsSpecialName && !method.Name.StartsWith("op_", StringComparison.Ordinal)) return null;
            return $"{Modifiers(method)}{Name(((MethodInfo)method).ReturnType)} {method.Name}{parameters}";
        }

        private static bool IsVisible(MethodBase method) => method != null && (method.IsPublic || method.IsFamily);

        private static string Modifiers(MethodBase method) => method.DeclaringType.IsInterface
            ? ""
            : Word(method.IsFamily, "protected") + Word(method.IsStatic, "static") + Word(method.IsAbstract, "abstract")
                + Word(method.IsVirtual && !method.IsAbstract && !method.IsFinal, "virtual");

        private static string Parameters(ParameterInfo[] all) => string.Join(", ", all.Select(each =>
            $"{Name(each.ParameterType)} {each.Name}" + (each.IsOptional ? " = " + Literal(each.DefaultValue) : "")));

        private static string Literal(object value)
        {
            if (value == null) return "null";
            return value is string ? $"\"{value}\"" : Convert.ToString(value, CultureInfo.InvariantCulture);
        }

        private static string Name(Type type) => type.IsGenericType
            ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>"
            : type.Name;

        private static string Word(bool present, string word) => present ? word + " " : "";
    }
}
