package dev.nts.optimiser.specialise;

import dev.nts.ir.Constant;
import java.util.List;

/** What one call has to offer. The callee's signature decides which of it is ever computed. */
interface Inputs {
    Value callee();

    Value receiver();

    Value newTarget();

    Value count();

    Value argument(int index);

    /** An array of the arguments from this one on. */
    Value rest(int first);

    /** A call whose arguments are spelt out. */
    record Listed(Values values, Value callee, Value receiver, Value newTarget, List<Value> arguments)
            implements Inputs {
        static Listed call(Values values, Value callee, Value receiver, List<Value> arguments) {
            return new Listed(values, callee, receiver, values.undefined(), arguments);
        }

        @Override
        public Value count() {
            return values.constant(Constant.of(arguments.size()));
        }

        @Override
        public Value argument(int index) {
            return index < arguments.size() ? arguments.get(index) : values.undefined();
        }

        @Override
        public Value rest(int first) {
            return Allocations.array(values, arguments.subList(Math.min(first, arguments.size()), arguments.size()));
        }
    }
}
