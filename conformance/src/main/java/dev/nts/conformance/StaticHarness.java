package dev.nts.conformance;

/**
 * Two files of the harness give constant text to {@code Function}, though the tests that include them need no
 * code from strings. This writes the same code out in place.
 */
final class StaticHarness {
    private static final String SUBCLASSES = """
            ({
              Uint8Array: class MyUint8Array extends Uint8Array {},
              Float32Array: class MyFloat32Array extends Float32Array {},
              BigInt64Array: class MyBigInt64Array extends BigInt64Array {},
            })[type]""";

    private StaticHarness() {}

    static String of(String name, String text) {
        return switch (name) {
            case "resizableArrayBufferUtils.js" ->
                text.replace("new Function('return class My' + type + ' extends ' + type + ' {}')()", SUBCLASSES);
            case "wellKnownIntrinsicObjects.js" ->
                text.replaceAll("source: (['\"])(.*)\\1,", "$0 evaluate: function () { return $2; },")
                        .replace("new Function(\"return \" + wkio.source)()", "wkio.evaluate()");
            default -> text;
        };
    }
}
