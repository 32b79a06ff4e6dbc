package dev.nts.metadata.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.frontend.ScriptReader;
import dev.nts.metadata.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each line of a list is a whole bundle. */
class AnalysisTest {
    private static final ScriptReader READER = new ScriptReader(Samples.TYPESCRIPT);

    @TempDir
    Path folder;

    @AfterAll
    static void stop() {
        READER.close();
    }

    private Usage analyse(String source) throws IOException {
        return new Bundle(Files.writeString(folder.resolve("app.js"), source))
                .analyse(
                        READER,
                        new NativeSide() {
                            @Override
                            public boolean isNamespace(String path) {
                                return "android.view.View.Listener.".startsWith(path + ".");
                            }

                            @Override
                            public boolean isMember(String name) {
                                return name.equals("delegate");
                            }

                            @Override
                            public Set<String> membersOf(String type) {
                                return type.equals("NSView") ? Set.of("frame") : Set.of();
                            }
                        },
                        _ -> false);
    }

    static Stream<String> naming() {
        return """
                NSView.alloc()
                typeof NSView
                x = { NSView }
                class A extends NSView {}
                { let NSView } NSView
                function f(a = NSView) { var NSView }
                x = { [NSView](NSView) {} }
                try {} catch (NSView) {} NSView
                x = function NSView() {}; NSView
                if (a) { function NSView() {} } NSView
                globalThis.NSView
                global.global["NSView"]
                self?.NSView
                "NSView" in global
                global.hasOwnProperty("NSView")
                Object.prototype.hasOwnProperty.call(global, "NSView")
                Reflect.get(global, "NSView")
                const g = typeof window === "object" ? window : global; g.NSView
                let g; g ||= global; g.NSView
                const { NSView: v } = global
                let v; ({ NSView: v } = global)
                const [g] = [global]; g.NSView
                function f(g) { var g; return g.NSView } f(global)
                function f() { return arguments[0].NSView } f(global)
                const get = () => global; get().NSView
                (function (root, make) { make(root) })(this, function (g) { g.NSView })
                (function () { this.NSView }).call(global)
                (function () { return this })().NSView
                Function("return this")().NSView
                (0, eval)("this").NSView
                a.root = global; b.root.NSView
                class A { constructor(g) { this.g = g } m() { this.g.NSView } } new A(global)
                global.alias = global; alias.NSView
                const name = "NS" + "View"; global[name]
                global[`NS${a ? "View" : "Cell"}`]
                for (const name of ["NSCell", "NSView"]) global[name]
                const names = ["NSView"]; names.forEach((name) => global[name])
                const names = { a: "NSView" }; global[names.a]
                function get(name) { return global[name] } get("NSView")
                run(function () { this.NSView })
                Object.prototype.valueOf.call(global).NSView
                x = { __proto__: global }; x.NSView
                NSClassFromString("NSView")
                bundle.classNamed("NSView")
                const find = global.objc_getClass; find("NSView")
                x = "<Label text='{{ NSView.name }}'/>"
                label.bind({ expression: "NSView.name" })
                x = { 7(m) { m.exports = global }, 8(m) { m.exports = {} } }; load(7).NSView; load(8)[key]
                var get = wrap((e, m) => { m.exports = global }), other = wrap(f); get().NSView; other()[key]
                """.lines();
    }

    @ParameterizedTest
    @MethodSource
    void naming(String source) throws IOException {
        Usage usage = analyse(source);
        assertEquals(List.of(), usage.unbounded);
        assertTrue(usage.names.containsKey("NSView"));
    }

    static Stream<String> harmless() {
        return """
                // NSView
                x = "NSView"; x.NSView; y = { NSView: 1 }; NSView: for (;;) break NSView
                function f(NSView) { return NSView }
                NSView; var NSView
                import { NSView } from "node:fs"; NSView
                function f(global) { return global[key] + global.NSView }
                function f(eval) { eval(code) }
                global[key] = 1; delete global[key]; Object.defineProperty(global, key, {}); key in global
                Object.assign(globalThis, polyfills); console.log(global); if (global === x || !global) {}
                __metadata("design:paramtypes", [Function]); Function.prototype.call.bind(f); x instanceof Function
                global[Symbol.for("state")]
                "use strict"; (function () { this[key] })()
                function f() { return __awaiter(this, void 0, void 0, function* () {}) } f()
                setTimeout.bind(globalThis)
                x = { props: { onTap: Function } }; props.onTap(event)
                """.lines();
    }

    @ParameterizedTest
    @MethodSource
    void harmless(String source) throws IOException {
        Usage usage = analyse(source);
        assertEquals(List.of(), usage.unbounded);
        assertFalse(usage.names.containsKey("NSView"));
    }

