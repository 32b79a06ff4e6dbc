package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_VARARGS;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_short;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.constant.ClassDesc;
import java.util.Comparator;
import java.util.List;

/** The checker takes the first overload that fits, so they are declared from the most specific to the least. */
final class OverloadOrder implements Comparator<JavaMember> {
    private static final List<ClassDesc> PREFERRED =
            List.of(CD_int, CD_long, CD_double, CD_float, CD_short, CD_byte, CD_boolean, CD_String, CD_char);
    private static final int ANY_CLASS = 1000;

    private final Hierarchy hierarchy;

    OverloadOrder(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    @Override
    public int compare(JavaMember a, JavaMember b) {
        return Comparator.comparing((JavaMember method) -> method.is(ACC_VARARGS))
                .thenComparingInt(method -> method.parameters().size())
                .thenComparingInt(method -> method.erased().parameterList().stream()
                        .mapToInt(this::rank)
                        .sum())
                .thenComparing(method -> method.erased().descriptorString())
                .compare(a, b);
    }

    private int rank(ClassDesc type) {
        if (PREFERRED.contains(type)) return PREFERRED.indexOf(type);
        if (type.isArray()) return PREFERRED.size() + rank(type.componentType()) / 2;
        if (type.equals(CD_Object)) return 2 * ANY_CLASS;
        String name = JavaType.nameOf(type);
        // Any function fits one that gives nothing, so that comes after its like.
        boolean discardsResult = hierarchy
                .classPath
                .find(name)
                .filter(JavaType::isInterface)
                .map(hierarchy::requiredBy)
                .filter(required -> required.size() == 1
                        && required.getFirst().erased().returnType().equals(CD_void))
                .isPresent();
        return ANY_CLASS - 2 * hierarchy.ancestorsOf(name).size() + (discardsResult ? 1 : 0);
    }
}
