package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_VARARGS;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.classfile.Signature;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Declares one Java class to TypeScript. An interface is an abstract class too, so that it has static members and can
 * stand after {@code instanceof}. Each declaration's doc comment tells the compiler what it stands for.
 */
final class ClassDeclaration {
    private static final int LONGEST_CONSTANT = 1000;
    private static final Pattern PARAMETER_NAME = Pattern.compile("[\\w$]+: ");

    private final Hierarchy hierarchy;
    private final JavaType type;
    private final Hierarchy.Face face;
    private final TypeText statics;
    private final TypeText types;
    private final List<String> lines = new ArrayList<>();

    ClassDeclaration(Hierarchy hierarchy, JavaType type, Consumer<JavaType> mention) {
        this.hierarchy = hierarchy;
        this.type = type;
        face = hierarchy.faceOf(type);
        statics = new TypeText(hierarchy, mention, Set.of());
        types = statics.with(type.typeParameters());
    }

    /** @param nested the declarations of its member classes */
    List<String> lines(List<String> nested) {
        String head = type.simpleName() + TypeText.parameters(type.typeParameters(), " = any");
        Map<Boolean, List<String>> parents = face.supertypes().stream()
                .filter(use -> !types.reference(use, "").equals("object"))
                .collect(Collectors.partitioningBy(
                        use -> hierarchy.classPath.get(JavaType.nameOf(use)).isInterface(),
                        Collectors.mapping(use -> types.reference(use, ""), Collectors.toList())));
        lines.add(classTag());
        lines.add("export " + (type.is(ACC_ABSTRACT) ? "abstract " : "") + "class " + head
                + extending(parents.getOrDefault(false, List.of())) + " {");
        members();
        lines.add("}");
        if (!parents.getOrDefault(true, List.of()).isEmpty())
            lines.add("export interface " + head + extending(parents.getOrDefault(true, List.of())) + " {}");
        List<String> inside = new ArrayList<>(nested);
        if (type.isInterface() && types.hasImplementation(type)) inside.addAll(implementation());
        if (inside.isEmpty()) return lines;
        lines.add("export namespace " + type.simpleName() + " {");
        inside.forEach(this::add);
        lines.add("}");
        return lines;
    }

    private String classTag() {
        return "/** " + (type.isInterface() ? "@javaInterface " : "@javaClass ") + type.name() + " */";
    }

    private static String extending(List<String> parents) {
        return parents.isEmpty() ? "" : " extends " + String.join(", ", parents);
    }

    private void add(String line) {
        lines.add("  " + line);
    }

    private void members() {
        // A private member makes the type nominal, as Java's are.
        if (!type.isInterface()) add("private " + TypeText.aliasOf(type.name()) + ";");
        if (types.looksLikeFunction(type))
            add("readonly " + TypeText.argumentsMark(type) + "?: [" + String.join(", ", type.typeParameters()) + "];");
        add("static readonly class: " + statics.reference(Signature.ClassTypeSig.of(CD_Class), "")
                + (type.typeParameters().isEmpty() ? "<" + type.simpleName() + ">;" : ";"));
        Map<String, List<JavaMember>> own = face.methods().stream()
                .collect(Collectors.groupingBy(JavaMember::name, TreeMap::new, Collectors.toList()));
        if (!type.isInterface() && !own.containsKey(INIT_NAME)) add("private constructor();");
        own.forEach((name, overloads) -> overloads(overloads.stream()
                .filter(method -> method.is(ACC_STATIC) || method.isConstructor())
                .toList()));
        hierarchy.methodsOf(type).forEach((name, overloads) -> {
            if (own.containsKey(name) || isMerged(name)) overloads(overloads);
        });
        for (JavaMember field : face.fields()) {
            boolean isHidden = field.is(ACC_STATIC)
                    ? own.containsKey(field.name())
                    : hierarchy.methodsOf(type).containsKey(field.name())
                            || hierarchy.inheritsField(type, field.name());
            if (!isHidden && isMemberName(field.name())) field(field);
        }
        Protocols.of(type).ifPresent(this::add);
    }

    /** TypeScript would take a method from the first supertype that has one of its name, and no others. */
    private boolean isMerged(String name) {
        return face.supertypes().stream()
                        .filter(use -> hierarchy
                                .methodsOf(hierarchy.classPath.get(JavaType.nameOf(use)))
                                .containsKey(name))
                        .count()
                > 1;
    }

    private static boolean isMemberName(String name) {
        return Identifiers.isName(name) && !name.equals("constructor") && !name.equals("prototype");
    }