    static Stream<String> unbounded() {
        return """
                global[key]
                global["NS" + key]
                const g = globalThis; g[key]
                const { [key]: value } = global
                const { ...all } = global
                x = { ...global }
                Object.keys(global)
                for (const name in global) {}
                with (global) {}
                Reflect.get(global, key)
                unknown(global)
                list.push(global)
                new Proxy(global, {})
                x = { g: global }; x[a][b]
                x[key] = global
                Object.defineProperty(global, "root", { value: global }); root[key]
                Object.assign(global, { root: global }); root[key]
                for (const [name, value] of Object.entries({ root: global })) value[key]
                class A { g = global } const name = "g"; new A()[name][key]
                x = { set root(g) { g[key] } }; x.root = global
                [].map.constructor(code)
                function get(name) { arguments[0] = key; return global[name] } get("NSView")
                const names = ["NSView"]; function add(a, b, all) {} names.forEach(add); global[names[1]]
                require("vm")
                new Worker("./absent.js")
                async function f() { return global }
                unknown(() => global)
                let name = "NSView"; name += suffix; global[name]
                const names = ["NSView"]; names.push(other); for (const name of names) global[name]
                function get(name) { return global[name] } get("NSView"); unknown(get)
                export function get(name) { return global[name] }
                function get(name) { return global[name] }
                NSClassFromString(name)
                names.map(NSClassFromString)
                eval(code)
                const run = global.eval; run(code)
                new Function("a", "return a")
                Function.apply(null, parts)
                Reflect.construct(Function, [code])
                (() => {}).constructor(code)
                x.constructor.constructor(code)
                require("./absent")
                require("lodash")
                import(name)
                x = "{{ global[name] }}"
                let = = 1
                """.lines();
    }

    @ParameterizedTest
    @MethodSource
    void unbounded(String source) throws IOException {
        assertNotEquals(List.of(), analyse(source).unbounded);
    }

    @Test
    void javaPackagesAreFollowedOrKeptWhole() throws IOException {
        Usage aliased =
                analyse("const { view } = global.android; const v = view; new v['View'].Listener(); if (android) {}");
        assertTrue(aliased.names.containsKey("android.view.View.Listener"));
        assertEquals(Set.of(), aliased.wholes.keySet());
        assertEquals(
                Set.of("android.view"), analyse("android.view[name]").wholes.keySet());
        assertEquals(
                Set.of("android.view"),
                analyse("exports.views = android.view").wholes.keySet());
        assertEquals(
                Set.of("android.view.View"),
                analyse("class V extends android.view.View {}").wholes.keySet());
        assertEquals(
                Set.of("android.view"),
                analyse("Class.forName('android.view.' + name)").wholes.keySet());
        assertEquals(
                Set.of("android.view"),
                analyse("x = '{{ android.view[name] }}'").wholes.keySet());
        assertEquals(
                Set.of(),
                analyse("function f(android) { android.view[name] }").wholes.keySet());
    }

    @Test
    void aMemberCountsOnlyOnAnObjectOfUnknownClass() throws IOException {
        assertFalse(analyse("const view = NSView.alloc().init(); view.frame")
                .members
                .containsKey("frame"));
        assertFalse(analyse("class A { v = NSView.new(); m() { this.v = null; this.v.frame } }")
                .members
                .containsKey("frame"));
        assertTrue(analyse("class A { v = load(); m() { this.v = null; this.v.frame } }")
                .members
                .containsKey("frame"));
        assertTrue(analyse("class A extends B { m() { this.delegate = null; this.delegate.frame } }")
                .members
                .containsKey("frame"));
        assertTrue(analyse("NSView.alloc().init().layer.frame").members.containsKey("frame"));
    }

    @Test
    void whatOneFileExportsIsFollowedInAnother() throws IOException {
        Files.writeString(folder.resolve("root.js"), "module.exports = globalThis");
        Files.writeString(folder.resolve("chunk.mjs"), "const g = globalThis; export { g as root }");
        Usage usage = analyse("import { root as g } from './chunk.mjs'; g.NSView; require('./root').NSCell");
        assertTrue(usage.names.keySet().containsAll(List.of("NSView", "NSCell")));
    }

    @Test
    void aPlaceIsShownInItsSource() throws IOException {
        Files.writeString(folder.resolve("app.js.map"), """
                { "version": 3, "sources": ["webpack://app/./src/main.ts"], "mappings": ";AAAA,IAgBE" }""");
        assertEquals(
                "src/main.ts:17:3",
                analyse("\na = global[key]")
                        .unbounded
                        .getFirst()
                        .site()
                        .original()
                        .toString());
    }
}
