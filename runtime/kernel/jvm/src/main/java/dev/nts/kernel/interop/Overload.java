package dev.nts.kernel.interop;

import java.lang.reflect.Executable;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One way to call a method or a constructor: by reflection, or through a stub that the build wrote. */
final class Overload {
    final Class<?>[] parameters;
    final boolean isVarargs;
    final @Nullable Executable reflected;
    final int stub;

    Overload(Executable reflected) {
        this.reflected = reflected;
        parameters = reflected.getParameterTypes();
        isVarargs = reflected.isVarArgs();
        stub = -1;
    }

    Overload(int stub, Class<?>[] parameters, boolean isVarargs) {
        this.stub = stub;
        this.parameters = parameters;
        this.isVarargs = isVarargs;
        reflected = null;
    }

    boolean hasParametersOf(Overload other) {
        return Arrays.equals(parameters, other.parameters);
    }

    /** Whether it takes nothing that the other would not. */
    boolean isAsSpecificAs(Overload other) {
        for (int i = 0; i < Math.min(parameters.length, other.parameters.length); i++) {
            if (!other.parameters[i].isAssignableFrom(parameters[i])) return false;
        }
        return parameters.length >= other.parameters.length;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Class<?> parameter : parameters) text.add(parameter.getSimpleName());
        return text.toString();
    }
}