    private void overloads(List<JavaMember> overloads) {
        if (overloads.isEmpty()
                || !(overloads.getFirst().isConstructor()
                        || isMemberName(overloads.getFirst().name()))) return;
        boolean isAbstract = !type.isInterface()
                && type.is(ACC_ABSTRACT)
                && overloads.stream().allMatch(method -> method.is(ACC_ABSTRACT));
        // A subclass would inherit a protected constructor as protected, and so could not be made.
        boolean isInherited = overloads.getFirst().isConstructor();
        String modifiers =
                (!isInherited && overloads.stream().allMatch(method -> method.is(ACC_PROTECTED)) ? "protected " : "")
                        + (overloads.getFirst().is(ACC_STATIC) ? "static " : isAbstract ? "abstract " : "");
        Map<String, List<JavaMember>> bySignature = overloads.stream()
                .sorted(new OverloadOrder(hierarchy))
                .collect(Collectors.groupingBy(this::namelessSignature, LinkedHashMap::new, Collectors.toList()));
        // Java lets an override differ in ways that would make its class no subtype to TypeScript. These are never
        // chosen.
        if (!overloads.getFirst().is(ACC_STATIC)) {
            hierarchy
                    .inheritedVersionsOf(type, overloads.getFirst().name())
                    .forEach(method -> bySignature.putIfAbsent(namelessSignature(method), List.of(method)));
        }
        bySignature.values().forEach(alike -> {
            add(methodTag(alike));
            add(modifiers + signature(alike.getFirst()) + ";");
        });
    }

    private String namelessSignature(JavaMember method) {
        return PARAMETER_NAME.matcher(signature(method)).replaceAll("");
    }

    private String signature(JavaMember method) {
        if (method.isConstructor()) return "constructor" + types.parametersOf(method);
        TypeText scope = (method.is(ACC_STATIC) ? statics : types).with(method.typeParameters());
        return method.name() + TypeText.parameters(method.typeParameters(), " = any") + scope.parametersOf(method)
                + ": " + scope.given(method.result(), method.resultNullness());
    }

    /** Only a subclass can make the calls that are tagged as protected, so the build writes no stubs for those. */
    private String methodTag(List<JavaMember> alike) {
        JavaMember first = alike.getFirst();
        boolean isOpen = alike.stream().allMatch(method -> method.is(ACC_PUBLIC))
                && !(first.isConstructor() && type.is(ACC_ABSTRACT));
        String owner =
                alike.stream().allMatch(method -> method.owner().equals(first.owner())) ? first.owner() : type.name();
        String descriptors = alike.stream()
                .map(method -> method.erased().descriptorString() + (method.is(ACC_VARARGS) ? "..." : ""))
                .collect(Collectors.joining(" "));
        String tag = (isOpen ? "@javaMethod " : "@javaProtected ") + owner + (first.is(ACC_STATIC) ? " static:" : " ")
                + first.name() + " " + descriptors;
        return tag.contains("*") ? "" : "/** " + tag + " */";
    }

    private void field(JavaMember field) {
        add("/** @javaField " + type.name() + " " + field.name() + constantOf(field) + " */");
        String modifiers = (field.is(ACC_PROTECTED) ? "protected " : "")
                + (field.is(ACC_STATIC) ? "static " : "")
                + (field.is(ACC_FINAL) ? "readonly " : "");
        add(modifiers + field.name() + ": "
                + (field.is(ACC_STATIC) ? statics : types).given(field.result(), field.resultNullness()) + ";");
    }

    private static String constantOf(JavaMember field) {
        if (!field.is(ACC_STATIC)) return "";
        if (field.constant() instanceof String text) {
            boolean isPlain = text.length() <= LONGEST_CONSTANT
                    && text.chars().noneMatch(unit -> Character.isSurrogate((char) unit));
            return isPlain ? " string " + URLEncoder.encode(text, UTF_8).replace("*", "%2A") : "";
        }
        boolean isNumber =
                !Set.of(CD_long, CD_char, CD_boolean).contains(field.erased().returnType());
        return isNumber && field.constant() instanceof Number number ? " number " + number.doubleValue() : "";
    }

    private List<String> implementation() {
        List<String> declaration = new ArrayList<>(List.of(
                classTag(),
                "export interface Implementation" + TypeText.parameters(type.typeParameters(), " = any") + " {"));
        for (JavaMember method : hierarchy.requiredBy(type)) {
            if (Identifiers.isName(method.name()))
                declaration.add("  \"" + method.name() + "\"" + types.function(method, ": ") + ";");
        }
        declaration.add("}");
        return declaration;
    }
}
