package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.nts.ir.Rep;
import java.lang.constant.MethodTypeDesc;
import java.util.stream.Stream;

/** The intrinsics that reach a layout's slot by its number. Each is a virtual method of objects. */
enum SlotAccess {
    LOAD_VALUE("loadValueSlot", Rep.VALUE, false),
    LOAD_NUMBER("loadNumberSlot", Rep.F64, false),
    LOAD_INT32("loadInt32Slot", Rep.I32, false),
    STORE_VALUE("storeValueSlot", Rep.VALUE, true),
    STORE_NUMBER("storeNumberSlot", Rep.F64, true),
    STORE_INT32("storeInt32Slot", Rep.I32, true);

    final String method;
    final Rep rep;
    final boolean stores;

    SlotAccess(String method, Rep rep, boolean stores) {
        this.method = method;
        this.rep = rep;
        this.stores = stores;
    }

    static SlotAccess named(String intrinsic) {
        return Stream.of(values())
                .filter(access -> access.method.equals(intrinsic))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the JVM's kernel lacks " + intrinsic));
    }

    MethodTypeDesc type() {
        return stores
                ? MethodTypeDesc.of(CD_void, CD_int, Linkage.type(rep))
                : MethodTypeDesc.of(Linkage.type(rep), CD_int);
    }
}
