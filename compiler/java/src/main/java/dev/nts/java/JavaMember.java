package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.lang.classfile.Attributes;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodSignature;
import java.lang.classfile.Signature;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A method, a constructor or a field. A field is taken for a method with no parameters that gives its value.
 *
 * @param owner the class to name in a call
 * @param constant the value of a field that has a constant one
 */
record JavaMember(
        String owner,
        String name,
        int flags,
        MethodTypeDesc erased,
        List<String> typeParameters,
        List<Parameter> parameters,
        Signature result,
        Nullness resultNullness,
        @Nullable ConstantDesc constant) {
    record Parameter(String name, Signature type, Nullness nullness) {}

    static JavaMember of(String owner, MethodModel method) {
        MethodTypeDesc erased = method.methodTypeSymbol();
        // The signature of an inner class's constructor leaves out the outer instance.
        MethodSignature generic = method.findAttribute(Attributes.signature())
                .map(SignatureAttribute::asMethodSignature)
                .filter(signature -> signature.arguments().size() == erased.parameterCount())
                .orElse(MethodSignature.of(erased));
        List<String> names = ParameterNames.of(method);
        List<Parameter> parameters = IntStream.range(0, erased.parameterCount())
                .mapToObj(i -> new Parameter(names.get(i), generic.arguments().get(i), Nullness.ofParameter(method, i)))
                .toList();
        return new JavaMember(
                owner,
                method.methodName().stringValue(),
                method.flags().flagsMask(),
                erased,
                namesOf(generic.typeParameters()),
                parameters,
                generic.result(),
                Nullness.ofResult(method),
                null);
    }

    static JavaMember of(String owner, FieldModel field) {
        Signature type = field.findAttribute(Attributes.signature())
                .map(SignatureAttribute::asTypeSignature)
                .orElse(Signature.of(field.fieldTypeSymbol()));
        ConstantDesc constant = field.findAttribute(Attributes.constantValue())
                .map(value -> value.constant().constantValue())
                .orElse(null);
        return new JavaMember(
                owner,
                field.fieldName().stringValue(),
                field.flags().flagsMask(),
                MethodTypeDesc.of(field.fieldTypeSymbol()),
                List.of(),
                List.of(),
                type,
                Nullness.ofResult(field),
                constant);
    }

    static List<String> namesOf(List<Signature.TypeParam> parameters) {
        return parameters.stream().map(Signature.TypeParam::identifier).toList();
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    boolean isVisible() {
        return is(ACC_PUBLIC | ACC_PROTECTED) && !is(ACC_SYNTHETIC);
    }

    boolean isConstructor() {
        return name.equals(INIT_NAME);
    }

    /** As a subclass has it, with its class's type variables replaced. */
    JavaMember inherited(String newOwner, Map<String, Signature> arguments) {
        Map<String, Signature> visible = new HashMap<>(arguments);
        // Its own must not capture those that come in.
        List<String> own = typeParameters.stream()
                .map(each -> arguments.isEmpty() ? each : Signatures.avoiding(each, arguments.values()))
                .toList();
        for (int i = 0; i < own.size(); i++) visible.put(typeParameters.get(i), Signature.TypeVarSig.of(own.get(i)));
        List<Parameter> replaced = parameters.stream()
                .map(each -> new Parameter(each.name(), Signatures.replace(each.type(), visible), each.nullness()))
                .toList();
        return new JavaMember(
                newOwner,
                name,
                flags,
                erased,
                own,
                replaced,
                Signatures.replace(result, visible),
                resultNullness,
                constant);
    }

    /** The same for a method and one that overrides it. */
    String key() {
        return name
                + parameters.stream()
                        .map(each -> Signatures.erasure(each.type()))
                        .toList();
    }

    /** As Java would write it. */
    String describe() {
        String shown = isConstructor() ? owner.substring(owner.lastIndexOf('.') + 1) : name;
        return erased.parameterList().stream()
                .map(ClassDesc::displayName)
                .collect(Collectors.joining(", ", shown + "(", ")"));
    }
}
