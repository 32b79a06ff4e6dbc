package dev.nts.kernel.interop;

import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** What the program can ask of Java. The numbers are those of {@code runtime/host/java/protocol.ts}. */
final class Requests {
    private enum Request {
        CLASS_NAMED,
        HEIR_CLASS,
        CLASS_OBJECT,
        DESCRIBE,
        NESTED_CLASS,
        IS_INSTANCE,
        DECLARE_INTERFACE,
        FIND_WRAPPER,
        KEEP_WRAPPER,
        CALL,
        CALL_STATIC,
        CONSTRUCT,
        CONSTRUCT_HEIR,
        GET,
        SET,
        RUN,
        AWAIT,
        IS_BUSY,
        WAIT,
        STARTED,
        FAILED
    }

    private static final Request[] REQUESTS = Request.values();

    private final Bridge bridge;
    private final Classes classes;
    private final Invocations invocations;
    private final Fields fields;
    private final Wrappers wrappers = new Wrappers();

    Requests(Bridge bridge) {
        this.bridge = bridge;
        classes = bridge.classes;
        invocations = new Invocations(bridge);
        fields = new Fields(bridge);
    }

    Object answer(int number, Object[] operands) {
        Request request = REQUESTS[number];
        return switch (request) {
            case CLASS_NAMED -> classes.idOf(classes.find((String) operands[0]));
            case HEIR_CLASS -> new Foreign(bridge.table.heir((Integer) operands[0]));
            case CLASS_OBJECT -> new Foreign(classAt(operands[0]).type);
            case DESCRIBE -> classAt(operands[0]).describe(classes, bridge.table);
            case NESTED_CLASS ->
                classes.idOf(classes.find(classAt(operands[0]).type.getName() + "$" + operands[1]));
            case IS_INSTANCE -> isInstance(classAt(operands[0]).type, operands[1]);
            case DECLARE_INTERFACE -> declare((Script) operands[0], classes.find((String) operands[1]));
            case FIND_WRAPPER -> findWrapper(target(operands[0]));
            case KEEP_WRAPPER -> wrappers.keep(target(operands[0]), operands[1]);
            case CALL ->
                invocations.call(
                        (Integer) operands[0], target(operands[1]), (String) operands[2], (Object[]) operands[3]);
            case CALL_STATIC ->
                invocations.callStatic(
                        (Integer) operands[0], classAt(operands[1]), (String) operands[2], (Object[]) operands[3]);
            case CONSTRUCT ->
                invocations.construct((Integer) operands[0], classAt(operands[1]), (Object[]) operands[2]);
            case CONSTRUCT_HEIR ->
                invocations.constructHeir((Integer) operands[0], (Script) operands[1], (Object[]) operands[2]);
            case GET -> fields.get(classAt(operands[0]), (String) operands[1], operands[2]);
            case SET -> fields.set(classAt(operands[0]), (String) operands[1], operands[2], operands[3]);
            case RUN -> invocations.run((Session.Body) target(operands[0]), (Object[]) operands[1]);
            case AWAIT ->
                bridge.session.promise((CompletionStage<?>) target(operands[0]), bridge.conversions::toNeutral);
            case IS_BUSY -> bridge.isBusy();
            case WAIT -> bridge.gate.serve(((Number) operands[0]).doubleValue());
            case STARTED -> bridge.exports.complete(operands[0]);
            case FAILED -> bridge.exports.completeExceptionally(bridge.failureOf((Object[]) operands[0]));
        };
    }

    private JavaClass classAt(Object id) {
        return classes.at((Integer) id);
    }

    private static Object target(Object reference) {
        return ((Foreign) reference).target;
    }

    /** @param value a Java object, or the name of an interface that an object of the program implements */
    private boolean isInstance(Class<?> type, Object value) {
        Class<?> own = value instanceof String name
                ? classes.find(name)
                : target(value).getClass();
        return own != null && type.isAssignableFrom(own);
    }

    private static boolean declare(Script script, @Nullable Class<?> type) {
        return type != null && script.declared.add(type);
    }

    /** Its wrapper, or else the id of its class. */
    private Object findWrapper(Object target) {
        Object wrapper = wrappers.find(target);
        return wrapper != null ? wrapper : (Object) classes.idOf(target.getClass());
    }
}
