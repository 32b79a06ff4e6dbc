package dev.nts.lowering.scope;

import dev.nts.ir.Constant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that Node gives a CommonJS file, as the parameters of the function that it wraps it in. */
public final class CommonJsScope {
    public static final String EXPORTS = "exports";
    public static final String REQUIRE = "require";
    public static final String MODULE = "module";
    public static final String FILENAME = "__filename";
    public static final String DIRNAME = "__dirname";
    public static final List<String> PARAMETERS = List.of(EXPORTS, REQUIRE, MODULE, FILENAME, DIRNAME);

    private CommonJsScope() {}

    static void declare(Scope scope) {
        PARAMETERS.forEach(scope::declareInternal);
        scope.declareInternal(Variable.ARGUMENTS);
        scope.declareInternal(Variable.NEW_TARGET).constant = Constant.UNDEFINED;
    }

    /** Null if the file is not CommonJS, or a declaration of its own has taken the name. */
    public static @Nullable Variable parameter(ModuleFacts module, String name) {
        Variable variable = module.scope().own(name);
        return variable != null && variable.is(Variable.Sort.INTERNAL) ? variable : null;
    }
}
