package dev.nts.java;

import static java.lang.constant.ConstantDescs.CD_Object;

import dev.nts.backend.jvm.ClassFiles;
import java.lang.classfile.Signature;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Operations on generic types. */
final class Signatures {
    static final Signature OBJECT = Signature.of(CD_Object);

    private Signatures() {}

    static Signature replace(Signature type, Map<String, Signature> arguments) {
        return switch (type) {
            case Signature.TypeVarSig variable -> arguments.getOrDefault(variable.identifier(), type);
            case Signature.ArrayTypeSig array ->
                Signature.ArrayTypeSig.of(replace(array.componentSignature(), arguments));
            case Signature.ClassTypeSig named ->
                Signature.ClassTypeSig.of(
                        ClassFiles.internalName(named.classDesc()),
                        named.typeArgs().stream()
                                .map(argument -> Signature.TypeArg.of(
                                        (Signature.RefTypeSig) replace(boundOf(argument), arguments)))
                                .toArray(Signature.TypeArg[]::new));
            case Signature.BaseTypeSig _ -> type;
        };
    }

    /** TypeScript's methods are bivariant, so a wildcard is as good as its bound. */
    static Signature boundOf(Signature.TypeArg argument) {
        return argument instanceof Signature.TypeArg.Bounded bounded ? bounded.boundType() : OBJECT;
    }

    /** What each of a class's type parameters stands for in a use of it. */
    static Map<String, Signature> bind(JavaType type, Signature.ClassTypeSig use) {
        Map<String, Signature> arguments = new HashMap<>();
        for (int i = 0; i < type.typeParameters().size(); i++) {
            arguments.put(
                    type.typeParameters().get(i),
                    i < use.typeArgs().size() ? boundOf(use.typeArgs().get(i)) : OBJECT);
        }
        return arguments;
    }

    static String erasure(Signature type) {
        return switch (type) {
            case Signature.TypeVarSig _ -> JavaType.OBJECT;
            case Signature.ArrayTypeSig array -> erasure(array.componentSignature()) + "[]";
            case Signature.ClassTypeSig named -> JavaType.nameOf(named);
            case Signature.BaseTypeSig base -> base.signatureString();
        };
    }

    /** The name, or one like it that is not a variable in any of the types. */
    static String avoiding(String name, Collection<Signature> types) {
        boolean isTaken = types.stream().anyMatch(type -> type.signatureString().contains("T" + name + ";"));
        return isTaken ? avoiding(name + "_", types) : name;
    }
}
