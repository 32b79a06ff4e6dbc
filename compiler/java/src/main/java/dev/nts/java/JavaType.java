package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_INTERFACE;

import dev.nts.backend.jvm.ClassFiles;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassSignature;
import java.lang.classfile.Signature;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A class or an interface, as its class file has it. Names are binary ones, with dots.
 *
 * @param flags as it was declared, which for a nested one differ from those of its file
 * @param outer empty unless it is a member of another
 * @param supertypes the superclass first, unless it has none or is an interface
 */
record JavaType(
        String name,
        String simpleName,
        int flags,
        String outer,
        List<String> nested,
        List<String> typeParameters,
        List<Signature.ClassTypeSig> supertypes,
        List<JavaMember> methods,
        List<JavaMember> fields) {
    static final String OBJECT = "java.lang.Object";

    static JavaType parse(byte[] bytes) {
        ClassModel model = ClassFile.of().parse(bytes);
        String name = nameOf(model.thisClass());
        List<InnerClassInfo> inner = model.findAttribute(Attributes.innerClasses())
                .map(InnerClassesAttribute::classes)
                .orElse(List.of());
        Optional<InnerClassInfo> self = inner.stream()
                .filter(info -> nameOf(info.innerClass()).equals(name))
                .findFirst();
        Optional<ClassSignature> generic =
                model.findAttribute(Attributes.signature()).map(SignatureAttribute::asClassSignature);
        boolean isLocal = self.isPresent() && self.get().outerClass().isEmpty();
        return new JavaType(
                name,
                self.flatMap(InnerClassInfo::innerName)
                        .map(Utf8Entry::stringValue)
                        .orElse(name.substring(name.lastIndexOf('.') + 1)),
                isLocal
                        ? 0
                        : self.map(InnerClassInfo::flagsMask)
                                .orElse(model.flags().flagsMask()),
                self.flatMap(InnerClassInfo::outerClass).map(JavaType::nameOf).orElse(""),
                inner.stream()
                        .filter(info -> info.outerClass().map(JavaType::nameOf).equals(Optional.of(name)))
                        .map(info -> nameOf(info.innerClass()))
                        .sorted()
                        .toList(),
                generic.map(signature -> JavaMember.namesOf(signature.typeParameters()))
                        .orElse(List.of()),
                supertypesOf(model, generic),
                model.methods().stream()
                        .map(method -> JavaMember.of(name, method))
                        .toList(),
                model.fields().stream().map(field -> JavaMember.of(name, field)).toList());
    }

    private static List<Signature.ClassTypeSig> supertypesOf(ClassModel model, Optional<ClassSignature> generic) {
        List<Signature.ClassTypeSig> all = new ArrayList<>();
        if (model.superclass().isPresent() && !model.flags().has(AccessFlag.INTERFACE)) {
            all.add(generic.map(ClassSignature::superclassSignature)
                    .orElse(Signature.ClassTypeSig.of(model.superclass().get().asSymbol())));
        }
        all.addAll(generic.map(ClassSignature::superinterfaceSignatures)
                .orElse(model.interfaces().stream()
                        .map(entry -> Signature.ClassTypeSig.of(entry.asSymbol()))
                        .toList()));
        return all;
    }

    private static String nameOf(ClassEntry entry) {
        return entry.asInternalName().replace('/', '.');
    }

    static String nameOf(Signature.ClassTypeSig type) {
        return nameOf(type.classDesc());
    }

    static String nameOf(ClassDesc type) {
        return ClassFiles.internalName(type).replace('/', '.');
    }

    String packageName() {
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    ClassDesc symbol() {
        return ClassDesc.of(name);
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    boolean isInterface() {
        return is(ACC_INTERFACE);
    }
}
