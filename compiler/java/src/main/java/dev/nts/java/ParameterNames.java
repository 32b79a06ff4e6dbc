package dev.nts.java;

import java.lang.classfile.Attributes;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.LocalVariableInfo;
import java.lang.classfile.attribute.LocalVariableTableAttribute;
import java.lang.classfile.attribute.MethodParameterInfo;
import java.lang.classfile.attribute.MethodParametersAttribute;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The names of a method's parameters, if its class file has kept them. */
final class ParameterNames {
    private ParameterNames() {}

    static List<String> of(MethodModel method) {
        MethodTypeDesc type = method.methodTypeSymbol();
        List<MethodParameterInfo> declared = method.findAttribute(Attributes.methodParameters())
                .map(MethodParametersAttribute::parameters)
                .orElse(List.of());
        List<LocalVariableInfo> locals = method.code()
                .flatMap(code -> code.findAttribute(Attributes.localVariableTable()))
                .map(LocalVariableTableAttribute::localVariables)
                .orElse(List.of());
        List<String> names = new ArrayList<>();
        int next = method.flags().has(AccessFlag.STATIC) ? 0 : 1;
        for (int i = 0; i < type.parameterCount(); i++) {
            int slot = next;
            Optional<Utf8Entry> name =
                    declared.size() == type.parameterCount() ? declared.get(i).name() : Optional.empty();
            names.add(name.or(() -> locals.stream()
                            .filter(local -> local.slot() == slot && local.startPc() == 0)
                            .map(LocalVariableInfo::name)
                            .findFirst())
                    .map(Utf8Entry::stringValue)
                    .orElse("p" + i));
            next += TypeKind.from(type.parameterType(i)).slotSize();
        }
        return names;
    }
}
