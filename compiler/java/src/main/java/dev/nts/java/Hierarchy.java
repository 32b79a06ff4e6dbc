package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.nts.snapshot.JavaUse;
import java.lang.classfile.Signature;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What classes inherit. A supertype that is not public is left out, and its members count as its heir's own. */
public final class Hierarchy {
    final ClassPath classPath;

    private final Map<String, Map<String, List<JavaMember>>> methods = new HashMap<>();
    private final Map<String, Face> faces = new HashMap<>();
    private final Map<String, Set<String>> ancestors = new HashMap<>();

    /** A class's members and its supertypes, as a user of it sees them. */
    record Face(List<JavaMember> methods, List<JavaMember> fields, List<Signature.ClassTypeSig> supertypes) {}

    public Hierarchy(ClassPath classPath) {
        this.classPath = classPath;
    }

    Face faceOf(JavaType type) {
        return faces.computeIfAbsent(type.name(), _ -> {
            var face = new Face(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            absorb(face, type, type, Map.of(), new HashSet<>());
            return face;
        });
    }

    private void absorb(Face face, JavaType shown, JavaType type, Map<String, Signature> arguments, Set<String> seen) {
        if (!seen.add(type.name())) return;
        for (JavaMember method : type.methods()) {
            if (method.isVisible() && (type.name().equals(shown.name()) || !method.isConstructor()))
                face.methods().add(method.inherited(shown.name(), arguments));
        }
        type.fields().stream()
                .filter(JavaMember::isVisible)
                .forEach(field -> face.fields().add(field.inherited(shown.name(), arguments)));
        for (Signature.ClassTypeSig written : type.supertypes()) {
            var use = (Signature.ClassTypeSig) Signatures.replace(written, arguments);
            classPath.find(JavaType.nameOf(use)).ifPresent(parent -> {
                if (classPath.isPublic(parent)) face.supertypes().add(use);
                else absorb(face, shown, parent, Signatures.bind(parent, use), seen);
            });
        }
    }

    /** The instance methods, its own and the inherited ones, by name. */
    Map<String, List<JavaMember>> methodsOf(JavaType type) {
        Map<String, List<JavaMember>> known = methods.get(type.name());
        if (known != null) return known;
        Map<String, List<JavaMember>> all = new TreeMap<>();
        methods.put(type.name(), all);
        Face face = faceOf(type);
        face.methods().stream()
                .filter(method -> !method.is(ACC_STATIC) && !method.isConstructor())
                .forEach(method -> add(all, method));
        for (Signature.ClassTypeSig use : face.supertypes()) {
            JavaType parent = classPath.get(JavaType.nameOf(use));
            Map<String, Signature> arguments = Signatures.bind(parent, use);
            List.copyOf(methodsOf(parent).values())
                    .forEach(overloads -> overloads.forEach(method ->
                            add(all, arguments.isEmpty() ? method : method.inherited(method.owner(), arguments))));
        }
        return all;
    }

    /** The method as each supertype has it, overridden or not. */
    Stream<JavaMember> inheritedVersionsOf(JavaType type, String name) {
        return faceOf(type).supertypes().stream().flatMap(use -> {
            JavaType parent = classPath.get(JavaType.nameOf(use));
            List<JavaMember> own = methodsOf(parent).getOrDefault(name, List.of());
            if (own.isEmpty()) return Stream.empty();
            return Stream.concat(own.stream(), inheritedVersionsOf(parent, name))
                    .map(method -> method.inherited(method.owner(), Signatures.bind(parent, use)));
        });
    }

    boolean inheritsField(JavaType type, String name) {
        return ancestorsOf(type.name()).stream()
                .skip(1)
                .flatMap(ancestor -> classPath.find(ancestor).filter(classPath::isPublic).stream())
                .anyMatch(ancestor -> ancestor.fields().stream()
                        .anyMatch(field -> field.isVisible() && field.name().equals(name)));
    }

    private void add(Map<String, List<JavaMember>> all, JavaMember method) {
        List<JavaMember> overloads = all.computeIfAbsent(method.name(), _ -> new ArrayList<>(1));
        for (int i = 0; i < overloads.size(); i++) {
            JavaMember known = overloads.get(i);
            if (!known.key().equals(method.key())
                    && !known.erased().parameterList().equals(method.erased().parameterList())) continue;
            // Of two interfaces, the one that extends the other has the last word.
            if (classPath.get(known.owner()).isInterface()
                    && !known.owner().equals(method.owner())
                    && isSubtype(method.owner(), known.owner())) overloads.set(i, method);
            return;
        }
        overloads.add(method);
    }

    /** With itself. */
    Set<String> ancestorsOf(String name) {
        Set<String> known = ancestors.get(name);
        if (known != null) return known;
        Set<String> all = new LinkedHashSet<>(List.of(name));
        ancestors.put(name, all);
        classPath
                .find(name)
                .ifPresent(type -> type.supertypes().forEach(use -> all.addAll(ancestorsOf(JavaType.nameOf(use)))));
        return all;
    }

    public boolean isSubtype(String name, String ancestor) {
        return ancestor.equals(JavaType.OBJECT) || ancestorsOf(name).contains(ancestor);
    }

    /** What an implementation of an interface must have. */
    List<JavaMember> requiredBy(JavaType type) {
        Set<String> ofObject = Set.of("equals[java.lang.Object]", "hashCode[]", "toString[]");
        return methodsOf(type).values().stream()
                .flatMap(List::stream)
                .filter(method -> method.is(ACC_ABSTRACT) && !ofObject.contains(method.key()))
                .toList();
    }

    /** The overloads that Java could not choose among, with null at these positions; empty if it could. */
    public List<String> rivals(JavaUse.Call call, Set<Integer> nulls) {
        JavaType owner = classPath.get(call.owner());
        String name = call.name().replace("static:", "");
        List<JavaMember> all = name.equals(call.name()) && !name.equals(INIT_NAME)
                ? methodsOf(owner).getOrDefault(name, List.of())
                : faceOf(owner).methods();
        List<ClassDesc> chosen = MethodTypeDesc.ofDescriptor(
                        call.descriptors().getFirst().replace("...", ""))
                .parameterList();
        List<JavaMember> fitting = all.stream()
                .filter(method ->
                        method.name().equals(name) && method.is(ACC_PUBLIC) && differsOnlyAt(nulls, method, chosen))
                .toList();
        List<JavaMember> best = fitting.stream()
                .filter(method ->
                        fitting.stream().noneMatch(other -> !other.equals(method) && isAsSpecific(other, method)))
                .toList();
        return best.size() > 1
                ? best.stream().map(JavaMember::describe).sorted().toList()
                : List.of();
    }

    private static boolean differsOnlyAt(Set<Integer> nulls, JavaMember method, List<ClassDesc> chosen) {
        List<ClassDesc> own = method.erased().parameterList();
        return own.size() == chosen.size()
                && IntStream.range(0, own.size())
                        .allMatch(i -> nulls.contains(i)
                                ? !own.get(i).isPrimitive()
                                        && method.parameters().get(i).nullness() != Nullness.NEVER_NULL
                                : own.get(i).equals(chosen.get(i)));
    }

    private boolean isAsSpecific(JavaMember method, JavaMember other) {
        return IntStream.range(0, method.parameters().size())
                .allMatch(i -> isAssignable(
                        method.erased().parameterType(i), other.erased().parameterType(i)));
    }

    private boolean isAssignable(ClassDesc from, ClassDesc to) {
        if (from.equals(to) || (to.equals(CD_Object) && !from.isPrimitive())) return true;
        if (from.isArray() && to.isArray()) return isAssignable(from.componentType(), to.componentType());
        return from.isClassOrInterface()
                && to.isClassOrInterface()
                && isSubtype(JavaType.nameOf(from), JavaType.nameOf(to));
    }
}
